//! Writes mazes, graphs and answers in the formats of the book's problems.

use crate::{Cell, EdgeList, Maze, Trip};
use std::fmt::{Display, Write};

/// The answer to the maze or the rescue.
pub fn answer(steps: Option<u32>) -> String {
    match steps {
        Some(steps) => steps.to_string(),
        None => "No Way!".to_string(),
    }
}

/// Cells on one line, as in `(1,1) (2,1) (3,1)`.
pub fn cells(cells: &[Cell]) -> String {
    words(cells)
}

/// Vertices on one line, counted from 1, as in `1 4 5`.
pub fn vertices(vertices: &[usize]) -> String {
    words(vertices.iter().map(|vertex| vertex + 1))
}

fn words(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for item in items {
        let _ = write!(text, "{item} ");
    }
    text.pop();
    text
}

/// The size, then an edge a line, counted from 1.
pub fn edge_list(list: &EdgeList) -> String {
    let mut text = format!("{} {}\n", list.vertices, list.edges.len());
    for (a, b) in &list.edges {
        let _ = writeln!(text, "{} {}", a + 1, b + 1);
    }
    text
}

/// The steps of a path as the letters L, R, U and D.
pub fn letters(path: &[Cell]) -> String {
    let ways = path.windows(2).filter_map(|step| step[0].direction_to(step[1]));
    ways.map(|way| way.letter()).collect()
}

/// This format cannot show a goal that is on the start or on a wall.
pub fn maze_problem(trip: &Trip) -> String {
    sheet(&trip.maze, "", |cell| trip.symbol(cell))
}

pub fn rescue_problem(Trip { maze, start, goal }: &Trip) -> String {
    let rows = sheet(maze, " ", |cell| if maze.is_open(cell) { '0' } else { '1' });
    let [a, b, c, d] = [start.row, start.col, goal.row, goal.col].map(|n| n + 1);
    format!("{rows}{a} {b} {c} {d}\n")
}

pub fn rooms(maze: &Maze) -> String {
    sheet(maze, "", |cell| maze.symbol(cell))
}

/// The size, then the rows, with `gap` between one cell and the next.
pub fn sheet(maze: &Maze, gap: &str, symbol: impl Fn(Cell) -> char) -> String {
    let mut text = format!("{} {}\n", maze.rows(), maze.cols());
    for cell in maze.cells() {
        text.push(symbol(cell));
        text.push_str(if cell.col + 1 == maze.cols() { "\n" } else { gap });
    }
    text
}
