//! Sketches with no rows, so that distances on the page match those in the graph.
//! It uses no sine or power, which could round differently on another machine.

use super::route::THICKET;
use super::sketch::{APART, Sketch};
use figures::edges::{along, length};

const TRIES: usize = 5;
const ROUNDS: usize = 24;

pub fn arrange(sketch: &mut Sketch) {
    let mut springs = springs(sketch);
    let mut seed = 1_u32;
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) as usize % below
    };
    let mut best = (usize::MAX, Vec::new());
    for _ in 0..if sketch.pairs.len() > THICKET { 1 } else { TRIES } {
        for pill in &mut sketch.pills {
            pill.centre = (random(9000) as f64 / 30.0, random(9000) as f64 / 30.0);
        }
        for last in 1..springs.len() {
            springs.swap(last, random(last + 1));
        }
        relax(sketch, &springs);
        let faults = if sketch.pairs.len() > THICKET { 0 } else { sketch.faults() };
        if faults < best.0 {
            best = (faults, sketch.pills.clone());
        }
    }
    sketch.pills = best.1;
    turn(sketch);
    separate(sketch);
    let around = |d: f64| [(d, 0.0), (-d, 0.0), (0.0, d), (0.0, -d)];
    let aslant = [(36.0, 36.0), (-36.0, 36.0), (36.0, -36.0), (-36.0, -36.0)];
    sketch.tidy([around(20.0), aslant, around(70.0)].as_flattened());
}

/// Each two vertices, and how far apart they should be.
fn springs(sketch: &Sketch) -> Vec<(usize, usize, f64)> {
    let count = sketch.pills.len();
    let mut far = vec![vec![f64::INFINITY; count]; count];
    for &(a, b) in &sketch.pairs {
        // A busy vertex needs room for its neighbours to stand around it.
        let busiest = sketch.neighbours[a].len().max(sketch.neighbours[b].len());
        let rest = (74.0 + 9.0 * busiest as f64)
            + sketch.pills[a].reach
            + sketch.pills[b].reach;
        (far[a][b], far[b][a]) = (rest, rest);
    }
    for via in 0..count {
        let onward = far[via].clone();
        for row in &mut far {
            let first = row[via];
            for (known, second) in row.iter_mut().zip(&onward) {
                *known = known.min(first + second);
            }
        }
    }
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| (a, b, far[a][b])).collect()
}

/// Lets each spring in turn move its ends, boldly at first and then ever less.
fn relax(sketch: &mut Sketch, springs: &[(usize, usize, f64)]) {
    let mut heat =
        springs.iter().map(|&(.., rest)| rest * rest).fold(0.0, f64::max);
    for _ in 0..ROUNDS {
        for &(a, b, rest) in springs {
            let now = length(sketch.pills[a].centre, sketch.pills[b].centre);
            part(sketch, a, b, (rest - now) * (heat / (rest * rest)).min(1.0));
        }
        heat *= 0.72;
    }
}

fn part(sketch: &mut Sketch, a: usize, b: usize, by: f64) {
    let (from, to) = (sketch.pills[a].centre, sketch.pills[b].centre);
    let moved = along(from, to, -by / 2.0, 0.0);
    sketch.pills[a].centre = moved;
    sketch.pills[b].centre = (to.0 + from.0 - moved.0, to.1 + from.1 - moved.1);
}

/// Lays level the edge that makes the best use of a screen.
fn turn(sketch: &mut Sketch) {
    let pills = sketch.pills.clone();
    let mut best = (f64::MAX, pills.clone());
    for (a, b) in sketch.pairs.clone() {
        let (from, to) = (pills[a.min(b)].centre, pills[a.max(b)].centre);
        for (turned, pill) in sketch.pills.iter_mut().zip(&pills) {
            let level = (to.0 - from.0, from.1 - to.1);
            turned.centre = along((0.0, 0.0), level, pill.centre.0, pill.centre.1);
        }
        let (width, height) = sketch.bounds().1;
        let room = width.max(1.2 * height);
        if room < best.0 {
            best = (room, sketch.pills.clone());
        }
    }
    sketch.pills = best.1;
}

/// Pushes apart vertices that are too close. A crowd that won't part is enlarged.
fn separate(sketch: &mut Sketch) {
    for round in 1..200 {
        let mut is_done = true;
        for a in 0..sketch.pills.len() {
            for b in 0..a {
                let lack = APART - sketch.distance(a, b);
                if lack > 0.0 {
                    part(sketch, a, b, lack + 2.0);
                    is_done = false;
                }
            }
        }
        if is_done {
            return;
        }
        for pill in sketch.pills.iter_mut().filter(|_| round % 4 == 0) {
            pill.centre = (pill.centre.0 * 1.04, pill.centre.1 * 1.04);
        }
    }
}
