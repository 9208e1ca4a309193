use super::{Cue, Frame};
use crate::{Board, Item, Picture, Role, State, Strip};
use std::collections::HashMap;

/// How a search with weights keeps its entries in order.
#[derive(Clone, Copy)]
pub enum Frontier<'a, S> {
    /// 0-1 BFS. A jump ends where the cost rises.
    Deque,
    /// Dijkstra: by cost, then state. A jump ends at a better offer.
    Heap,
    /// A*: by cost plus heuristic, then heuristic, then state. A jump ends
    /// where that total rises.
    Guided(&'a dyn Fn(S) -> u32),
}

impl<S: State + Ord> Frontier<'_, S> {
    fn rank(self, (state, cost): (S, u32)) -> (u32, u32, S) {
        let h = if let Frontier::Guided(heuristic) = self {
            heuristic(state)
        } else {
            0
        };
        (cost + h, h, state)
    }

    /// Puts `entry` in its place, and says how that happened.
    fn add(
        self,
        queue: &mut Vec<(S, u32)>,
        entry: (S, u32),
        weight: u32,
    ) -> (Cue, &'static str) {
        let (place, cue, verb) = match self {
            Frontier::Deque if weight == 0 => {
                (0, Cue::PushFront, "goes to the front")
            }
            Frontier::Deque => (queue.len(), Cue::Discover, "goes to the back"),
            _ => {
                let place =
                    queue.partition_point(|&e| self.rank(e) < self.rank(entry));
                (place, Cue::Discover, "joins the queue")
            }
        };
        queue.insert(place, entry);
        (cue, verb)
    }

    fn strip(self, board: &Board<S>, queue: &[(S, u32)]) -> Strip {
        let items = queue.iter().map(|&(state, cost)| {
            let item = Item::new(Role::Frontier, board.name(state));
            match self {
                Frontier::Guided(heuristic) => {
                    item.with_below(format!("{cost}+{}", heuristic(state)))
                }
                _ => item.with_below(cost),
            }
        });
        let title = match self {
            Frontier::Deque => "Queue, front first",
            _ => "Priority queue, next first",
        };
        Strip { title: title.into(), items: items.collect() }
    }
}

/// `settled` holds each state with its cost, in the order of settling, and ends
/// with `goal` if there is a way. `weight` is that of leaving a state.
pub fn cheapest_first<'a, S: State + Ord>(
    board: &'a Board<S>,
    settled: &[(S, u32)],
    goal: S,
    weight: impl Fn(S) -> u32,
    frontier: Frontier<S>,
) -> Vec<Frame<'a, S>> {
    let is_heap = matches!(frontier, Frontier::Heap);
    let shot = |picture: &Picture<'a, S>, queue: &[(S, u32)], cue, caption| {
        let mut frame = Frame::new(picture, cue, caption);
        frame.picture.strip = frontier.strip(board, queue);
        frame
    };
    let start = settled[0].0;
    let (mut queue, mut best) = (vec![(start, 0)], HashMap::from([(start, 0)]));
    let mut picture = Picture::new(board);
    picture.set(start, Role::Frontier);
    picture.label(start, 0);
    picture.counts = vec![("expanded", 0)];
    let caption = format!("{} costs 0, and joins the queue.", board.name(start));
    let mut frames = vec![shot(&picture, &queue, Cue::Start, caption)];

    let mut turn = 0;
    while !queue.is_empty() {
        let (state, cost) = queue.remove(0);
        let name = board.name(state);
        if best[&state] != cost {
            let caption = format!(
                "{name} comes out at {cost}, an old offer, and is skipped."
            );
            frames.push(shot(&picture, &queue, Cue::Skip, caption));
            continue;
        }
        assert!(settled[turn] == (state, cost), "{name} is out of order");
        let total = |turn: usize| frontier.rank(settled[turn]).0;
        if !is_heap && turn > 0 && total(turn - 1) < total(turn) {
            frames.last_mut().unwrap().is_stop = true;
        }
        picture.set(state, Role::Current);
        if state == goal {
            let caption =
                format!("{name} comes out, and it is the goal: cost {cost}.");
            frames.push(shot(&picture, &queue, Cue::Goal, caption));
            return frames;
        }
        turn += 1;
        picture.counts = vec![("expanded", turn)];
        let caption = format!("{name} comes out, and is settled at {cost}.");
        frames.push(shot(&picture, &queue, Cue::Take, caption));

        let offer = cost + weight(state);
        for &next in board.neighbours(state) {
            if best.get(&next).is_some_and(|&old| old <= offer) {
                continue;
            }
            let (cue, verb) =
                frontier.add(&mut queue, (next, offer), weight(state));
            picture.set(next, Role::Frontier);
            picture.label(next, offer);
            let (name, old) = (board.name(next), best.insert(next, offer));
            let caption = match old {
                Some(old) => {
                    format!("{name} drops from {old} to {offer}, and {verb}.")
                }
                None => format!("{name} is offered {offer}, and {verb}."),
            };
            let is_stop = is_heap && old.is_some();
            frames.push(Frame { is_stop, ..shot(&picture, &queue, cue, caption) });
        }
        picture.set(state, Role::Expanded);
    }
    assert!(turn == settled.len(), "a state is listed that had no offer");
    let caption = "The queue is empty, and the goal had no offer. There is no way.";
    frames.push(shot(&picture, &queue, Cue::Done, caption.into()));
    frames
}
