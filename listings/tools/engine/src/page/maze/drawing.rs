//! A maze as the page holds it, and as text.

use ch13_costs::marsh::Marsh;
use maze::{Cell, Maze, Table, Trip, read, write};
use serde::{Deserialize, Serialize};

pub const MAX_SIDE: usize = 100;

/// Cells are numbered in reading order, from 0.
#[derive(Serialize, Deserialize)]
pub struct Drawing {
    rows: usize,
    cols: usize,
    walls: Vec<bool>,
    mud: Vec<bool>,
    start: usize,
    goal: usize,
}

pub fn number(maze: &Maze, cell: Cell) -> usize {
    cell.row * maze.cols() + cell.col
}

impl From<Marsh> for Drawing {
    fn from(Marsh { trip: Trip { maze, start, goal }, mud }: Marsh) -> Drawing {
        Drawing {
            rows: maze.rows(),
            cols: maze.cols(),
            walls: maze.open.values().iter().map(|open| !open).collect(),
            mud: mud.values().to_vec(),
            start: number(&maze, start),
            goal: number(&maze, goal),
        }
    }
}

impl Drawing {
    pub fn into_marsh(self) -> Result<Marsh, String> {
        let Drawing { rows, cols, walls, mud, start, goal } = self;
        if rows.checked_mul(cols) != Some(walls.len())
            || mud.len() != walls.len()
            || walls.get(start) != Some(&false)
            || goal >= walls.len()
        {
            return Err("the parts of this maze don't fit together".into());
        }
        let [start, goal] = [start, goal].map(|n| Cell::new(n / cols, n % cols));
        let maze = Maze { open: Table::from_values(cols, walls).map(|wall| !wall) };
        Ok(Marsh {
            trip: Trip { maze, start, goal },
            mud: Table::from_values(cols, mud),
        })
    }
}

/// Reads the format of chapter 3, 4 or 13, and says whether it is the rescue's.
pub fn read(text: &str) -> Result<(Marsh, bool), String> {
    let is_rescue = read::is_rescue(text)?;
    let marsh = if is_rescue {
        let trip = read::rescue_problem(text)?;
        Marsh { mud: trip.maze.table(false), trip }
    } else {
        Marsh::read(text)?
    };
    let (rows, cols) = (marsh.mud.rows(), marsh.mud.cols());
    if rows.max(cols) > MAX_SIDE {
        return Err(format!(
            "this maze is {rows} × {cols}, and the playground takes up to \
             {MAX_SIDE} cells a side"
        ));
    }
    Ok((marsh, is_rescue))
}

pub fn write(
    Marsh { trip, mud }: &Marsh,
    is_rescue: bool,
) -> Result<String, &'static str> {
    if is_rescue && mud.values().contains(&true) {
        Err("The rescue has no sign for mud. Choose the maze.")
    } else if is_rescue {
        Ok(write::rescue_problem(trip))
    } else if trip.start == trip.goal || !trip.maze.is_open(trip.goal) {
        Err("This format can't put the goal on the start or on a wall. \
             Choose the rescue.")
    } else {
        let symbol = |cell| if mud[cell] { '~' } else { trip.symbol(cell) };
        Ok(write::sheet(&trip.maze, "", symbol))
    }
}
