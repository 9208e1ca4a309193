//! Part I's steppers on mazes.

pub mod distances;
pub mod invariant;
mod path;
pub mod rescue;
mod rooms;
mod side_by_side;

use super::{Entry, check_size, too_large};
use figures::Panel;
use figures::film::{Cue, Frame};
use maze::{Cell, Trip};

pub const ALL: &[Entry] = &[
    distances::ENTRY,
    rescue::ENTRY,
    path::ENTRY,
    rooms::ENTRY,
    side_by_side::ENTRY,
    invariant::ENTRY,
];

/// Refuses a maze too large to read, and names the `program` that can take it.
/// Says why a search that ran out of cells has no answer.
fn explain_no_way(frames: &mut [Frame<Cell>], Trip { maze, goal, .. }: &Trip) {
    if let Some(last) = frames.last_mut().filter(|last| last.cue == Cue::Done) {
        let cause =
            if maze.is_open(*goal) { "was never discovered" } else { "is a wall" };
        last.caption += &format!(" The goal, {goal}, {cause}, so there is no way.");
    }
}

/// A panel for each of the `wanted` turns that the search lasts for. `turns` has
/// the start, and then one frame for each turn.
fn after_turns(
    turns: &[Frame<Cell>],
    wanted: &[usize],
    title: fn(usize) -> String,
) -> Vec<Panel> {
    let panel = |&turn: &usize| {
        let frame = turns.get(turn).filter(|frame| frame.cue == Cue::Take)?;
        Some(frame.picture.panel(&title(turn)))
    };
    wanted.iter().filter_map(panel).collect()
}
