//! What is to be searched, and how.

use crate::graph::NamedGraph;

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

#[derive(Clone, Copy)]
pub struct Task<'g> {
    pub graph: &'g NamedGraph,
    pub options: Options,
}

impl Task<'_> {
    pub fn vertices(self) -> std::ops::Range<usize> {
        0..self.graph.list.vertices
    }

    /// The adjacency lists.
    pub fn lists(self) -> ch15_graphs::Graph {
        lists(self.graph, self.options.neighbours)
    }

    /// Each vertex's place in `order`, counted from 1.
    pub fn places(
        self,
        order: impl IntoIterator<Item = usize>,
    ) -> Vec<Option<usize>> {
        let mut places = vec![None; self.graph.list.vertices];
        for (vertex, place) in order.into_iter().zip(1..) {
            places[vertex] = Some(place);
        }
        places
    }
}
