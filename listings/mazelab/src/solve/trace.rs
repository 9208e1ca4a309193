//! What `--trace` prints: a line for each expanded cell, with the queue or the stack.

use engine::grids;
use figures::replay::{Event, Grid};
use maze::{Cell, DIRECTIONS, Trip, write};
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

pub fn depth_first(expanded: &[Cell], out: &mut dyn Write) -> Result<()> {
    let mut out = BufWriter::new(out);
    let mut stack: Vec<Cell> = Vec::new();
    writeln!(out, "turn  expanded  depth  stack, top last")?;
    for (&cell, turn) in expanded.iter().zip(1..) {
        // DFS backtracks only until it is next to an unmarked cell.
        while stack.pop_if(|top| top.direction_to(cell).is_none()).is_some() {}
        stack.push(cell);
        let cells = match stack.len().saturating_sub(SHOWN) {
            0 => write::cells(&stack),
            below => {
                format!("{below} more, then {}", write::cells(&stack[below..]))
            }
        };
        writeln!(out, "{turn:>4}  {cell:<9} {:<6} {cells}", stack.len() - 1)?;
    }
    writeln!(out)?;
    out.flush()
}
