//! Mistakes in searching an edge list.

use super::{Mistake, looping, printing};
use crate::cases::answer::Answer;
use crate::cases::graph::bridges::BridgeFinder;
use crate::cases::graph::order::{Sorter, freed};
use crate::cases::graph::route::Router;
use crate::cases::graph::{Graph, suite};
use crate::cases::{Case, Problem};
use crate::explaining::Mistakes;
use crate::explaining::guess::{Catalogue, Slip};
use crate::explaining::probes::dwarfs;
use crate::trials::Bench;
use anyhow::Result;
use std::rc::Rc;

/// For a search that needs to know when a vertex finishes.
pub const RAISE_THE_LIMIT: &str = "DFS may need a call for every vertex. Call \
    sys.setrecursionlimit(200_000), and run the search in a thread with a large stack, as in \
    \"Python's recursion limit\" in chapter 6.";

fn one_way_edge() -> Mistake {
    Mistake::named(
        "ch15-graphs",
        "one-way-edge",
        "Your search crosses each edge in one direction only. These edges go both ways, so \
         for each line a b, put b in a's list and a in b's.",
    )
}

fn one_component() -> Mistake {
    Mistake::named(
        "ch15-graphs",
        "one-component",
        "You search only the part of the graph that vertex 1 can reach. Start a search from \
         every vertex that is still unseen.",
    )
}

fn counts_from_zero<M: 'static>(first: fn(&mut M) -> &mut i64) -> Vec<Slip<M>> {
    let mistake = Mistake::unnamed(
        "You print the vertices counted from 0. The input and the output count from 1, so \
         add 1 as you print.",
    );
    vec![Slip::new(&mistake, move |model| *first(model) = 0)]
}

pub fn of_a_route() -> Catalogue<Router> {
    let counts_edges = Mistake::unnamed(
        "Your first number is one too few. Count the vertices on the route, and not its edges.",
    );
    let never_gives_up = Mistake::unnamed(
        "When vertex n can't be reached, you must print IMPOSSIBLE. Test for that before you \
         walk back.",
    );
    let slip =
        |mistake: &Mistake, alter: fn(&mut Router)| Slip::new(mistake, alter);
    vec![
        vec![
            slip(&one_way_edge(), |router| router.goes_both_ways = false),
            // The search may run from the last vertex to the first.
            slip(&one_way_edge(), |router| {
                (router.graph, router.goes_both_ways) =
                    (router.graph.turned_round(), false);
            }),
        ],
        vec![Slip {
            vagueness: 1,
            ..slip(&looping::detours(), |r| r.takes_any_route = true)
        }],
        vec![slip(&printing::backwards(), |router| router.prints_backwards = true)],
        vec![slip(&counts_edges, |router| router.miscount = -1)],
        counts_from_zero(|router| &mut router.first),
        vec![Slip {
            is_shown: |evidence| {
                evidence.is_typical_of(|router| router.distance().is_none())
            },
            vagueness: 2,
            ..Slip::<Router>::excusing(&never_gives_up, |router, _| {
                router.distance().is_none()
            })
        }],
    ]
}

pub fn of_an_order() -> Catalogue<Sorter> {
    let not_reversed = Mistake::named(
        "ch16-order",
        "order-not-reversed",
        "Your order is right when it is read backwards. A vertex finishes after all that it \
         leads to, so reverse the finishing order. And check that a b means a before b.",
    );
    let misses_cycles = Mistake::unnamed(
        "When the graph has a cycle, you must print IMPOSSIBLE. With DFS, look for an edge to \
         a vertex that is still on the stack. With a queue, count the vertices that came out.",
    );
    let both_ways = Mistake::unnamed(
        "Any edge at all looks like a cycle to your program, as it would if it were stored \
         at both ends. These edges go one way: the line a b puts only b in a's list.",
    );
    let lone_vertices = Mistake::named(
        "ch16-order",
        "lone-vertices",
        "You go wrong where a vertex has no edge, as if it were not there. It belongs in the \
         order too, so take the vertices from 1 to n, and not from the edges.",
    );
    let too_short = Mistake::named(
        "ch16-order",
        "order-too-short",
        "When there is a cycle, you print the vertices that don't wait for it, as Kahn's queue \
         gives them. Count them: if there are fewer than n, print only IMPOSSIBLE.",
    );
    let slip =
        |mistake: &Mistake, alter: fn(&mut Sorter)| Slip::new(mistake, alter);
    vec![
        loses_vertices(&one_component(), |graph| {
            let distances = graph.distances(0, false);
            (0..graph.vertices).filter(|&v| distances[v].is_some()).collect()
        }),
        loses_vertices(&lone_vertices, |graph| {
            graph.edges.iter().flat_map(|&(from, to)| [from, to]).collect()
        }),
        vec![slip(&too_short, |sorter| sorter.keep(freed(&sorter.graph)))],
        preorder(),
        finished_is_cycle(),
        vec![slip(&not_reversed, |sorter| sorter.prints_backwards = true)],
        vec![slip(&both_ways, |s| {
            s.imagines_a_cycle = Rc::new(|s| !s.graph.edges.is_empty())
        })],
        counts_from_zero(|sorter| &mut sorter.first),
        vec![Slip {
            is_shown: |evidence| {
                evidence.is_typical_of(Sorter::has_cycle) && {
                    // A program that misses only some cycles has some other fault.
                    evidence.all().all(|seen| {
                        !seen.model.has_cycle() || *seen.answer != Answer::NoWay
                    })
                }
            },
            vagueness: 2,
            ..Slip::<Sorter>::excusing(&misses_cycles, |sorter, _| {
                sorter.has_cycle()
            })
        }],
    ]
}

/// The program may or may not notice that its order is short.
fn loses_vertices(
    mistake: &Mistake,
    kept: fn(&Graph) -> Vec<usize>,
) -> Vec<Slip<Sorter>> {
    let slip = |notices| {
        Slip::new(mistake, move |sorter: &mut Sorter| {
            sorter.keep(kept(&sorter.graph));
            if notices && sorter.reaches.contains(&false) {
                sorter.imagines_a_cycle = Rc::new(|_| true);
            }
        })
    };
    [false, true].map(slip).into()
}

fn preorder() -> Vec<Slip<Sorter>> {
    let mistake = Mistake::named(
        "ch16-order",
        "preorder",
        "You print the vertices in the order that DFS enters them, or in its reverse. Neither \
         will do. List a vertex when it finishes, and reverse that list.",
    );
    let slip = |backwards| Slip {
        vagueness: 1,
        ..Slip::new(&mistake, move |sorter: &mut Sorter| {
            (sorter.lists_on_entry, sorter.prints_backwards) = (true, backwards);
        })
    };
    [false, true].map(slip).into()
}

/// What the search from one root makes of a vertex that an earlier one marked.
#[derive(Clone, Copy, PartialEq)]
enum OldMark {
    Cycle,
    PassedOver,
    Forgotten,
}

fn finished_is_cycle() -> Vec<Slip<Sorter>> {
    let mistake = Mistake::named(
        "ch16-order",
        "finished-is-cycle",
        "You take any edge to a marked vertex for a cycle, so two routes that meet look like \
         one. Only an edge to a vertex that is still on the stack closes a cycle. Use three \
         colours: unseen, on the stack and finished.",
    );
    let forms = [OldMark::Cycle, OldMark::PassedOver, OldMark::Forgotten];
    let forms = forms.into_iter().flat_map(|old| [(old, false), (old, true)]);
    let slip = |(old, from_last)| {
        Slip::new(&mistake, move |sorter: &mut Sorter| {
            sorter.imagines_a_cycle =
                Rc::new(move |s| meets_a_mark(&s.graph, old, from_last));
        })
    };
    forms.map(slip).collect()
}

fn meets_a_mark(graph: &Graph, old: OldMark, from_last: bool) -> bool {
    let lists = graph.lists(false);
    let mut marked_by = vec![None; graph.vertices];
    for root in (0..graph.vertices)
        .map(|v| if from_last { graph.vertices - 1 - v } else { v })
    {
        let is_root = marked_by[root].is_none() || old == OldMark::Forgotten;
        let mut stack = Vec::from_iter(is_root.then_some(root));
        while let Some(vertex) = stack.pop() {
            match marked_by[vertex] {
                Some(by) if by == root || old == OldMark::Cycle => return true,
                Some(_) if old == OldMark::PassedOver => continue,
                _ => marked_by[vertex] = Some(root),
            }
            stack.extend(lists[vertex].iter().map(|to| to.0));
        }
    }
    false
}

pub fn of_bridges() -> Catalogue<BridgeFinder> {
    let doubled = Mistake::named(
        "ch17-weak-points",
        "doubled-edge",
        "Where two edges join the same vertices, you take them for a bridge. Each is a way \
         round the other. Pass over only the edge that you came in by, and not every edge to \
         the parent.",
    );
    let tie = Mistake::unnamed(
        "You report an edge even when the subtree can get back to the parent. For a bridge, \
         the child's low must be greater than the parent's entry time, and not equal to it.",
    );
    let two_lows = Mistake::named(
        "ch17-weak-points",
        "low-against-low",
        "Your answers are those of a test that compares the child's low with the parent's \
         low, which another cycle may have lowered. Compare it with the parent's entry time.",
    );
    let slip =
        |mistake: &Mistake, alter: fn(&mut BridgeFinder)| Slip::new(mistake, alter);
    vec![
        vec![
            slip(&one_way_edge(), |finder| finder.goes_both_ways = false),
            // With edges that go one way, this says nothing of doubled ones.
            slip(&one_way_edge(), |f| {
                (f.goes_both_ways, f.skips_the_parent) = (false, true)
            }),
        ],
        vec![slip(&one_component(), |finder| finder.roots = 1)],
        vec![slip(&doubled, |finder| finder.skips_the_parent = true)],
        vec![
            slip(&tie, |finder| finder.bar = |entry, _, _| entry - 1),
            slip(&two_lows, |finder| finder.bar = |_, _, low| low),
            slip(&two_lows, |finder| finder.bar = |_, so_far, _| so_far),
            // A linked list gives the newest edge first.
            slip(&two_lows, |finder| {
                finder.bar = |_, so_far, _| so_far;
                finder.graph.edges.reverse();
            }),
        ],
        counts_from_zero(|finder| &mut finder.first),
    ]
}

/// Any program that prints only 0 has the same runs as a search that climbs its own tree
/// edge. So this is named for its answers, and its advice claims no cause.
pub fn no_bridges() -> Mistake {
    Mistake::named(
        "ch17-weak-points",
        "no-bridges",
        "Every answer that you give is 0. A search gives those answers if it takes the edge \
         that it came in by for a back edge. But so does one that never runs, and answers \
         alone can't tell which. Print your low values for the input above.",
    )
}

pub fn shows_no_bridges<P: Problem>(bench: &Bench<P>) -> bool {
    bench.has_full_evidence
        && bench.trials.iter().all(|trial| {
            trial.answer.is(0)
                || !(trial.case.is_small() || trial.answer.is_given())
        })
}

impl<P: Problem + 'static> Mistakes<P> {
    /// Adds one whose answers are too much alike for a guess to rest on.
    pub fn or_else(
        mut self,
        mistake: Mistake,
        is_shown: fn(&Bench<P>) -> bool,
    ) -> Self {
        self.names.extend(mistake.name);
        let guess = move |bench: &Bench<P>, known: Option<Mistake>| {
            let shown = is_shown(bench).then(|| mistake.clone());
            (self.guess)(bench, known.or(shown))
        };
        Mistakes { guess: Box::new(guess), ..self }
    }
}

pub fn revisits() -> Mistake {
    Mistake::unnamed(
        "You get through a chain, but a smaller graph with many routes takes far too long, \
         so vertices are being handled again and again. Once a vertex is marked, leave it \
         marked, and don't search from it again.",
    )
}

pub fn shows_revisits<P: Problem<Case = Graph>>(
    bench: &mut Bench<P>,
) -> Result<bool> {
    let mut blown = bench.trials.iter().filter(|trial| trial.blew_up()).peekable();
    Ok(blown.peek().is_some()
        && blown.all(|trial| trial.case.vertices >= 10)
        && dwarfs(bench, &suite::diamonds(), &suite::chain(200))?)
}
