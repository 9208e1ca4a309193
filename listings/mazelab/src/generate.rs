//! `mazelab generate`.

use crate::output::Output;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use maze::generate::{self, Dice};
use maze::read::{Line, MAX_SIDE};
use maze::{Maze, Trip, write};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "perfect")]
    kind: Kind,
    /// Rows and columns, or one number for both
    #[arg(long, value_name = "ROWSxCOLUMNS", default_value = "11x21", value_parser = size)]
    size: (usize, usize),
    /// The same seed gives the same maze, on every computer
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "maze")]
    format: Format,
    /// Write to this file, and not to the screen
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Corridors, with one path between any two cells
    Perfect,
    /// About a quarter of the cells are walls
    Random,
    /// No walls
    Open,
    /// One winding corridor
    Snake,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Chapter 3's
    Maze,
    /// Chapter 4's
    Rescue,
}

pub(crate) fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = Line { number: 1, text }.whole_numbers().unwrap_or_default();
    let (rows, cols) = match numbers[..] {
        [side] => (side, side),
        [rows, cols] => (rows, cols),
        _ => return Err("write a size such as 11x21"),
    };
    let is_allowed = [rows, cols].iter().all(|side| (1..=MAX_SIDE).contains(side));
    is_allowed.then_some((rows, cols)).ok_or("a side may be from 1 to 5000")
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    if let Some(path) = &args.out {
        args.output.check(path)?;
    }
    let Args { size: (rows, cols), seed, .. } = args;
    let mut trip = generate::corner_to_corner(match args.kind {
        Kind::Perfect => generate::perfect(rows, cols, seed),
        Kind::Random => generate::scattered(rows, cols, 25, seed),
        Kind::Open => Maze::without_walls(rows, cols),
        Kind::Snake => generate::snake(rows, cols),
    });
    if ch14_fast::tiles::fewest_steps(&trip).is_none() {
        dig_through(&mut trip, seed);
    }
    let text = match args.format {
        Format::Rescue => write::rescue_problem(&trip),
        Format::Maze => {
            ensure!(rows * cols > 1, "S and G need two cells; use --format rescue");
            write::maze_problem(&trip)
        }
    };
    match args.out {
        Some(path) => args.output.write(&path, text),
        None => Ok(out.write_all(text.as_bytes())?),
    }
}

/// Opens a random staircase from the start to the goal.
fn dig_through(trip: &mut Trip, seed: u64) {
    let mut dice = Dice::new(seed);
    let (mut cell, goal) = (trip.start, trip.goal);
    while cell != goal {
        let (down, right) = (goal.row - cell.row, goal.col - cell.col);
        if dice.below(down + right) < down {
            cell.row += 1;
        } else {
            cell.col += 1;
        }
        trip.maze.open[cell] = true;
    }
}
