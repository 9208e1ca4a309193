use crate::picture::Picture;
use crate::replay::Event;

/// What kind of moment a frame shows. A listing lights one line for each.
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
    /// The latest that the picture shows, if it follows a replay.
    pub event: Option<Event<S>>,
    /// One sentence on what just happened.
    pub caption: String,
    /// Whether a stepper's jump ends here.
    pub is_stop: bool,
}

impl<'a, S: Clone> Frame<'a, S> {
    pub fn new(picture: &Picture<'a, S>, cue: Cue, caption: String) -> Self {
        Frame {
            picture: picture.clone(),
            cue,
            event: None,
            caption,
            is_stop: false,
        }
    }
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
