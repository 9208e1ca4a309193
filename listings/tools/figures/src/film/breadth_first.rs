use super::camera::Film;
use super::frame::{Cue, Frame};
use crate::html::Role;
use crate::picture::Item;
use crate::replay::{Event, Replay, State};
use maze::read::counted;

/// How to draw the queue.
pub enum Queue {
    /// Only the states that are waiting.
    Waiting,
    /// The same, each with its distance under it.
    WithDistances,
    /// The whole array with its head and tail, and a note under each entry.
    /// Each turn ends with a frame in which the head moves on.
    Array(Vec<String>),
}

impl<'a, S: State> Film<'a, S> {
    /// A frame for each event of a BFS. A jump ends with each layer.
    pub fn breadth_first(
        mut self,
        mut replay: Replay<S>,
        queue: Queue,
    ) -> Vec<Frame<'a, S>> {
        let board = self.board;
        // The queue as an array, and the layer of its head.
        let (mut array, mut head, mut layer) = (Vec::new(), 0, 0);
        while let Some(event) = self.follow(&mut replay) {
            let name = board.name(event.vertex());
            match event {
                Event::Start { vertex } | Event::Discover { vertex, .. } => {
                    array.push(vertex);
                }
                Event::Finish { .. } => head += 1,
                Event::Take { cost, .. } | Event::Goal { cost, .. }
                    if cost > layer =>
                {
                    self.last().is_stop = true;
                    self.last().caption += &format!(" Layer {layer} is finished.");
                    layer = cost;
                }
                _ => {}
            }
            self.show_queue(&replay, &queue, &array, head);
            match event {
                Event::Start { .. } => {
                    // All the starts share one frame.
                    self.frames.clear();
                    self.shoot(Cue::Start, starts(name, array.len()));
                }
                Event::Take { .. } => {
                    let caption = format!(
                        "{name} has waited longest, so it is expanded next."
                    );
                    self.shoot(Cue::Take, caption);
                }
                Event::Look { vertex, from, .. } => self.skip(from, vertex),
                Event::Discover { cost, .. } => {
                    let caption = format!(
                        "{name} is new, at distance {cost}. It joins the queue."
                    );
                    self.shoot(Cue::Discover, caption);
                }
                Event::Finish { .. } if matches!(queue, Queue::Array(_)) => {
                    let caption =
                        format!("{name} is expanded. The head moves on to {head}.");
                    self.shoot(Cue::Advance, caption);
                }
                Event::Goal { cost, .. } => {
                    let steps = counted(cost as usize, "step");
                    let caption = format!(
                        "{name} is at the front, and it is the goal: {steps}."
                    );
                    self.shoot(Cue::Goal, caption);
                    return self.frames;
                }
                _ => {}
            }
        }
        self.show_queue(&replay, &queue, &array, head);
        let expanded = match head {
            0 => {
                self.shoot(
                    Cue::Start,
                    "There is no start, so nothing joins the queue.",
                );
                "Nothing is expanded".into()
            }
            1 => "The only reachable state is expanded".into(),
            2 => "Both reachable states are expanded".into(),
            _ => format!("All {head} reachable states are expanded"),
        };
        self.end(Cue::Done, format!("The queue is empty. {expanded}."))
    }

    fn show_queue(
        &mut self,
        replay: &Replay<S>,
        queue: &Queue,
        array: &[S],
        head: usize,
    ) {
        if let Queue::Array(_) = queue {
            self.strip("The array", array.iter().copied());
        }
        let items = &mut self.picture.strip.items;
        match queue {
            Queue::Waiting => {}
            Queue::WithDistances => {
                for (item, entry) in items.iter_mut().zip(replay.waiting()) {
                    item.below = entry.cost.to_string();
                }
            }
            Queue::Array(notes) => {
                for (item, note) in items.iter_mut().zip(notes) {
                    item.below.clone_from(note);
                }
                items.push(Item::new(Role::Unseen, ""));
                for (index, item) in items.iter_mut().enumerate() {
                    item.above = match (index == head, index == array.len()) {
                        (true, true) => format!("{index} head, tail"),
                        (true, false) => format!("{index} head"),
                        (false, true) => format!("{index} tail"),
                        (false, false) => index.to_string(),
                    };
                }
            }
        }
    }
}

fn starts(name: &str, count: usize) -> String {
    match count {
        1 => format!("{name} is marked with 0 and joins the queue."),
        2 => "Both starts are marked with 0 and join the queue.".into(),
        _ => format!("All {count} starts are marked with 0 and join the queue."),
    }
}
