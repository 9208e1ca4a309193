//! Random graphs. They lie on a grid, so no edges cross, and the picture gives away
//! no layers and no order.

use crate::graph::NamedGraph;
use maze::generate::Dice;

const SPACING: usize = 96;

pub type Places = Vec<(i32, i32)>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Small, Size::Medium, Size::Large];

    pub fn name(self) -> &'static str {
        ["small", "medium", "large"][self as usize]
    }
}

/// The numbers below `count`, in any order.
pub fn shuffled(count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut numbers = Vec::from_iter(0..count);
    for last in (1..count).rev() {
        numbers.swap(last, dice.below(last + 1));
    }
    numbers
}

/// At most 26 vertices, named from A. The edges are sorted, so hide nothing in their order.
pub fn lettered(vertices: usize, mut edges: Vec<(usize, usize)>) -> NamedGraph {
    edges.sort_unstable();
    let names = ('A'..='Z').take(vertices).map(String::from);
    NamedGraph::new(names.collect(), edges)
}

/// A connected graph of 6, 9 or 12 vertices, with `spare` more edges than a tree has.
/// There is room for 4, 8 or 12 of those. If it is directed, each points either way.
pub fn grid(
    size: Size,
    spare: usize,
    is_directed: bool,
    dice: &mut Dice,
) -> (NamedGraph, Places) {
    let (rows, cols) = [(2, 3), (3, 3), (3, 4)][size as usize];
    let vertex_at = shuffled(rows * cols, dice);
    let mut places = vec![(0, 0); rows * cols];
    let mut pairs = Vec::new();
    for (at, &vertex) in vertex_at.iter().enumerate() {
        let (row, col) = (at / cols, at % cols);
        places[vertex] = ((col * SPACING) as i32, (row * SPACING) as i32);
        if col + 1 < cols {
            pairs.push((at, at + 1));
        }
        if row + 1 < rows {
            pairs.push((at, at + cols));
        }
        if col + 1 < cols && row + 1 < rows {
            pairs.push([(at, at + cols + 1), (at + 1, at + cols)][dice.below(2)]);
        }
    }

    let mut part = Vec::from_iter(0..rows * cols);
    let mut edges = Vec::new();
    let mut passed_over = Vec::new();
    for pair in shuffled(pairs.len(), dice) {
        let (a, b) = (vertex_at[pairs[pair].0], vertex_at[pairs[pair].1]);
        let is_turned = is_directed && dice.below(2) == 1;
        let edge = if (a > b) == is_turned { (a, b) } else { (b, a) };
        let (kept, merged) = (part[a], part[b]);
        if kept == merged {
            passed_over.push(edge);
        } else {
            part.iter_mut().filter(|it| **it == merged).for_each(|it| *it = kept);
            edges.push(edge);
        }
    }
    edges.extend(&passed_over[..spare]);
    let mut graph = lettered(rows * cols, edges);
    graph.is_directed = is_directed;
    (graph, places)
}
