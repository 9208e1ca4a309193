//! How a question's answer is worked out before the reader's eyes.

use super::draw::Places;
use crate::graph::NamedGraph;
use crate::graph::search::{self, Neighbours, Options, Report, Search};
use ch15_graphs::Graph;
use figures::Board;
use figures::film::Frame;
use figures::widget::Stepper;

pub type Frames<'a> = [Frame<'a, usize>];

/// The graph is one that the drill has accepted, so nothing here fails.
pub trait Working {
    fn board(&self, graph: &NamedGraph, places: Option<&Places>) -> Board<usize>;
    /// The last frame holds the whole table.
    fn frames<'a>(
        &self,
        graph: &NamedGraph,
        board: &'a Board<usize>,
    ) -> Vec<Frame<'a, usize>>;
    fn stepper(&self, graph: &NamedGraph, frames: &Frames) -> Stepper;
    fn trace(&self, _graph: &NamedGraph, frames: &Frames) -> Vec<String> {
        frames.iter().map(|frame| frame.caption.clone()).collect()
    }
    fn text(&self, graph: &NamedGraph) -> String {
        graph.to_text()
    }
}

fn report(search: Search, graph: &NamedGraph) -> Report<'_> {
    let options = Options { start: graph.start, ..Options::default() };
    search.run(graph, options).expect("the drill took this graph")
}

impl Working for Search {
    fn board(&self, graph: &NamedGraph, places: Option<&Places>) -> Board<usize> {
        // BFS's own picture is in layers, which would give the answer away.
        let search = if *self == Search::Bfs { Search::Dfs } else { *self };
        report(search, graph)
            .board(places.map(Vec::as_slice))
            .expect("it fits a picture")
    }

    fn frames<'a>(
        &self,
        graph: &NamedGraph,
        board: &'a Board<usize>,
    ) -> Vec<Frame<'a, usize>> {
        report(*self, graph).frames(board)
    }

    fn stepper(&self, graph: &NamedGraph, frames: &Frames) -> Stepper {
        report(*self, graph).stepper_of(frames, frames.len() - 1)
    }

    fn trace(&self, graph: &NamedGraph, _: &Frames) -> Vec<String> {
        report(*self, graph).trace().expect("it fits a trace")
    }
}

/// The adjacency lists, in alphabetical order.
pub fn lists(graph: &NamedGraph) -> Graph {
    search::lists(graph, Neighbours::Alphabetical)
}

pub const IN_REVERSE: &str = "trying the neighbours in reverse order";

pub fn in_reverse(lists: &Graph) -> Graph {
    let mut lists = lists.clone();
    lists.iter_mut().for_each(|list| list.reverse());
    lists
}

/// The order of the vertices, as a prompt says it.
pub fn name_order(graph: &NamedGraph) -> String {
    let all = Vec::from_iter(0..graph.list.vertices);
    let is_letter = |v: usize| matches!(graph.name(v).as_bytes(), [b'A'..=b'Z']);
    match all.iter().all(|&vertex| is_letter(vertex)) {
        true => "in alphabetical order".into(),
        false => format!("in this order: {}", super::field::names(graph, &all)),
    }
}
