//! One maze, with the answers to a sheet's tasks.

use crate::grids;
use ch07_bfs_vs_dfs::depth_first;
use figures::replay::{Event, Grid};
use maze::{Cell, Direction, Table, Trip};

/// How many turns of the queue a student writes out.
pub const TURNS: usize = 6;
/// With more cells on a side, they are too small to write in.
pub const MAX_SIDE: usize = 12;

#[derive(Clone)]
pub struct Puzzle {
    pub trip: Trip,
    pub order: [Direction; 4],
    pub distance: Table<Option<u32>>,
    pub fewest_steps: usize,
    /// The cell that BFS expands in each turn, and the queue afterwards.
    pub turns: Vec<(Cell, Vec<Cell>)>,
    /// The cells as DFS enters them, from the start to the goal.
    pub dfs_order: Vec<Cell>,
    pub dfs_path: Vec<Cell>,
}

impl Puzzle {
    /// Refuses a maze that can't be set, with the cause.
    pub fn new(trip: Trip, order: [Direction; 4]) -> Result<Puzzle, String> {
        let (rows, cols) = (trip.maze.rows(), trip.maze.cols());
        if rows.max(cols) > MAX_SIDE {
            return Err(format!(
                "this maze has {rows} rows and {cols} columns, and a sheet has room for \
             {MAX_SIDE} of each"
            ));
        }
        if trip.start == trip.goal {
            return Err("the start is the goal, so DFS has nothing to do".into());
        }
        let distance = ch03_maze::distances(&trip.maze, trip.start);
        let report = depth_first(&trip, order);
        let (Some(dfs_path), Some(steps)) = (report.path, distance[trip.goal])
        else {
            return Err(
                "there is no way from the start to the goal, so no paths to compare".into()
            );
        };
        let dfs_order = [report.expanded, vec![trip.goal]].concat();

        // A sheet's BFS goes on past G, so this one's goal is outside the maze.
        let endless = Trip { goal: Cell::new(rows, cols), ..trip.clone() };
        let grid = Grid(&trip.maze, order);
        let mut replay = grids::breadth_first(&grid, &endless, order);
        let mut turns = Vec::new();
        while turns.len() < TURNS {
            match replay.next() {
                Some(Event::Finish { vertex }) => {
                    turns.push((vertex, replay.vertices().collect()))
                }
                Some(_) => {}
                None => {
                    return Err(format!(
                        "the search reaches only {} cells, and a sheet asks for {TURNS} turns of it",
                        turns.len()
                    ));
                }
            }
        }
        drop(replay);
        let fewest_steps = steps as usize;
        Ok(Puzzle {
            trip,
            order,
            distance,
            fewest_steps,
            turns,
            dfs_order,
            dfs_path,
        })
    }

    pub fn dfs_steps(&self) -> usize {
        self.dfs_path.len() - 1
    }
}
