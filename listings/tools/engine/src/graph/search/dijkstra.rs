//! Dijkstra's algorithm. In a graph with no weights, each edge has weight 1.

use super::words::cell;
use super::{Field, Film, Found, Frames, Neighbours, Task};
use crate::graph::{NamedGraph, Weight};
use ch21_dijkstra::{Paths, WeightedGraph, dijkstra};
use figures::film::{Column, Cue, Known::*};
use figures::widget::Listing;
use figures::{Item, Role, Strip};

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

impl Settled<'_> {
    /// A sum of weights, as they were written.
    fn exact(&self, units: u64) -> Weight {
        Weight::from_i128_with_scale(units.into(), self.places).normalize()
    }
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

/// The offers of a replay.
struct Offers<'s> {
    settled: &'s Settled<'s>,
    /// Each vertex's least offer so far, and who made it.
    best: Vec<Option<(u64, Option<usize>)>>,
    /// Each offer that is waiting, with its vertex, least first.
    queue: Vec<(u64, usize)>,
}

impl Offers<'_> {
    fn accept(
        &mut self,
        film: &mut Film,
        vertex: usize,
        offer: u64,
        from: Option<usize>,
    ) {
        if let Some((_, Some(old))) = self.best[vertex].replace((offer, from)) {
            film.picture.remove_arrow(old, vertex);
        }
        if let Some(from) = from {
            film.picture.arrow(from, vertex, Role::Expanded);
        }
        film.picture.set(vertex, Role::Frontier);
        film.picture.label(vertex, self.settled.exact(offer));
        film.write(vertex, "distance", self.settled.exact(offer));
        film.write(vertex, "parent", cell(from.map(|from| film.board.name(from))));
        let place = self.queue.partition_point(|&entry| entry < (offer, vertex));
        self.queue.insert(place, (offer, vertex));
        self.show(film);
    }

    fn take(&mut self, film: &mut Film) -> Option<(u64, usize)> {
        let least = (!self.queue.is_empty()).then(|| self.queue.remove(0));
        self.show(film);
        least
    }

    fn show(&self, film: &mut Film) {
        let items = self.queue.iter().map(|&(offer, vertex)| {
            Item::new(Role::Frontier, film.board.name(vertex))
                .with_below(self.settled.exact(offer))
        });
        film.picture.strip = Strip {
            title: "Priority queue, next first".into(),
            items: items.collect(),
        };
    }
}

impl Found for Settled<'_> {
    fn columns(&self) -> &'static [Column] {
        &[("distance", Later), ("parent", Later), ("turn", AtTurn)]
    }

    fn row(&self, vertex: usize) -> Vec<String> {
        let parent = self.task.name_cell(self.paths.parent[vertex]);
        let distance = self.paths.distance[vertex].map(|it| self.exact(it));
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
            let distance = self.paths.distance[vertex].map(|it| self.exact(it));
            distance.map_or("null".into(), |it| it.to_string())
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
        let task = self.task;
        let lists = weighted_lists(task.graph, task.options.neighbours);
        let mut offers = Offers {
            settled: self,
            best: vec![None; lists.len()],
            queue: Vec::new(),
        };
        let start = task.options.start;
        offers.accept(&mut film, start, 0, None);
        film.shoot(
            Cue::Start,
            format!("{} is at distance 0, and joins the queue.", task.name(start)),
        );

        let mut settled = self.paths.order.iter();
        while let Some((so_far, vertex)) = offers.take(&mut film) {
            let (name, cost) = (task.name(vertex), self.exact(so_far));
            if self.paths.distance[vertex] != Some(so_far) {
                let caption = format!(
                    "{name} comes out at {cost}, an old offer, and is skipped."
                );
                film.shoot(Cue::Backtrack, caption);
                continue;
            }
            assert!(settled.next() == Some(&vertex), "{name} is out of order");
            film.picture.set(vertex, Role::Current);
            film.reveal(vertex, "turn");
            film.stop(
                Cue::Take,
                format!("{name} comes out, and is settled at {cost}."),
            );
            for &(next, weight) in &lists[vertex] {
                let (offer, other) = (so_far + weight, task.name(next));
                let sum = format!(
                    "{other} is offered {cost} + {} = {}",
                    self.exact(weight),
                    self.exact(offer)
                );
                let caption = match offers.best[next] {
                    Some((best, _)) if best <= offer => {
                        film.shoot(
                            Cue::Skip,
                            format!(
                                "{sum}, which is no better than {}.",
                                self.exact(best)
                            ),
                        );
                        continue;
                    }
                    Some((best, _)) => format!(
                        "{sum}, which beats {}. It joins the queue again.",
                        self.exact(best)
                    ),
                    None => format!("{sum}, and joins the queue."),
                };
                offers.accept(&mut film, next, offer, Some(vertex));
                film.shoot(Cue::Discover, caption);
            }
            film.picture.set(vertex, Role::Expanded);
        }
        film.end(Cue::Done, format!("The queue is empty. {}", self.conclusion()))
    }
}
