//! A small maze with mud as a drill's graph, and A*'s working on it.

use super::draw::Places;
use super::working::{Frames, Working};
use crate::graph::NamedGraph;
use crate::grids;
use ch13_costs::marsh::{Marsh, SECONDS, Weights};
use ch13_costs::{Search, manhattan};
use figures::film::{Film, Frame};
use figures::replay::{Event, Frontier, Replay};
use figures::widget::Stepper;
use figures::{Board, Role};
use maze::{Cell, Maze, Table, Trip, write};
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
    let heuristic =
        |cell| if is_guided { manhattan(cell, marsh.trip.goal) } else { 0 };
    grids::cheapest(marsh, weights, Frontier::Guided(&heuristic))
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

        let replay = Replay::new(board, Frontier::Guided(&h), &[settled[0].0])
            .with_tolls(|at| weight[cell(at)])
            .until(vertex(goal))
            .settling(settled.clone());
        let mut frames = Film::new(board).cheapest_first(replay);

        let head = ["cell", "cost", "h", "cost + h", "parent"].map(String::from);
        let blank = Rc::new(vec![String::new(); head.len()]);
        let mut table = vec![Rc::new(head.to_vec())];
        table.resize(1 + settled.len(), blank);
        let mut turns = 0;
        for frame in &mut frames {
            if let Some(
                Event::Take { vertex: at, cost } | Event::Goal { vertex: at, cost },
            ) = frame.event
            {
                let (name, h) = (graph.name(at).into(), u64::from(h(at)));
                let [cost, h, total] = [cost, h, cost + h].map(|it| it.to_string());
                let parent = search.parent[cell(at)]
                    .map_or("-".into(), |it| graph.name(vertex(it)).into());
                turns += 1;
                table[turns] = Rc::new(vec![name, cost, h, total, parent]);
            }
            frame.picture.table.clone_from(&table);
        }
        if let (Some(path), Some(last)) = (search.path_to(goal), frames.last_mut())
        {
            last.picture.path(&Vec::from_iter(path.into_iter().map(vertex)));
        }
        frames
    }

    fn stepper(&self, _: &NamedGraph, frames: &Frames) -> Stepper {
        let listing = grids::cheapest_listing(Frontier::Guided(&|_| 0));
        Stepper::new("A*", "Next cost + h", frames, &listing)
    }

    /// As chapter 13's program reads it.
    fn text(&self, _: &NamedGraph) -> String {
        let symbol =
            |cell| if self.mud[cell] { '~' } else { self.trip.symbol(cell) };
        write::sheet(&self.trip.maze, "", symbol)
    }
}
