//! The book's searches on any graph. Each module calls a chapter's function, and
//! folds its table and its frames from the replay of what that returned.

mod bfs;
mod bridges;
mod components;
mod dfs;
mod dijkstra;
mod found;
mod kahn;
mod kind;
mod order;
mod report;
mod strong;
mod task;
mod teams;
mod words;

pub use dijkstra::NEGATIVE_WEIGHTS;
pub(crate) use dijkstra::weighted_lists;
pub use found::Frames;
pub use kind::Search;
pub use report::{Limit, Report, STEPPER_LIMIT, TRACE_LIMIT};
pub(crate) use task::lists;
pub use task::{Neighbours, Options};
pub(crate) use words::cell;

use super::NamedGraph;
use Search::*;
use found::Found;
use task::Task;

impl Search {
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
