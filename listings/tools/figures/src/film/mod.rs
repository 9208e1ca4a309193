//! Every moment of a search as a picture and a sentence.

mod breadth_first;
mod camera;
mod cheapest_first;
mod depth_first;
mod frame;

pub use breadth_first::Queue;
pub use camera::{Column, Film, Known, headings};
pub use cheapest_first::{Frontier, cheapest_first};
pub use depth_first::{Stack, depth_first};
pub use frame::{Cue, Frame, after_turn, by_turn};

use crate::{Board, State};

pub fn in_steps(count: usize) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

fn skipped<S: State>(board: &Board<S>, from: S, to: S) -> String {
    let (from, to) = (board.name(from), board.name(to));
    format!("{from} looks at {to}. {to} is already marked, so it is skipped.")
}
