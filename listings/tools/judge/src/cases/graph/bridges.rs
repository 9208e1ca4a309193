//! A model of a program that finds the bridges.

use super::{Graph, vertices};
use crate::cases::Model;
use crate::cases::answer::Answer;

/// A right program, until slips alter it.
#[derive(Clone)]
pub struct BridgeFinder {
    pub graph: Graph,
    pub goes_both_ways: bool,
    /// It searches from each unseen vertex among the first this many.
    pub roots: usize,
    /// It passes over every edge to the parent, and not only the one that it came by.
    pub skips_the_parent: bool,
    /// What a child's low must exceed. It is given the parent's entry time, the parent's
    /// low as the child returns, and the parent's final low.
    pub bar: fn(usize, usize, usize) -> usize,
    /// What it prints for the first vertex.
    pub first: i64,
}

impl BridgeFinder {
    pub fn new(graph: &Graph) -> BridgeFinder {
        BridgeFinder {
            graph: graph.clone(),
            goes_both_ways: true,
            roots: graph.vertices,
            skips_the_parent: false,
            bar: |entry, _, _| entry,
            first: 1,
        }
    }

    /// Each with its lower end first, and in order.
    pub fn bridges(&self) -> Vec<[usize; 2]> {
        let lists = self.graph.lists(self.goes_both_ways);
        // Times count from 1, and an unseen vertex has 0.
        let (mut entry, mut low) = (vec![0; lists.len()], vec![0; lists.len()]);
        let (mut clock, mut tree_edges) = (0, Vec::new());
        for root in 0..self.roots {
            // A vertex, the parent and the edge that it was entered by, and the neighbours tried.
            let mut stack =
                Vec::from_iter((entry[root] == 0).then_some((root, None, 0)));
            while let Some((vertex, way_in, tried)) = stack.pop() {
                if tried == 0 {
                    clock += 1;
                    (entry[vertex], low[vertex]) = (clock, clock);
                }
                if let Some(&(next, edge)) = lists[vertex].get(tried) {
                    stack.push((vertex, way_in, tried + 1));
                    let is_way_in = |(parent, by)| {
                        by == edge || (self.skips_the_parent && parent == next)
                    };
                    if entry[next] == 0 {
                        stack.push((next, Some((vertex, edge)), 0));
                    } else if !way_in.is_some_and(is_way_in) {
                        low[vertex] = low[vertex].min(entry[next]);
                    }
                } else if let Some((parent, _)) = way_in {
                    low[parent] = low[parent].min(low[vertex]);
                    tree_edges.push((parent, vertex, low[parent]));
                }
            }
        }
        tree_edges.retain(|&(parent, child, low_so_far)| {
            low[child] > (self.bar)(entry[parent], low_so_far, low[parent])
        });
        let mut bridges = Vec::from_iter(
            tree_edges.iter().map(|&(a, b, _)| [a.min(b), a.max(b)]),
        );
        bridges.sort();
        bridges
    }
}

impl Model for BridgeFinder {
    fn could_print(&self, answer: &Answer) -> bool {
        let Answer::Numbers(numbers) = answer else { return false };
        let Some((&count, ends)) = numbers.split_first() else { return false };
        let Some(ends) = vertices(&self.graph, ends, self.first) else {
            return false;
        };
        let pairs = ends
            .chunks_exact(2)
            .map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]);
        let mut printed = Vec::from_iter(pairs);
        printed.sort();
        ends.len() % 2 == 0
            && count == printed.len() as i64
            && printed == self.bridges()
    }
}
