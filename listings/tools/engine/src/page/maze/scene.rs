//! All that one pane shows of one turn.

use super::drawing::number;
use super::trace::{Search, Trace};
use ch13_costs::marsh::SECONDS;
use maze::{Cell, read, write};
use serde::Serialize;

/// No pane has room for more cells at each end of a frontier.
const AT_EACH_END: usize = 20;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// A letter for each cell: wall, unseen, frontier or expanded.
    roles: String,
    /// Each cell's steps or cost, or -1 before it is discovered.
    numbers: Vec<i32>,
    /// None when the search is over.
    current: Option<usize>,
    /// Empty until then.
    path: Vec<usize>,
    caption: String,
    counts: String,
    frontier_title: &'static str,
    frontier_length: usize,
    /// In order. The middle of a long frontier is left out.
    frontier: Vec<String>,
}

impl Scene {
    pub fn new(trace: &Trace) -> Scene {
        let (maze, numbers) = (&trace.marsh.trip.maze, &trace.numbers);
        let (turn, is_over) = (trace.shown, trace.shown == trace.last());

        let mut roles = maze.open.clone().map(|open| if open { 'u' } else { 'w' });
        let mut frontier = trace.discovered.clone();
        for &cell in &frontier {
            roles[cell] = if trace.is_expanded[cell] { 'e' } else { 'f' };
        }
        frontier.retain(|&cell| !trace.is_expanded[cell]);
        if trace.search.is_priced() {
            frontier.sort_by_key(|&cell| {
                let guess = trace.guess(cell) as i32;
                (numbers[cell] + guess, guess, cell)
            });
        }
        let frontier_length = frontier.len();
        if frontier_length > 2 * AT_EACH_END {
            frontier.drain(AT_EACH_END..frontier_length - AT_EACH_END);
        }
        let entry = |cell: Cell| match trace.search {
            Search::Bfs | Search::Dfs => cell.to_string(),
            Search::Dijkstra => format!("{cell} cost {}", numbers[cell]),
            Search::AStar => {
                format!("{cell} {}+{}", numbers[cell], trace.guess(cell))
            }
        };

        let path = trace.path.iter().rev().filter(|_| is_over);
        let news = if is_over { result(trace) } else { place(trace, turn) };
        Scene {
            roles: roles.values().iter().collect(),
            numbers: numbers.values().to_vec(),
            current: (!is_over).then(|| number(maze, trace.turns[turn].cell)),
            path: path.map(|&cell| number(maze, cell)).collect(),
            caption: format!("{}: {news}", trace.search.title()),
            counts: counts(trace, turn),
            frontier_title: match trace.search {
                Search::Bfs => "Queue, front first",
                Search::Dfs => "Stack, top last",
                Search::Dijkstra => "Priority queue, by cost",
                Search::AStar => "Priority queue, by cost + h",
            },
            frontier_length,
            frontier: frontier.into_iter().map(entry).collect(),
        }
    }
}

fn counts(trace: &Trace, turn: usize) -> String {
    let peak =
        trace.turns[..=turn].iter().fold(0, |most, turn| turn.frontier.max(most));
    let now = &trace.turns[turn];
    format!("expanded {} · frontier {} · peak {peak}", now.expanded, now.frontier)
}

fn place(trace: &Trace, turn: usize) -> String {
    let now = &trace.turns[turn];
    let has_shrunk = now.frontier < trace.turns[turn.saturating_sub(1)].frontier;
    let is_back = trace.search == Search::Dfs && has_shrunk;
    format!("{}at {}", if is_back { "back " } else { "" }, now.cell)
}

fn result(trace: &Trace) -> String {
    let [_, left @ ..] = &trace.path[..] else { return write::answer(None) };
    let length = read::counted(left.len(), "step");
    if !trace.search.is_priced() && !trace.marsh.mud.values().contains(&true) {
        return length;
    }
    let weight = trace.marsh.weight(SECONDS);
    let cost: u32 = left.iter().map(|&cell| weight[cell]).sum();
    format!("{length}, cost {cost}")
}
