//! Finds a place for each vertex, and a way for each edge that is clear of the rest.
//!
//! Each component is sketched in rows or freely, and tidied. If bending can't then
//! clear every edge, the sketch is spread out. A ring is the last resort.

mod free;
mod route;
mod rows;
mod sketch;

use super::NamedGraph;
use figures::edges::{Pill, Point};
use figures::{Board, Edges, Link, name};
use sketch::Sketch;

/// Between the components.
const GUTTER: f64 = 100.0;
/// An address may ask for any place at all.
const FARTHEST: i32 = 20_000;

pub struct Drawing {
    pub places: Vec<(i32, i32)>,
    /// One for each edge, as listed.
    pub links: Vec<Link>,
    /// Where a search writes beside each vertex.
    labels: Vec<Point>,
}

/// Draws `graph` with its vertices at `places`, or else where they look best.
/// `layers_from` asks for the layers of a breadth-first search from that vertex,
/// where they suit the graph. A directed graph with no cycle has layers of its own.
pub fn board(
    graph: &NamedGraph,
    places: Option<&[(i32, i32)]>,
    layers_from: Option<usize>,
) -> Board<usize> {
    let Drawing { places, links, labels } = draw(graph, places, layers_from);
    let names =
        Vec::from_iter((0..places.len()).map(|v| graph.name(v).into_owned()));
    let kind = if graph.is_directed { Edges::OneWay } else { Edges::BothWays };
    Board::named(&names, &places, &labels, links, kind)
}

/// What `board` is made from.
pub fn draw(
    graph: &NamedGraph,
    places: Option<&[(i32, i32)]>,
    layers_from: Option<usize>,
) -> Drawing {
    let reaches = Vec::from_iter(
        (0..graph.list.vertices).map(|vertex| name::reach(&graph.name(vertex))),
    );
    let pills = |places: &[(i32, i32)]| {
        let both = places.iter().zip(&reaches);
        Vec::from_iter(both.map(|(&place, &reach)| Pill::new(place, reach)))
    };
    let places = places.map(Vec::from).unwrap_or_else(|| {
        let mut parts = Sketch::components(graph, &reaches);
        for part in &mut parts {
            arrange(part, graph.is_directed, layers_from);
        }
        let least = if graph.weights.is_some() { 1.4 } else { 1.0 };
        let spread_by = |scale: f64| pack(&parts, least * scale, reaches.len());
        let rings = [1.0, 1.5, 2.5].into_iter().map(|scale| ring(&reaches, scale));
        let mut tries = [1.0, 1.15, 1.35, 1.6, 2.0, 3.0]
            .into_iter()
            .map(spread_by)
            .chain(rings);
        tries
            .find(|places| route::is_clear(&pills(places), &graph.list.edges))
            .unwrap_or_else(|| ring(&reaches, 1.0))
    });
    let (links, labels) = route::links(graph, &pills(&places));
    Drawing { places, links, labels }
}

/// Places for a graph of which some vertices, at least one, have been put by hand.
/// A new vertex goes by a neighbour, and each gives way to those before it in `kept`.
pub fn around(graph: &NamedGraph, kept: &[(usize, (i32, i32))]) -> Vec<(i32, i32)> {
    let mut places: Vec<Option<(i32, i32)>> = vec![None; graph.list.vertices];
    let mut taken: Vec<Pill> = Vec::new();
    let by_hand = kept.iter().map(|&(vertex, place)| (vertex, Some(place)));
    for (vertex, wish) in
        by_hand.chain((0..places.len()).map(|vertex| (vertex, None)))
    {
        if places[vertex].is_some() {
            continue;
        }
        let own =
            graph.list.edges.iter().filter(|&&(a, b)| a == vertex || b == vertex);
        let neighbour = own.filter_map(|&(a, b)| places[a + b - vertex]).next();
        let (x, y) = wish.or(neighbour).unwrap_or(kept[0].1);
        let (step, room) = if wish.is_some() { (16, 36.0) } else { (48, 70.0) };
        let reach = name::reach(&graph.name(vertex));
        let is_free = |&place: &(i32, i32)| {
            let Pill { centre: (x, y), reach } = Pill::new(place, reach);
            let spine = [(x - reach, y), (x + reach, y)];
            taken.iter().all(|&other| route::gap(other, &spine, room) >= room)
        };
        // Ever larger diamonds around the wish.
        let diamond = |far: i32| {
            (-far..=far)
                .flat_map(move |dx| [(-dx, far - dx.abs()), (-dx, dx.abs() - far)])
        };
        let (x, y) = (x.clamp(-FARTHEST, FARTHEST), y.clamp(-FARTHEST, FARTHEST));
        let mut near =
            (0..).flat_map(diamond).map(|(dx, dy)| (x + step * dx, y + step * dy));
        places[vertex] = near.find(is_free);
        taken.extend(places[vertex].map(|place| Pill::new(place, reach)));
    }
    places.into_iter().flatten().collect()
}

fn arrange(part: &mut Sketch, is_directed: bool, layers_from: Option<usize>) {
    let start =
        part.vertices.iter().position(|&vertex| Some(vertex) == layers_from);
    if rows::snake(part, is_directed) || is_directed && rows::downhill(part) {
        return;
    }
    let mut layered = part.clone();
    let suits = (start.is_some() || part.is_tree())
        && rows::breadth_first(&mut layered, start.unwrap_or(0));
    if !(suits && layered.faults() == 0) {
        free::arrange(part);
    }
    // Layers tell the reader something, which is worth a crossing or two.
    if suits && (layered.faults() <= 2 || layered.faults() <= part.faults() + 2) {
        *part = layered;
    }
}

/// Sets the components side by side, in as many rows as make a fair shape.
fn pack(parts: &[Sketch], scale: f64, count: usize) -> Vec<(i32, i32)> {
    let room = |part: &Sketch| {
        let (width, height) = part.bounds().1;
        (width * scale + GUTTER, height * scale + GUTTER)
    };
    let area: f64 =
        parts.iter().map(room).map(|(width, height)| width * height).sum();
    let widest = parts.iter().map(|part| room(part).0).fold(0.0, f64::max);
    let limit = widest.max(1.25 * area.sqrt());

    let mut places = vec![(0, 0); count];
    let (mut left, mut top, mut bottom) = (0.0, 0.0, 0.0_f64);
    for part in parts {
        let (corner, (width, height)) = (part.bounds().0, room(part));
        if left + width > limit {
            (left, top) = (0.0, bottom);
        }
        for (&vertex, Pill { centre: (x, y), .. }) in
            part.vertices.iter().zip(&part.pills)
        {
            places[vertex] = rounded((
                left + (x - corner.0) * scale,
                top + (y - corner.1) * scale,
            ));
        }
        (left, bottom) = (left + width, bottom.max(top + height));
    }
    places
}

/// Any edge can be bent clear of a ring's vertices, toward the middle.
fn ring(reaches: &[i32], scale: f64) -> Vec<(i32, i32)> {
    let count = reaches.len() as f64;
    let step = 76.0 + 2.0 * f64::from(reaches.iter().copied().max().unwrap_or(0));
    let radius = scale * step * (0.5 + count / std::f64::consts::TAU);
    let place = |vertex: usize| {
        let angle = std::f64::consts::TAU * vertex as f64 / count;
        let (sin, cos) = angle.sin_cos();
        rounded((radius * sin, -radius * cos))
    };
    (0..reaches.len()).map(place).collect()
}

fn rounded((x, y): Point) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}
