use super::camera::Film;
use super::frame::{Cue, Frame};
use crate::replay::{Event, Frontier, Replay, State};

impl<'a, S: State> Film<'a, S> {
    /// A frame for each change that a priced search makes on the way to its goal. A
    /// jump ends at Dijkstra's better offers, and elsewhere as the priority rises.
    pub fn cheapest_first(mut self, mut replay: Replay<S>) -> Vec<Frame<'a, S>> {
        let (board, frontier) = (self.board, replay.frontier);
        let is_heap = matches!(frontier, Frontier::Heap);
        // The cost and the priority of the latest to be settled.
        let (mut so_far, mut priority) = (0, u64::MAX);
        self.picture.counts = vec![("expanded", 0)];
        while let Some(event) = self.follow(&mut replay) {
            if let Event::Take { vertex, cost } | Event::Goal { vertex, cost } =
                event
            {
                let total = cost + frontier.guess(vertex);
                self.last().is_stop |= !is_heap && priority < total;
                (so_far, priority) = (cost, total);
            }
            let joining = |cost| match frontier {
                Frontier::Deque if cost == so_far => {
                    (Cue::PushFront, "goes to the front")
                }
                Frontier::Deque => (Cue::Discover, "goes to the back"),
                _ => (Cue::Discover, "joins the queue"),
            };
            let (cue, news) = match event {
                Event::Start { .. } => {
                    (Cue::Start, "costs 0, and joins the queue".into())
                }
                Event::Stale { cost, .. } => (
                    Cue::Skip,
                    format!("comes out at {cost}, an old offer, and is skipped"),
                ),
                Event::Take { cost, .. } => {
                    self.picture.counts[0].1 += 1;
                    (Cue::Take, format!("comes out, and is settled at {cost}"))
                }
                Event::Discover { cost, .. } => {
                    let (cue, verb) = joining(cost);
                    (cue, format!("is offered {cost}, and {verb}"))
                }
                Event::Improve { cost, old, .. } => {
                    let (cue, verb) = joining(cost);
                    (cue, format!("drops from {old} to {cost}, and {verb}"))
                }
                Event::Goal { cost, .. } => (
                    Cue::Goal,
                    format!("comes out, and it is the goal: cost {cost}"),
                ),
                _ => continue,
            };
            self.shoot(cue, format!("{} {news}.", board.name(event.vertex())));
            self.last().is_stop = is_heap && matches!(event, Event::Improve { .. });
        }
        if self.last().cue != Cue::Goal {
            let caption =
                "The queue is empty, and the goal had no offer. There is no way.";
            self.shoot(Cue::Done, caption);
        }
        self.frames
    }
}
