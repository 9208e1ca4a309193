// ANCHOR: all
use crate::Tree;
use crate::deep::visit;
use ch01_breadth_first::graph::Graph;
use maze::{Cell, Maze};

/// The cells are numbered in reading order, walls too.
pub fn vertex_of(maze: &Maze, cell: Cell) -> usize {
    cell.row * maze.cols() + cell.col
}

pub fn cell_of(maze: &Maze, vertex: usize) -> Cell {
    Cell::new(vertex / maze.cols(), vertex % maze.cols())
}

/// A wall becomes a vertex with no edges.
pub fn graph_of(maze: &Maze) -> Graph {
    let mut graph = vec![Vec::new(); maze.rows() * maze.cols()];
    for cell in maze.open_cells() {
        for next in maze.open_neighbours(cell) {
            graph[vertex_of(maze, cell)].push(vertex_of(maze, next));
        }
    }
    graph
}

// ANCHOR: between
/// The other vertices that every path from `start` to `goal` must pass,
/// from the goal's end. `None` if there is no path at all.
pub fn between(graph: &Graph, start: usize, goal: usize) -> Option<Vec<usize>> {
    let mut tree = Tree::new(graph.len());
    visit(graph, start, &mut tree);
    tree.entry[goal]?; // Returns `None` if the search never came to the goal.
    let mut found = Vec::new();
    let mut child = goal;
    while let Some(parent) = tree.parent[child] {
        if parent != start && tree.low[child] >= tree.entry[parent] {
            found.push(parent);
        }
        child = parent;
    }
    Some(found)
}
// ANCHOR_END: between
// ANCHOR_END: all
