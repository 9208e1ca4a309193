//! Dijkstra's algorithm. In a graph with no weights, each edge has weight 1.

use super::found::{Field, Film, Found, Frames};
use super::task::{Neighbours, Task};
use super::words::cell;
use crate::graph::{NamedGraph, Weight};
use ch21_dijkstra::{Paths, WeightedGraph, dijkstra};
use figures::film::{Column, Cue, Known::*};
use figures::replay::{Event, Frontier, Replay};
use figures::widget::Listing;

pub struct Settled<'g> {
    task: Task<'g>,
    paths: Paths,
    turn: Vec<Option<usize>>,
    places: u32,
}

/// The listing adds whole numbers, so weights are counted in their smallest decimal place.
fn places(graph: &NamedGraph) -> u32 {
    graph.weights.iter().flatten().map(Weight::scale).max().unwrap_or(0)
}

fn units(weight: Weight, places: u32) -> Option<u64> {
    let units = u64::try_from(weight.mantissa()).ok()?;
    units.checked_mul(10_u64.checked_pow(places - weight.scale())?)
}

/// Refuses weights with which the listing would go wrong.
pub(super) fn check(graph: &NamedGraph) -> Result<(), String> {
    let Some(weights) = &graph.weights else { return Ok(()) };
    if let Some(edge) = weights.iter().position(|it| *it < Weight::ZERO) {
        let (from, to) = graph.list.edges[edge];
        return Err(format!(
            "Dijkstra's algorithm needs weights of 0 or more, and the edge from {} to {} has {}. Chapter 21 shows why: {NEGATIVE_WEIGHTS}",
            graph.name(from),
            graph.name(to),
            weights[edge]
        ));
    }
    // An offer is a path and one edge more, which may be its last edge again.
    let places = places(graph);
    let total = weights
        .iter()
        .try_fold(0_u64, |sum, &it| sum.checked_add(units(it, places)?));
    match total.and_then(|total| total.checked_mul(2)) {
        Some(_) => Ok(()),
        None => Err("these weights have too many digits to be added exactly, as their sum has more than 18. Round them, or use a larger unit".into()),
    }
}

/// The page that says why. The playground makes a link of it.
pub const NEGATIVE_WEIGHTS: &str = "ch21-dijkstra.html#negative-weights";

/// A sum of weights, as they were written.
fn exact(units: u64, places: u32) -> String {
    Weight::from_i128_with_scale(units.into(), places).normalize().to_string()
}

pub(super) fn run(task: Task) -> Settled {
    let paths = dijkstra(
        &weighted_lists(task.graph, task.options.neighbours),
        task.options.start,
    );
    let turn = task.places(paths.order.iter().copied());
    Settled { task, turn, paths, places: places(task.graph) }
}

pub fn weighted_lists(graph: &NamedGraph, neighbours: Neighbours) -> WeightedGraph {
    let mut lists = vec![Vec::new(); graph.list.vertices];
    let places = places(graph);
    for (edge, &(from, to)) in graph.list.edges.iter().enumerate() {
        let weight = graph.weights.as_ref().map_or(1, |weights| {
            units(weights[edge], places).expect("the weights were checked")
        });
        lists[from].push((to, weight));
        if !graph.is_directed {
            lists[to].push((from, weight));
        }
    }
    if neighbours == Neighbours::Alphabetical {
        lists.iter_mut().for_each(|list| list.sort_unstable());
    }
    lists
}

impl Found for Settled<'_> {
    fn columns(&self) -> &'static [Column] {
        &[("distance", Later), ("parent", Later), ("turn", AtTurn)]
    }

    fn row(&self, vertex: usize) -> Vec<String> {
        let parent = self.task.name_cell(self.paths.parent[vertex]);
        let distance = self.paths.distance[vertex].map(|it| exact(it, self.places));
        vec![cell(distance), parent, cell(self.turn[vertex])]
    }

    fn conclusion(&self) -> String {
        let order = &self.paths.order;
        let weights = match self.task.graph.weights {
            Some(_) => "",
            None => "With 1 as every edge's weight, ",
        };
        let (names, left_out) =
            (self.task.names(order), self.task.left_out(order.len()));
        format!("{weights}Dijkstra settles {names}{left_out}.")
    }

    fn fields(&self) -> Vec<(&'static str, Field<'_>)> {
        let distance = |vertex: usize| {
            self.paths.distance[vertex]
                .map_or("null".into(), |it| exact(it, self.places))
        };
        vec![
            ("order", Field::names(self.task, Some(&self.paths.order))),
            ("distance", Field::Digits(Box::new(distance))),
            ("parent", Field::parents(self.task, &self.paths.parent)),
        ]
    }

    fn listing(&self) -> Listing {
        Listing::new(
            ch21_dijkstra::SOURCE,
            "loop",
            &[
                (Cue::Start, "BinaryHeap"),
                (Cue::Backtrack, "continue"),
                (Cue::Take, "order.push"),
                (Cue::Skip, "is_none"),
                (Cue::Discover, "queue.push"),
                (Cue::Done, "queue.pop"),
            ],
        )
    }

    fn frames<'a>(&self, mut film: Film<'a>) -> Frames<'a> {
        let (task, paths, places) = (self.task, &self.paths, self.places);
        let lists = weighted_lists(task.graph, task.options.neighbours);
        let mut replay = Replay::new(&lists, Frontier::Heap, &[task.options.start])
            .in_order(paths.order.iter().copied())
            .at_costs(|vertex| paths.distance[vertex]);

        let exact = move |units| exact(units, places);
        film.number = Box::new(exact);
        while let Some(event) = film.follow(&mut replay) {
            let (vertex, name) = (event.vertex(), task.name(event.vertex()));
            let offer = |from: usize, cost: u64| {
                let so_far = paths.distance[from].expect("it is settled");
                let [so_far, weight, cost] =
                    [so_far, cost - so_far, cost].map(exact);
                format!("is offered {so_far} + {weight} = {cost}")
            };
            let (cue, news) = match event {
                Event::Start { .. } => {
                    film.reveal(vertex, "distance");
                    film.reveal(vertex, "parent");
                    (Cue::Start, "is at distance 0, and joins the queue".into())
                }
                Event::Stale { cost, .. } => {
                    let cost = exact(cost);
                    (
                        Cue::Backtrack,
                        format!(
                            "comes out at {cost}, an old offer, and is skipped"
                        ),
                    )
                }
                Event::Take { cost, .. } => (
                    Cue::Take,
                    format!("comes out, and is settled at {}", exact(cost)),
                ),
                Event::Look { from, cost, best, .. } => {
                    let (offer, best) = (offer(from, cost), exact(best));
                    (Cue::Skip, format!("{offer}, which is no better than {best}"))
                }
                Event::Discover { from, cost, .. } => {
                    (Cue::Discover, offer(from, cost) + ", and joins the queue")
                }
                Event::Improve { from, cost, old, .. } => {
                    let (offer, old) = (offer(from, cost), exact(old));
                    (
                        Cue::Discover,
                        format!(
                            "{offer}, which beats {old}. It joins the queue again"
                        ),
                    )
                }
                _ => continue,
            };
            if let Event::Discover { from, cost, .. }
            | Event::Improve { from, cost, .. } = event
            {
                film.write(vertex, "distance", exact(cost));
                film.write(vertex, "parent", task.name(from));
            }
            film.shoot(cue, format!("{name} {news}."));
            film.last().is_stop = cue == Cue::Take;
        }
        film.end(Cue::Done, format!("The queue is empty. {}", self.conclusion()))
    }
}
