//! Sketches in rows. Each function says whether it suits the graph.

use super::route::THICKET;
use super::sketch::{APART, Sketch};

/// The most vertices in a row.
const WIDEST: usize = 9;
const SWEEPS: usize = 8;

/// A long path winds to and fro.
pub fn snake(sketch: &mut Sketch, is_directed: bool) -> bool {
    let count = sketch.pills.len();
    let degree = |vertex: usize| sketch.neighbours[vertex].len();
    if count < if is_directed { 12 } else { 8 }
        || !sketch.is_tree()
        || (0..count).any(|vertex| degree(vertex) > 2)
    {
        return false;
    }
    let end =
        (0..count).find(|&vertex| degree(vertex) == 1).expect("a path has an end");
    let reach = sketch.pills.iter().map(|pill| pill.reach).fold(0.0, f64::max);
    let across = count.isqrt() + 1;
    for (vertex, steps) in steps_from(sketch, end).into_iter().enumerate() {
        let (row, col) = (steps / across, steps % across);
        let col = if row % 2 == 0 { col } else { across - 1 - col };
        sketch.pills[vertex].centre =
            (col as f64 * (90.0 + 2.0 * reach), row as f64 * 90.0);
    }
    true
}

/// With no cycle, every edge can point down.
pub fn downhill(sketch: &mut Sketch) -> bool {
    let count = sketch.pills.len();
    let mut layers = vec![0; count];
    for _ in 0..count {
        for &(a, b) in &sketch.arcs {
            layers[b] = layers[b].max(layers[a] + 1);
        }
    }
    if sketch.arcs.iter().any(|&(a, b)| layers[a] >= layers[b]) {
        return false;
    }
    // A vertex with nothing above it comes down to meet its edges.
    for vertex in 0..count {
        if layers[vertex] == 0 {
            let below =
                sketch.neighbours[vertex].iter().map(|&next| layers[next] - 1);
            layers[vertex] = below.min().unwrap_or(0);
        }
    }
    let wrapped = |row: Vec<usize>| {
        let width = row.len().div_ceil(row.len().div_ceil(WIDEST));
        Vec::from_iter(row.chunks(width).map(Vec::from))
    };
    arrange(sketch, rows(&layers).into_iter().flat_map(wrapped).collect());
    true
}

pub fn breadth_first(sketch: &mut Sketch, start: usize) -> bool {
    let rows = rows(&steps_from(sketch, start));
    let suits = rows.len() <= 11 && rows.iter().all(|row| row.len() <= WIDEST);
    if suits {
        arrange(sketch, rows);
    }
    suits
}

fn steps_from(sketch: &Sketch, start: usize) -> Vec<usize> {
    let search = ch01_breadth_first::breadth_first(&sketch.neighbours, start);
    search.distance.into_iter().flatten().map(|steps| steps as usize).collect()
}

fn rows(layers: &[usize]) -> Vec<Vec<usize>> {
    let mut rows = vec![Vec::new(); layers.iter().max().map_or(0, |last| last + 1)];
    for (vertex, &layer) in layers.iter().enumerate() {
        rows[layer].push(vertex);
    }
    rows.retain(|row| !row.is_empty());
    rows
}

/// Sweeps down and up, drawing each vertex toward its neighbours in the rows behind.
fn arrange(sketch: &mut Sketch, mut rows: Vec<Vec<usize>>) {
    // Edges that lie too flat would graze the vertices beside their ends.
    let width = |row: &Vec<usize>| {
        row.iter().map(|&v| APART + 2.0 * sketch.pills[v].reach).sum()
    };
    let drop = 74.0 + rows.iter().map(width).fold(0.0, f64::max) / 16.0;
    for (index, row) in rows.iter().enumerate() {
        for &vertex in row {
            sketch.pills[vertex].centre.1 = index as f64 * drop;
        }
        settle(sketch, row.iter().map(|&vertex| (0.0, vertex)).collect());
    }
    let mut best = (usize::MAX, Vec::new());
    for sweep in 0..SWEEPS {
        for row in &mut rows {
            let wish = |&vertex: &usize| {
                let (x, y) = sketch.pills[vertex].centre;
                let near = sketch.neighbours[vertex]
                    .iter()
                    .map(|&v| sketch.pills[v].centre);
                let behind = near
                    .filter(|next| next.1 == y || (next.1 < y) == (sweep % 2 == 0));
                let (sum, count) = behind.fold((0.0, 0.0), |(sum, count), next| {
                    (sum + next.0, count + 1.0)
                });
                (if count > 0.0 { sum / count } else { x }, vertex)
            };
            let mut wishes = Vec::from_iter(row.iter().map(wish));
            wishes.sort_by(|a, b| a.0.total_cmp(&b.0));
            *row = wishes.iter().map(|&(_, vertex)| vertex).collect();
            settle(sketch, wishes);
        }
        rows.reverse();
        let faults = if sketch.pairs.len() > THICKET { 0 } else { sketch.faults() };
        if faults <= best.0 {
            best = (faults, sketch.pills.clone());
        }
    }
    sketch.pills = best.1;
    let sideways = [22.0, 44.0, 84.0, 130.0, 200.0];
    sketch.tidy(sideways.map(|dx| [(dx, 0.0), (-dx, 0.0)]).as_flattened());
}

/// Puts a row's vertices, in order and apart, as near as can be to the x that each
/// wishes for. Those that would collide move as one block, to the mean of their wishes.
fn settle(sketch: &mut Sketch, wishes: Vec<(f64, usize)>) {
    let (mut offsets, mut edge) = (Vec::new(), 0.0);
    let mut blocks: Vec<(f64, usize)> = Vec::new();
    for &(wish, vertex) in &wishes {
        let reach = sketch.pills[vertex].reach;
        offsets.push(edge + reach);
        let (mut shift, mut size) = (wish - edge - reach, 1);
        edge += 2.0 * reach + APART + 8.0;
        while let Some((other, count)) = blocks.pop_if(|block| block.0 > shift) {
            shift = (shift * size as f64 + other * count as f64)
                / (size + count) as f64;
            size += count;
        }
        blocks.push((shift, size));
    }
    let shifts = blocks.into_iter().flat_map(|(shift, size)| vec![shift; size]);
    for ((shift, offset), (_, vertex)) in shifts.zip(offsets).zip(wishes) {
        sketch.pills[vertex].centre.0 = shift + offset;
    }
}
