//! What `--trace` prints: a line for each expanded cell, with the queue or the stack.

use engine::grids;
use figures::replay::{Event, Grid};
use maze::{DIRECTIONS, Trip, write};
use std::io::{BufWriter, Result, Write};

/// A line shows only the cells that are to leave soonest, and counts the rest.
const SHOWN: usize = 8;

pub fn breadth_first(trip: &Trip, out: &mut dyn Write) -> Result<()> {
    let mut out = BufWriter::new(out);
    let grid = Grid(&trip.maze, DIRECTIONS);
    let mut replay = grids::breadth_first(&grid, trip, DIRECTIONS);
    writeln!(out, "turn  expanded  distance  queue afterwards, front first")?;
    let mut turn = 0;
    while let Some(event) = replay.next() {
        if let Event::Take { vertex, cost } = event {
            turn += 1;
            write!(out, "{turn:>4}  {vertex:<9} {cost:<9} ")?;
        } else if let Event::Finish { .. } = event {
            let front =
                write::cells(&Vec::from_iter(replay.vertices().take(SHOWN)));
            match replay.waiting().len() {
                0 => writeln!(out, "empty"),
                1..=SHOWN => writeln!(out, "{front}"),
                all => writeln!(out, "{front} and {} more", all - SHOWN),
            }?;
        }
    }
    writeln!(out)?;
    out.flush()
}

pub fn depth_first(trip: &Trip, out: &mut dyn Write) -> Result<()> {
    let mut out = BufWriter::new(out);
    let grid = Grid(&trip.maze, DIRECTIONS);
    let mut replay = grids::depth_first(&grid, trip, DIRECTIONS);
    writeln!(out, "turn  expanded  depth  stack, top last")?;
    let mut turn = 0;
    while let Some(event) = replay.next() {
        if let Event::Start { vertex } | Event::Discover { vertex, .. } = event
            && vertex != trip.goal
        {
            turn += 1;
            let stack = replay.waiting();
            let below = stack.len().saturating_sub(SHOWN);
            let top =
                Vec::from_iter(stack.range(below..).map(|entry| entry.vertex));
            let cells = match below {
                0 => write::cells(&top),
                _ => format!("{below} more, then {}", write::cells(&top)),
            };
            writeln!(out, "{turn:>4}  {vertex:<9} {:<6} {cells}", stack.len() - 1)?;
        }
    }
    writeln!(out)?;
    out.flush()
}
