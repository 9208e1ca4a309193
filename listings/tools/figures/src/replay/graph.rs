use maze::{Cell, Direction, Maze};
use std::hash::Hash;

/// Whatever a search moves between.
pub trait State: Copy + Eq + Hash {}
impl<T: Copy + Eq + Hash> State for T {}

pub trait Graph<V> {
    /// Every index is less than this.
    fn size(&self) -> usize;
    /// A priority queue gives a tie to the lesser.
    fn index(&self, vertex: V) -> usize;
    /// The far end and the weight of a vertex's `nth` edge, counted from 0. A graph
    /// with gaps among its edges moves `nth` past them.
    fn edge(&self, from: V, nth: &mut usize) -> Option<(V, u64)>;
}

/// Adjacency lists.
impl Graph<usize> for Vec<Vec<usize>> {
    fn size(&self) -> usize {
        self.len()
    }

    fn index(&self, vertex: usize) -> usize {
        vertex
    }

    fn edge(&self, from: usize, nth: &mut usize) -> Option<(usize, u64)> {
        Some((*self[from].get(*nth)?, 1))
    }
}

/// The same, with weights.
impl Graph<usize> for Vec<Vec<(usize, u64)>> {
    fn size(&self) -> usize {
        self.len()
    }

    fn index(&self, vertex: usize) -> usize {
        vertex
    }

    fn edge(&self, from: usize, nth: &mut usize) -> Option<(usize, u64)> {
        self[from].get(*nth).copied()
    }
}

/// A maze, and the order in which its cells try their neighbours.
pub struct Grid<'a>(pub &'a Maze, pub [Direction; 4]);

impl Graph<Cell> for Grid<'_> {
    fn size(&self) -> usize {
        self.0.open.values().len()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.0.cols() + cell.col
    }

    fn edge(&self, from: Cell, nth: &mut usize) -> Option<(Cell, u64)> {
        loop {
            if let Some(next) = self.0.open_neighbour(from, *self.1.get(*nth)?) {
                return Some((next, 1));
            }
            *nth += 1;
        }
    }
}
