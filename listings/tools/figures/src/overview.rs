//! A maze too big for numbers, seen from far away.

use crate::html::{Panel, Role};
use crate::look::{self, Look};
use maze::{Cell, Maze, Table, Trip};

/// The walls, the `expanded` cells, and `path` as a line from S to G.
pub fn overview(
    title: &str,
    trip: &Trip,
    expanded: &[Cell],
    path: &[Cell],
) -> Panel {
    let (rows, cols) = (trip.maze.rows(), trip.maze.cols());
    let mut roles = Vec::new();
    roles.extend(trip.maze.open.values().contains(&false).then_some(Role::Wall));
    roles.extend((!expanded.is_empty()).then_some(Role::Expanded));
    roles.extend((!path.is_empty()).then_some(Role::Path));
    let html = format!(
        "<svg class=\"board overview\" viewBox=\"-1 -1 {} {}\" width=\"300\">{}</svg>",
        cols + 2,
        rows + 2,
        // Every overview is drawn at one width, so more columns need larger marks.
        paint(Look::Page, trip, expanded, path, (cols + 2) as f64 / 550.0)
    );
    Panel { title: title.to_string(), html, roles: roles.into_iter().collect() }
}

/// The same picture as a file of its own.
pub fn slide(trip: &Trip, expanded: &[Cell], path: &[Cell]) -> String {
    let (rows, cols) = (trip.maze.rows() as f64, trip.maze.cols() as f64);
    let title = format!(
        "A maze of {rows} x {cols} cells. The search expanded the blue ones, and the \
         green line is its path."
    );
    // In a large maze the marks cover several cells, so that they can be seen.
    let unit = (rows.max(cols) / 40.0).max(1.0);
    let frame = [-unit, -unit, cols + 2.0 * unit, rows + 2.0 * unit];
    let drawing = paint(Look::Slide, trip, expanded, path, unit / 42.0);
    look::slide(&title, frame, 900.0 / rows.max(cols), &drawing)
}

/// A cell is one unit wide. `scale` is that of the marks.
fn paint(
    look: Look,
    trip: &Trip,
    expanded: &[Cell],
    path: &[Cell],
    scale: f64,
) -> String {
    let (rows, cols) = (trip.maze.rows(), trip.maze.cols());
    let stroke = |colour, width| {
        format!(" stroke=\"{colour}\" stroke-width=\"{:.2}\"", width * scale)
    };
    let route = stroke("#12a454", 10.5) + r#" fill="none" stroke-linejoin="round""#;
    let mut svg = format!(
        "<rect{}{} width=\"{cols}\" height=\"{rows}\"/>\n{}\n{}\n<polyline{} points=\"{}\"/>",
        look.of("unseen"),
        look.on_slide(&stroke("#7b8494", 2.1)),
        look.path("expanded", &covering(&trip.maze, expanded)),
        look.path("wall", &runs(&trip.maze.open, false)),
        look.on_slide(&route),
        points(path),
    );
    let ring = look.on_slide(r##" fill="#fff" stroke="#1c2230" stroke-width="3""##);
    let letter = look.on_slide(r#" y="8" font-size="24" font-weight="bold""#);
    let digits = if look == Look::Page { 2 } else { 3 };
    for (Cell { row, col }, tag) in [(trip.start, 'S'), (trip.goal, 'G')] {
        svg += &format!(
            "\n<g transform=\"translate({col}.5 {row}.5) scale({scale:.digits$})\">\
             <circle{ring} r=\"18\"/><text{letter}>{tag}</text></g>"
        );
    }
    svg
}

fn points(path: &[Cell]) -> String {
    let centres = path.iter().map(|cell| format!("{}.5,{}.5", cell.col, cell.row));
    centres.collect::<Vec<_>>().join(" ")
}

fn covering(maze: &Maze, cells: &[Cell]) -> String {
    let mut covered = maze.table(false);
    for &cell in cells {
        covered[cell] = true;
    }
    runs(&covered, true)
}

/// SVG path data that covers the cells equal to `wanted`, one unit a cell.
fn runs(table: &Table<bool>, wanted: bool) -> String {
    let mut data = String::new();
    for (row, values) in table.values().chunks(table.cols()).enumerate() {
        let mut col = 0;
        for run in values.chunk_by(|a, b| a == b) {
            if run[0] == wanted {
                data += &format!("M{col} {row}h{0}v1h-{0}z", run.len());
            }
            col += run.len();
        }
    }
    data
}
