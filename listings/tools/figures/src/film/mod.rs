//! Works out every moment of a search from what the search returned. A replay
//! panics if that result is not one that the search could have produced.

mod breadth_first;
mod cheapest_first;
mod depth_first;

pub use breadth_first::{Queue, breadth_first, layer_by_layer};
pub use cheapest_first::{Frontier, cheapest_first};
pub use depth_first::{Stack, depth_first};

use crate::{Board, Picture, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Start,
    /// A state becomes the current one.
    Take,
    Discover,
    /// A free move puts a state at the front of the queue.
    PushFront,
    Skip,
    /// The head of an array moves on to the next entry.
    Advance,
    /// A look at a marked state that tells the search something.
    Meet,
    Backtrack,
    Goal,
    /// One step of walking a path back.
    Trace,
    Done,
}

#[derive(Clone)]
pub struct Frame<'a, S> {
    pub picture: Picture<'a, S>,
    pub cue: Cue,
    /// One sentence on what just happened.
    pub caption: String,
    /// Whether a stepper's jump ends here.
    pub is_stop: bool,
}

impl<'a, S: Clone> Frame<'a, S> {
    pub fn new(picture: &Picture<'a, S>, cue: Cue, caption: String) -> Self {
        Frame { picture: picture.clone(), cue, caption, is_stop: false }
    }
}

pub fn in_steps(count: usize) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

fn skipped<S: State>(board: &Board<S>, from: S, to: S) -> String {
    let (from, to) = (board.name(from), board.name(to));
    format!("{from} looks at {to}. {to} is already marked, so it is skipped.")
}

/// The picture in which `turns` states have been expanded by a BFS, the last of
/// them still current.
pub fn after_turn<'a, S: Clone>(
    frames: &[Frame<'a, S>],
    turns: usize,
) -> Picture<'a, S> {
    by_turn(frames).swap_remove(turns).picture
}

/// One frame for each turn of a BFS, showing how that turn ends.
pub fn by_turn<'a, S: Clone>(frames: &[Frame<'a, S>]) -> Vec<Frame<'a, S>> {
    let turns =
        frames.chunk_by(|_, next| matches!(next.cue, Cue::Discover | Cue::Skip));
    let merge = |turn: &[Frame<'a, S>]| {
        let (first, last) = (&turn[0], &turn[turn.len() - 1]);
        Frame { cue: first.cue, caption: first.caption.clone(), ..last.clone() }
    };
    turns.map(merge).collect()
}
