//! The book's searches on any graph. Each module calls a chapter's function, and
//! works out its table and its frames from what that returned.

mod bfs;
mod bridges;
mod components;
mod dfs;
mod dijkstra;

mod kahn;
mod order;
mod report;
mod strong;
mod teams;

mod words;

pub use dijkstra::NEGATIVE_WEIGHTS;
pub(crate) use dijkstra::weighted_lists;
pub use report::{Limit, Report, STEPPER_LIMIT, TRACE_LIMIT};
pub(crate) use words::cell;

use super::NamedGraph;
use figures::Role;
use figures::film::{Column, Frame};
use figures::replay::{Frontier, Replay};
use figures::widget::Listing;
use serde_json::Value;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    Bfs,
    Dfs,
    Components,
    Teams,
    Order,
    Kahn,
    Strong,
    Bridges,
    Dijkstra,
}

use Search::*;

impl Search {
    pub const ALL: [Search; 9] =
        [Bfs, Dfs, Components, Teams, Order, Kahn, Strong, Bridges, Dijkstra];

    /// What a command line or an address calls it.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn title(self) -> &'static str {
        self.words().1
    }

    /// Its name, its title, and the button that jumps ahead in its stepper.
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Bfs => ("bfs", "Breadth-first search", "Next layer"),
            Dfs => ("dfs", "Depth-first search", "Next finish"),
            Components => ("components", "Components", "Next root"),
            Teams => ("teams", "Two teams", "Next root"),
            Order => ("order", "Topological order by DFS", "Next meeting"),
            Kahn => ("kahn", "Topological order by Kahn's queue", "Next turn"),
            Strong => ("strong", "Strongly connected components", "Next start"),
            Bridges => ("bridges", "Bridges and cut vertices", "Next return"),
            Dijkstra => ("dijkstra", "Dijkstra's algorithm", "Next settled"),
        }
    }

    /// Whether its graph must be directed, or must not be. `None` if either will do.
    pub fn needs_directed(self) -> Option<bool> {
        match self {
            Bfs | Dfs | Dijkstra => None,
            Order | Kahn | Strong => Some(true),
            Components | Teams | Bridges => Some(false),
        }
    }

    /// The others take no notice of the start: they scan from the first vertex.
    pub fn has_start(self) -> bool {
        matches!(self, Bfs | Dfs | Dijkstra)
    }

    /// Refuses a graph whose edges or weights are of the wrong kind.
    pub(crate) fn check(self, graph: &NamedGraph) -> Result<(), String> {
        if self.needs_directed() == Some(!graph.is_directed) {
            let (needed, given) = match graph.is_directed {
                true => ("an undirected", "directed"),
                false => ("a directed", "undirected"),
            };
            return Err(format!(
                "\"{}\" needs {needed} graph, and this one is {given}",
                self.title()
            ));
        }
        if self == Dijkstra { dijkstra::check(graph) } else { Ok(()) }
    }

    /// An error is a message for the reader.
    pub fn run(
        self,
        graph: &NamedGraph,
        options: Options,
    ) -> Result<Report<'_>, String> {
        if options.start >= graph.list.vertices {
            return Err("the graph has no vertex to start from".into());
        }
        self.check(graph)?;
        if options.neighbours == Neighbours::Listed {
            graph.check_order()?;
        }
        let task = Task { graph, options };
        let search = || -> Box<dyn Found + Send> {
            match self {
                Bfs => Box::new(bfs::run(task)),
                Dfs => Box::new(dfs::run(task)),
                Components => Box::new(components::run(task)),
                Teams => Box::new(teams::run(task)),
                Order => Box::new(order::run(task)),
                Kahn => Box::new(kahn::run(task)),
                Strong => Box::new(strong::run(task)),
                Bridges => Box::new(bridges::run(task)),
                Dijkstra => Box::new(dijkstra::run(task)),
            }
        };
        // WebAssembly has no threads, and the page has only small graphs.
        #[cfg(target_arch = "wasm32")]
        let found = search();
        #[cfg(not(target_arch = "wasm32"))]
        let found =
            maze::program::with_room_to_recurse(graph.list.vertices, search);
        Ok(Report { search: self, task, found })
    }
}

impl FromStr for Search {
    type Err = String;

    fn from_str(name: &str) -> Result<Search, String> {
        let is_meant = |search: &Search| search.name().eq_ignore_ascii_case(name);
        Search::ALL.into_iter().find(is_meant).ok_or_else(|| {
            let names = Search::ALL.map(Search::name).join(", ");
            format!("there is no search {name:?}; the searches are {names}")
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub start: usize,
    pub neighbours: Neighbours,
}

/// The order in which a search tries a vertex's neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Neighbours {
    /// In the order of their names.
    #[default]
    Alphabetical,
    Listed,
}

pub(crate) fn lists(
    graph: &NamedGraph,
    neighbours: Neighbours,
) -> ch15_graphs::Graph {
    let mut lists = match graph.is_directed {
        true => ch16_order::one_way(&graph.list),
        false => ch15_graphs::two_way(&graph.list),
    };
    if neighbours == Neighbours::Alphabetical {
        lists.iter_mut().for_each(|list| list.sort_unstable());
    }
    lists
}

/// What is to be searched, and how.
#[derive(Clone, Copy)]
struct Task<'g> {
    graph: &'g NamedGraph,
    options: Options,
}

impl Task<'_> {
    fn vertices(self) -> std::ops::Range<usize> {
        0..self.graph.list.vertices
    }

    /// The adjacency lists.
    fn lists(self) -> ch15_graphs::Graph {
        lists(self.graph, self.options.neighbours)
    }

    /// Each vertex's place in `order`, counted from 1.
    fn places(self, order: impl IntoIterator<Item = usize>) -> Vec<Option<usize>> {
        let mut places = vec![None; self.graph.list.vertices];
        for (vertex, place) in order.into_iter().zip(1..) {
            places[vertex] = Some(place);
        }
        places
    }
}

/// What one search returned, and how to show it.
trait Found {
    /// Those that follow the vertex's name.
    fn columns(&self) -> &'static [Column];
    fn row(&self, vertex: usize) -> Vec<String>;
    fn conclusion(&self) -> String;
    fn fields(&self) -> Vec<(&'static str, Field<'_>)>;
    fn listing(&self) -> Listing;
    fn frames<'a>(&self, film: Film<'a>) -> Frames<'a>;
}

type Film<'a> = figures::film::Film<'a, usize>;
pub type Frames<'a> = Vec<Frame<'a, usize>>;

/// A DFS from `start` and then from each unseen vertex, which made this tree.
fn dive<'a>(
    lists: &'a ch15_graphs::Graph,
    start: usize,
    parent: &'a [Option<usize>],
) -> Replay<'a, usize> {
    Replay::new(lists, Frontier::Calls, &[start])
        .scanning(0..lists.len())
        .with_parents(|vertex| parent[vertex])
}

fn light_cycle(film: &mut Film, cycle: &[usize]) {
    cycle.iter().for_each(|&vertex| film.picture.set(vertex, Role::Path));
    // A loop has no length for an arrow to lie along.
    if cycle.len() > 1 {
        for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            film.picture.arrow(from, to, Role::Path);
        }
    }
}

/// A part of the JSON. It is made as it is written, since it may be very long.
enum Field<'a> {
    One(Value),
    /// An object with an entry for each vertex.
    ByName(Box<dyn Fn(usize) -> Value + 'a>),
    /// The same, of numbers that a float might round.
    Digits(Box<dyn Fn(usize) -> String + 'a>),
    List(Box<dyn Iterator<Item = Value> + 'a>),
}

impl<'a> Field<'a> {
    fn numbers<T: Copy + Into<Value>>(numbers: &'a [T]) -> Field<'a> {
        Field::ByName(Box::new(|vertex| numbers[vertex].into()))
    }

    fn parents(task: Task<'a>, parent: &'a [Option<usize>]) -> Field<'a> {
        Field::ByName(Box::new(move |v| parent[v].map(|p| task.name(p)).into()))
    }

    /// A list of names, or null.
    fn names(task: Task<'a>, vertices: Option<&'a [usize]>) -> Field<'a> {
        let Some(vertices) = vertices else { return Field::One(Value::Null) };
        Field::List(Box::new(vertices.iter().map(move |&v| task.name(v).into())))
    }
}
