//! The searches by name, and what each needs of a graph.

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
    pub(super) fn words(self) -> (&'static str, &'static str, &'static str) {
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
