//! The same search with a stack of our own. A path may wind through every cell
//! of a cave, and a browser allows only a few thousand calls, one inside another.

use crate::Tree;
use ch01_breadth_first::graph::Graph;
use std::cmp::min;

/// Searches every component.
pub fn search(graph: &Graph) -> Tree {
    let mut tree = Tree::new(graph.len());
    for root in 0..graph.len() {
        if tree.entry[root].is_none() {
            visit(graph, root, &mut tree);
        }
    }
    tree
}

pub(crate) fn visit(graph: &Graph, root: usize, tree: &mut Tree) {
    enter(root, tree);
    // A paused call: its vertex, the neighbours that it has yet to try, its way in.
    let mut stack = vec![(root, graph[root].iter(), None)];
    while let Some((vertex, untried, way_in)) = stack.last_mut() {
        let vertex = *vertex;
        match untried.next() {
            Some(&next) if Some(next) == *way_in => *way_in = None,
            Some(&next) if tree.entry[next].is_none() => {
                tree.parent[next] = Some(vertex);
                enter(next, tree);
                stack.push((next, graph[next].iter(), Some(vertex)));
            }
            Some(&next) => {
                tree.low[vertex] = min(tree.low[vertex], tree.entry[next])
            }
            None => {
                stack.pop();
                if let Some(parent) = tree.parent[vertex] {
                    tree.low[parent] = min(tree.low[parent], tree.low[vertex]);
                }
            }
        }
    }
}

fn enter(vertex: usize, tree: &mut Tree) {
    tree.clock += 1;
    tree.entry[vertex] = Some(tree.clock);
    tree.low[vertex] = Some(tree.clock);
}
