//! What the steppers on mazes say and show of their frames.

use figures::Panel;
use figures::film::{Cue, Frame};
use maze::{Cell, Trip};

/// Says why a search that ran out of cells has no answer.
pub fn explain_no_way(frames: &mut [Frame<Cell>], Trip { maze, goal, .. }: &Trip) {
    if let Some(last) = frames.last_mut().filter(|last| last.cue == Cue::Done) {
        let cause =
            if maze.is_open(*goal) { "was never discovered" } else { "is a wall" };
        last.caption += &format!(" The goal, {goal}, {cause}, so there is no way.");
    }
}

/// A panel for each of the `wanted` turns that the search lasts for. `turns` has
/// the start, and then one frame for each turn.
pub fn after_turns(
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
