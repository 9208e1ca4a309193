use super::camera::Film;
use super::frame::{Cue, Frame};
use crate::replay::{Event, Replay, State};
use maze::read::counted;

/// How to draw the stack.
#[derive(Clone, Copy, PartialEq)]
pub enum Stack {
    Calls,
    /// Each state with the number of neighbours that it has tried.
    WithCounts,
    Plain,
}

impl<'a, S: State> Film<'a, S> {
    /// A frame for each event of a DFS. A jump ends at each dead end.
    pub fn depth_first(
        mut self,
        mut replay: Replay<S>,
        style: Stack,
    ) -> Vec<Frame<'a, S>> {
        let board = self.board;
        let mut went_deeper = false;
        while let Some(event) = self.follow(&mut replay) {
            let name = board.name(event.vertex());
            let strip = &mut self.picture.strip;
            if style != Stack::Calls {
                strip.title = "Stack, top last".into();
            }
            if style == Stack::WithCounts {
                for (item, entry) in strip.items.iter_mut().zip(replay.waiting()) {
                    item.below = format!("tried {}", entry.tried);
                }
            }
            match event {
                Event::Start { .. } => {
                    let caption =
                        format!("The search starts at {name}, at depth 0.");
                    self.shoot(Cue::Start, caption);
                }
                Event::Discover { cost, .. } => {
                    let caption =
                        format!("{name} is new, so DFS goes there: depth {cost}.");
                    self.shoot(Cue::Take, caption);
                    went_deeper = true;
                }
                Event::Look { vertex, from, .. }
                | Event::LookBack { vertex, from } => {
                    self.skip(from, vertex);
                }
                Event::Finish { .. } => {
                    if std::mem::take(&mut went_deeper) {
                        self.last().is_stop = true;
                        self.last().caption += " This is a dead end.";
                    }
                    let (cue, then) = match replay.waiting().back() {
                        Some(top) => (
                            Cue::Backtrack,
                            format!("Back to {}", board.name(top.vertex)),
                        ),
                        None => (
                            Cue::Done,
                            "The stack is empty, and the search is over".into(),
                        ),
                    };
                    self.shoot(
                        cue,
                        format!("{name} has nothing left to try. {then}."),
                    );
                }
                Event::Goal { cost, .. } => {
                    let steps = counted(cost as usize, "step");
                    let caption = format!(
                        "{name} is the goal. The stack is the path: {steps}."
                    );
                    self.shoot(Cue::Goal, caption);
                }
                _ => {}
            }
        }
        self.frames
    }
}
