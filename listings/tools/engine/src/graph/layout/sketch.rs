//! One component with straight edges, and a measure of how untidy it is.

use super::route::{THICKET, gap};
use crate::graph::NamedGraph;
use figures::edges::{Pill, Point, length};
use std::cmp::Reverse;

/// The least distance between the centres of two round vertices.
pub const APART: f64 = 76.0;
/// Its vertices are numbered afresh, by their places in `vertices`.
#[derive(Clone)]
pub struct Sketch {
    pub vertices: Vec<usize>,
    pub pills: Vec<Pill>,
    /// With no loops, and each once.
    pub arcs: Vec<(usize, usize)>,
    /// The same, whichever way they point.
    pub pairs: Vec<(usize, usize)>,
    pub neighbours: Vec<Vec<usize>>,
}

impl Sketch {
    /// The largest first.
    pub fn components(graph: &NamedGraph, reaches: &[i32]) -> Vec<Sketch> {
        let mut leaders = Vec::from_iter(0..reaches.len());
        for &(a, b) in &graph.list.edges {
            let (kept, lost) =
                (leaders[a].min(leaders[b]), leaders[a].max(leaders[b]));
            leaders.iter_mut().filter(|it| **it == lost).for_each(|it| *it = kept);
        }
        let all = 0..reaches.len();
        let members =
            |leader| all.clone().filter(|&v| leaders[v] == leader).collect();
        let parts = all.clone().filter(|&v| leaders[v] == v).map(members);
        let mut parts =
            Vec::from_iter(parts.map(|part| Sketch::new(graph, reaches, part)));
        parts.sort_by_key(|part| Reverse(part.vertices.len()));
        parts
    }

    fn new(graph: &NamedGraph, reaches: &[i32], vertices: Vec<usize>) -> Sketch {
        let (mut arcs, mut pairs) = (Vec::new(), Vec::new());
        let mut neighbours = vec![Vec::new(); vertices.len()];
        for (a, b) in graph.list.edges.iter().filter(|(a, b)| a != b) {
            if let (Ok(a), Ok(b)) =
                (vertices.binary_search(a), vertices.binary_search(b))
            {
                if !neighbours[a].contains(&b) {
                    neighbours[a].push(b);
                    neighbours[b].push(a);
                    pairs.push((a, b));
                    arcs.push((a, b));
                } else if !arcs.contains(&(a, b)) {
                    arcs.push((a, b));
                }
            }
        }
        let pills =
            vertices.iter().map(|&v| Pill::new((0, 0), reaches[v])).collect();
        Sketch { vertices, pills, arcs, pairs, neighbours }
    }

    pub fn is_tree(&self) -> bool {
        self.pairs.len() < self.pills.len()
    }

    /// The top left corner and the size, leaving out the radius of a vertex.
    pub fn bounds(&self) -> (Point, Point) {
        let (mut low, mut high) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
        for &Pill { centre: (x, y), reach } in &self.pills {
            low = (low.0.min(x - reach), low.1.min(y));
            high = (high.0.max(x + reach), high.1.max(y));
        }
        (low, (high.0 - low.0, high.1 - low.1))
    }

    /// The distance between two vertices, as if both were round.
    pub fn distance(&self, a: usize, b: usize) -> f64 {
        let (a, b) = (self.pills[a], self.pills[b]);
        let across = ((a.centre.0 - b.centre.0).abs() - a.reach - b.reach).max(0.0);
        length((0.0, a.centre.1), (across, b.centre.1))
    }

    /// One for each crossing, and two for each vertex in the way of an edge.
    pub fn faults(&self) -> usize {
        let of_pair = |(index, &pair)| self.faults_of(pair, &self.pairs[..index]);
        self.pairs.iter().enumerate().map(of_pair).sum()
    }

    fn faults_of(
        &self,
        (a, b): (usize, usize),
        others: &[(usize, usize)],
    ) -> usize {
        let at = |vertex: usize| self.pills[vertex].centre;
        let side = |p: Point, q: Point, r: Point| {
            (q.0 - p.0) * (r.1 - p.1) - (q.1 - p.1) * (r.0 - p.0)
        };
        let parts = |a, b, c, d| {
            side(at(a), at(b), at(c)) * side(at(a), at(b), at(d)) < 0.0
        };
        let crossings =
            others.iter().filter(|&&(c, d)| parts(a, b, c, d) & parts(c, d, a, b));
        let blocks =
            (0..self.pills.len()).filter(|&vertex| self.blocks(vertex, (a, b)));
        crossings.count() + 2 * blocks.count()
    }

    fn blocks(&self, vertex: usize, (a, b): (usize, usize)) -> bool {
        let line = [a, b].map(|end| self.pills[end].centre);
        vertex != a && vertex != b && gap(self.pills[vertex], &line, 12.0) < 12.0
    }

    /// The faults that moving `vertex` could mend.
    fn faults_at(&self, vertex: usize) -> usize {
        let own = self.neighbours[vertex].iter();
        let own = own.map(|&next| self.faults_of((vertex, next), &self.pairs));
        let passing = self.pairs.iter().filter(|&&pair| self.blocks(vertex, pair));
        own.sum::<usize>() + 2 * passing.count()
    }

    fn has_room(&self, vertex: usize) -> bool {
        let is_apart =
            |other| other == vertex || self.distance(vertex, other) > APART - 1.0;
        (0..self.pills.len()).all(is_apart)
    }

    /// Moves each vertex by whichever of `moves` mends most, if any does.
    pub fn tidy(&mut self, moves: &[Point]) {
        let rounds = (THICKET / self.pairs.len().max(1)).min(3);
        for vertex in (0..rounds).flat_map(|_| 0..self.vertices.len()) {
            let (x, y) = self.pills[vertex].centre;
            let mut best = (self.faults_at(vertex), (x, y));
            for (dx, dy) in moves {
                self.pills[vertex].centre = (x + dx, y + dy);
                if best.0 > 0 && self.has_room(vertex) {
                    let faults = self.faults_at(vertex);
                    if faults < best.0 {
                        best = (faults, (x + dx, y + dy));
                    }
                }
            }
            self.pills[vertex].centre = best.1;
        }
    }
}
