//! A small maze with mud as a drill's graph, and A*'s working on it.

use super::Places;
use super::working::{Frames, Working};
use crate::graph::NamedGraph;
use ch13_costs::marsh::{Marsh, SECONDS, Weights};
use ch13_costs::{Search, a_star, manhattan};
use figures::film::{self, Cue, Frame, Frontier};
use figures::widget::{Listing, Stepper, Track};
use figures::{Board, Role};
use maze::{Cell, Maze, Table, Trip};
use std::rc::Rc;

pub const COLS: usize = 5;
const WALL: &str = "#";

/// Each cell is a vertex, walls too, in reading order.
pub fn vertex(cell: Cell) -> usize {
    cell.row * COLS + cell.col
}

pub fn cell(vertex: usize) -> Cell {
    Cell::new(vertex / COLS, vertex % COLS)
}

/// A letter is quicker to write than a row and a column.
pub fn graph_of(marsh: &Marsh) -> NamedGraph {
    let (Trip { maze, start, goal }, weight) = (&marsh.trip, marsh.weight(SECONDS));
    let mut letters = "ABCDEFHIJKLMNOPQRTUVWXYZ".chars();
    let (mut names, mut edges, mut weights) = (Vec::new(), Vec::new(), Vec::new());
    for cell in maze.cells() {
        if !maze.is_open(cell) {
            names.push(WALL.into());
            continue;
        }
        names.push(match cell {
            _ if cell == *start => "S".into(),
            _ if cell == *goal => "G".into(),
            _ => letters.next().unwrap_or('?').into(),
        });
        for next in maze.open_neighbours(cell) {
            edges.push((vertex(cell), vertex(next)));
            weights.push(weight[cell].into());
        }
    }
    let mut graph = NamedGraph::new(names, edges);
    (graph.is_directed, graph.weights) = (true, Some(weights));
    graph
}

/// `None` unless [`graph_of`] made the graph. No file can give two vertices one name.
pub fn marsh_of(graph: &NamedGraph) -> Option<Marsh> {
    let open =
        Vec::from_iter((0..graph.list.vertices).map(|v| graph.name(v) != WALL));
    if open.iter().filter(|is_open| !**is_open).count() < 2 {
        return None;
    }
    let maze = Maze { open: Table::from_values(COLS, open) };
    let mut mud = maze.table(false);
    for (&(from, _), &weight) in
        graph.list.edges.iter().zip(graph.weights.as_ref()?)
    {
        mud[cell(from)] = weight == SECONDS.mud.into();
    }
    let (start, goal) = (cell(graph.find("S")?), cell(graph.find("G")?));
    Some(Marsh { trip: Trip { maze, start, goal }, mud })
}

pub fn search(marsh: &Marsh, weights: Weights, is_guided: bool) -> Search {
    let Trip { maze, start, goal } = &marsh.trip;
    let heuristic: &dyn Fn(Cell) -> u32 =
        &|cell| if is_guided { manhattan(cell, *goal) } else { 0 };
    a_star(maze, &marsh.weight(weights), *start, *goal, heuristic)
}

pub fn is_settled(frame: &Frame<usize>, vertex: usize) -> bool {
    frame.picture.role(vertex) > Role::Frontier
}

impl Working for Marsh {
    fn board(&self, graph: &NamedGraph, _: Option<&Places>) -> Board<usize> {
        let maze = &self.trip.maze;
        let mut board = Board::floors(
            maze,
            &[""],
            |_, cell| (vertex(cell), graph.name(vertex(cell)).into()),
            |from| maze.open_neighbours(cell(from)).map(vertex).collect(),
        );
        for cell in maze.open_cells() {
            board.tag(vertex(cell), &graph.name(vertex(cell)));
            if self.mud[cell] {
                board.muddy(vertex(cell));
            }
        }
        board
    }

    fn frames<'a>(
        &self,
        graph: &NamedGraph,
        board: &'a Board<usize>,
    ) -> Vec<Frame<'a, usize>> {
        let (goal, weight) = (self.trip.goal, self.weight(SECONDS));
        let search = search(self, SECONDS, true);
        let settled = Vec::from_iter(
            search.settled.iter().map(|&(at, cost)| (vertex(at), cost)),
        );
        let h = |at| manhattan(cell(at), goal);
        let mut frames = film::cheapest_first(
            board,
            &settled,
            vertex(goal),
            |at| weight[cell(at)],
            Frontier::Guided(&h),
        );
        let head = ["cell", "cost", "h", "cost + h", "parent"].map(String::from);
        for frame in &mut frames {
            frame.picture.table.push(Rc::new(head.to_vec()));
            for &(at, cost) in &settled {
                let parent =
                    search.parent[cell(at)].map(|it| graph.name(vertex(it)));
                let mut row = vec![
                    graph.name(at).into(),
                    cost.to_string(),
                    h(at).to_string(),
                    (cost + h(at)).to_string(),
                    parent.as_deref().unwrap_or("-").into(),
                ];
                if !is_settled(frame, at) {
                    row.iter_mut().for_each(String::clear);
                }
                frame.picture.table.push(Rc::new(row));
            }
        }
        if let (Some(path), Some(last)) = (search.path_to(goal), frames.last_mut())
        {
            last.picture.path(&Vec::from_iter(path.into_iter().map(vertex)));
        }
        frames
    }

    fn stepper(&self, _: &NamedGraph, frames: &Frames) -> Stepper {
        let listing = Listing::new(
            ch13_costs::SOURCE,
            "a_star_body",
            &[
                (Cue::Start, "let mut queue"),
                (Cue::Take, "settled.push"),
                (Cue::Skip, "continue"),
                (Cue::Discover, "queue.push"),
                (Cue::Goal, "break"),
            ],
        );
        Stepper {
            name: "A*".into(),
            jump: "Next cost + h",
            still: vec![frames[frames.len() - 1].picture.without_strip().panel("")],
            tracks: vec![Track::new("", frames, &listing)],
        }
    }

    /// As chapter 13's program reads it.
    fn text(&self, _: &NamedGraph) -> String {
        let Trip { maze, start, goal } = &self.trip;
        let mut text = format!("{} {COLS}\n", maze.rows());
        for cell in maze.cells() {
            text.push(match cell {
                _ if cell == *start => 'S',
                _ if cell == *goal => 'G',
                _ if !maze.is_open(cell) => '#',
                _ if self.mud[cell] => '~',
                _ => '.',
            });
            if cell.col + 1 == COLS {
                text.push('\n');
            }
        }
        text
    }
}
