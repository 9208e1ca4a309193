//! Solves the three problems on an edge list. The arguments pick its faults.

use std::collections::VecDeque;
use std::{env, io, thread};

fn has(word: &str) -> bool {
    env::args().any(|given| given == word)
}

/// Each neighbour goes with its edge's number. There is no vertex 0.
type Lists = Vec<Vec<(usize, usize)>>;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> =
        input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    let mut lists = vec![Vec::new(); numbers[0] + 1];
    let both_ways = (!has("order") || has("both-ways")) && !has("one-way");
    for (edge, ends) in numbers[2..].chunks(2).enumerate() {
        lists[ends[0]].push((ends[1], edge));
        if both_ways {
            lists[ends[1]].push((ends[0], edge));
        }
    }
    for list in &mut lists {
        if has("newest-first") {
            list.reverse();
        } else if has("sorted") {
            list.sort();
        }
    }
    let solve = [
        ("route", route as fn(&Lists) -> _),
        ("order", order),
        ("bridges", bridges),
    ];
    let solve = solve.into_iter().find(|(name, _)| has(name)).unwrap().1;
    let stack = if has("small-stack") { 1 << 20 } else { 1 << 28 };
    let search =
        thread::Builder::new().stack_size(stack).spawn(move || solve(&lists));
    match search.unwrap().join().unwrap() {
        Some(numbers) => {
            let words: Vec<String> = numbers.iter().map(usize::to_string).collect();
            println!("{}", words.join(" "));
        }
        None => println!("IMPOSSIBLE"),
    }
}

fn roots(lists: &Lists) -> std::ops::Range<usize> {
    1..if has("from-1-only") { 2 } else { lists.len() }
}

fn route(lists: &Lists) -> Option<Vec<usize>> {
    let mut parent = vec![0; lists.len()];
    parent[1] = 1;
    let mut queue = VecDeque::from([1]);
    let is_stack = has("stack") || (has("stack-if-large") && lists.len() > 20);
    while let Some(vertex) =
        if is_stack { queue.pop_back() } else { queue.pop_front() }
    {
        for &(next, _) in lists[vertex].iter().rev() {
            if parent[next] == 0 {
                parent[next] = vertex;
                queue.push_back(next);
            }
        }
    }
    let mut route = vec![lists.len() - 1];
    while route[route.len() - 1] != 1 {
        route.push(
            Some(parent[route[route.len() - 1]]).filter(|&vertex| vertex > 0)?,
        );
    }
    if !has("backwards") {
        route.reverse();
    }
    Some([vec![route.len() - usize::from(has("counts-edges"))], route].concat())
}

struct Sorter {
    colours: Vec<u8>,
    order: Vec<usize>,
    /// The colour of a finished vertex: 0 forgets it, and 1 leaves it on the stack.
    finished: u8,
    lists_on_entry: bool,
}

fn order(lists: &Lists) -> Option<Vec<usize>> {
    fn visit(lists: &Lists, vertex: usize, sorter: &mut Sorter) -> Option<()> {
        if sorter.colours[vertex] > 0 {
            return (sorter.colours[vertex] == 2).then_some(());
        }
        sorter.colours[vertex] = 1;
        let at = sorter.order.len();
        for &(next, _) in &lists[vertex] {
            visit(lists, next, sorter)?;
        }
        sorter.colours[vertex] = sorter.finished;
        if sorter.lists_on_entry {
            sorter
                .order
                .insert(at.max(sorter.order.len().saturating_sub(99)), vertex);
        } else if sorter.finished > 0 || !sorter.order.contains(&vertex) {
            sorter.order.push(vertex);
        }
        Some(())
    }
    let finished = if has("one-mark") { 1 } else { 2 * u8::from(!has("unmarks")) };
    let colours = vec![0; lists.len()];
    let mut sorter = Sorter {
        colours,
        order: Vec::new(),
        finished,
        lists_on_entry: has("on-entry"),
    };
    for root in roots(lists) {
        if sorter.colours[root] == 0 {
            visit(lists, root, &mut sorter)?;
        }
    }
    if !has("backwards") {
        sorter.order.reverse();
    }
    Some(sorter.order)
}

struct Finder {
    entry: Vec<usize>,
    ends: Vec<usize>,
    by_parent: bool,
    by_low: bool,
    ties: usize,
    clock: usize,
}

fn bridges(lists: &Lists) -> Option<Vec<usize>> {
    fn low(
        lists: &Lists,
        vertex: usize,
        way_in: (usize, usize),
        finder: &mut Finder,
    ) -> usize {
        finder.clock += 1;
        finder.entry[vertex] = finder.clock;
        let mut lowest = finder.clock;
        for &(next, edge) in &lists[vertex] {
            if finder.entry[next] == 0 {
                let below = low(lists, next, (vertex, edge), finder);
                let bar = if finder.by_low { lowest } else { finder.entry[vertex] };
                if below + finder.ties > bar {
                    finder.ends.extend([next, vertex]);
                }
                lowest = lowest.min(below);
            } else if edge != way_in.1 && !(finder.by_parent && next == way_in.0) {
                lowest = lowest.min(finder.entry[next]);
            }
        }
        lowest
    }
    let (by_parent, ties) = (has("skips-parent"), usize::from(has("ties")));
    let mut finder = Finder {
        entry: vec![0; lists.len()],
        ends: Vec::new(),
        by_parent,
        by_low: has("two-lows"),
        ties,
        clock: 0,
    };
    for root in roots(lists) {
        if finder.entry[root] == 0 {
            low(lists, root, (0, usize::MAX), &mut finder);
        }
    }
    Some([vec![finder.ends.len() / 2], finder.ends].concat())
}
