//! The pieces that cells and sentences are made of.

use super::task::Task;
use std::borrow::Cow;

/// A sentence names no more than this. The table has the rest.
pub const MOST_NAMED: usize = 40;

/// A cell that may have nothing to hold.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

pub fn count(number: usize, one: &str, many: &str) -> String {
    match number {
        0 => format!("no {many}"),
        1 => format!("1 {one}"),
        _ => format!("{number} {many}"),
    }
}

pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

pub fn series(mut items: impl ExactSizeIterator<Item = String>) -> String {
    let text = Vec::from_iter(items.by_ref().take(MOST_NAMED)).join(", ");
    match items.len() {
        0 => text,
        rest => format!("{text} and {rest} more"),
    }
}

impl<'g> Task<'g> {
    pub(super) fn name(self, vertex: usize) -> Cow<'g, str> {
        self.graph.name(vertex)
    }

    pub(super) fn name_cell(self, vertex: Option<usize>) -> String {
        cell(vertex.map(|vertex| self.name(vertex)))
    }

    pub(super) fn names(self, vertices: &[usize]) -> String {
        series(vertices.iter().map(|&vertex| self.name(vertex).into()))
    }

    /// Names a cycle's vertices, and then its first again.
    pub(super) fn round(self, cycle: &[usize]) -> String {
        self.names(&[cycle, &cycle[..1]].concat())
    }

    pub(super) fn starts_there(self, root: usize) -> String {
        format!("{} is unseen, so a search starts there.", self.name(root))
    }

    pub(super) fn came_that_way(self, vertex: usize, parent: usize) -> String {
        let (name, parent) = (self.name(vertex), self.name(parent));
        format!("{name} skips the edge to {parent}: it came that way.")
    }

    /// Ends a sentence about a search that reached so many vertices.
    pub(super) fn left_out(self, reached: usize) -> String {
        match self.vertices().len() - reached {
            0 => String::new(),
            left => {
                format!(", and can't reach {}", count(left, "vertex", "vertices"))
            }
        }
    }
}
