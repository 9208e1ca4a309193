//! Every move of a depth-first search, read off the parents that it returned.

use super::Film;
use ch15_graphs::Graph;
use figures::Role;

#[derive(Clone, Copy)]
pub enum Move {
    /// A search starts at this vertex.
    Root(usize),
    /// The first vertex discovers the second.
    Down(usize, usize),
    /// The first looks at the second, which is marked.
    Look(usize, usize),
    /// The first looks at its parent, for the first time. In an undirected graph,
    /// that is the edge that it came by.
    LookUp(usize, usize),
    Finish(usize),
}

/// Each move, with the call stack that it leaves. `start` is the first root.
pub fn moves(
    lists: &Graph,
    parent: &[Option<usize>],
    start: usize,
) -> Vec<(Move, Vec<usize>)> {
    let mut walk = Walk { lists, parent, stack: Vec::new(), moves: Vec::new() };
    let others = (0..lists.len()).filter(|&v| v != start && parent[v].is_none());
    for root in [start].into_iter().chain(others) {
        walk.call(root, Move::Root(root));
    }
    walk.moves
}

struct Walk<'a> {
    lists: &'a Graph,
    parent: &'a [Option<usize>],
    stack: Vec<usize>,
    moves: Vec<(Move, Vec<usize>)>,
}

impl Walk<'_> {
    fn call(&mut self, vertex: usize, arrival: Move) {
        self.stack.push(vertex);
        self.record(arrival);
        let neighbours = &self.lists[vertex];
        for (tried, &next) in neighbours.iter().enumerate() {
            let is_first = !neighbours[..tried].contains(&next);
            if is_first && self.parent[next] == Some(vertex) {
                self.call(next, Move::Down(vertex, next));
            } else if is_first && self.parent[vertex] == Some(next) {
                self.record(Move::LookUp(vertex, next));
            } else {
                self.record(Move::Look(vertex, next));
            }
        }
        self.stack.pop();
        self.record(Move::Finish(vertex));
    }

    fn record(&mut self, made: Move) {
        self.moves.push((made, self.stack.clone()));
    }
}

pub const CALLS: &str = "Call stack, top last";

/// Colours the vertices whose calls are waiting, and the one that is running.
pub fn calls(film: &mut Film, stack: &[usize]) {
    for (below, &vertex) in stack.iter().rev().enumerate() {
        let role = if below == 0 { Role::Current } else { Role::Frontier };
        film.picture.set(vertex, role);
    }
    film.strip(CALLS, stack.iter().copied());
}
