use super::{Cue, Frame};
use crate::{Board, Item, Picture, Role, State, Strip};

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

/// The order of discovery, for a search that returns only its distances. Each
/// layer stands in the order in which the layer before it lists its neighbours.
pub fn layer_by_layer<S: State>(
    board: &Board<S>,
    starts: &[S],
    distance: impl Fn(S) -> Option<u32>,
) -> Vec<(S, u32)> {
    let mut listed = Vec::new();
    let mut candidates = starts.to_vec();
    for steps in 0.. {
        let before = listed.len();
        for state in candidates {
            if distance(state) == Some(steps) && !listed.contains(&(state, steps)) {
                listed.push((state, steps));
            }
        }
        if listed.len() == before {
            break;
        }
        let layer = listed[before..].iter();
        candidates =
            layer.flat_map(|&(s, _)| board.neighbours(s)).copied().collect();
    }
    listed
}

/// `discovered` holds each state with its distance, in the order of discovery.
pub fn breadth_first<'a, S: State>(
    board: &'a Board<S>,
    discovered: &[(S, u32)],
    goal: Option<S>,
    queue: Queue,
) -> Vec<Frame<'a, S>> {
    let mut picture = Picture::new(board);
    let mut frames: Vec<Frame<S>> = Vec::new();
    let mut shoot =
        |picture: &mut Picture<'a, S>, head: usize, tail, cue, caption| {
            if cue != Cue::Skip {
                picture.strip = strip(picture, &discovered[..tail], head, &queue);
            }
            // A layer has just been finished if the next begins here.
            let begins_layer = matches!(cue, Cue::Take | Cue::Goal)
                && head > 0
                && discovered[head - 1].1 < discovered[head].1;
            if begins_layer && let Some(before) = frames.last_mut() {
                before.is_stop = true;
                before.caption +=
                    &format!(" Layer {} is finished.", discovered[head - 1].1);
            }
            frames.push(Frame::new(picture, cue, caption));
        };

    let mut tail = discovered.iter().take_while(|(_, steps)| *steps == 0).count();
    for &(start, _) in &discovered[..tail] {
        picture.set(start, Role::Frontier);
        picture.label(start, 0);
    }
    let caption = match tail {
        0 => "There is no start, so nothing joins the queue.".into(),
        1 => format!(
            "{} is marked with 0 and joins the queue.",
            board.name(discovered[0].0)
        ),
        2 => "Both starts are marked with 0 and join the queue.".into(),
        _ => format!("All {tail} starts are marked with 0 and join the queue."),
    };
    shoot(&mut picture, 0, tail, Cue::Start, caption);

    for (head, &(state, steps)) in discovered.iter().enumerate() {
        assert!(head < tail, "a state is listed that nothing discovered");
        let name = board.name(state);
        picture.set(state, Role::Current);
        if Some(state) == goal {
            let steps = super::in_steps(steps as usize);
            let caption =
                format!("{name} is at the front, and it is the goal: {steps}.");
            shoot(&mut picture, head, tail, Cue::Goal, caption);
            return frames;
        }
        let caption = format!("{name} has waited longest, so it is expanded next.");
        shoot(&mut picture, head, tail, Cue::Take, caption);

        for &next in board.neighbours(state) {
            let name = board.name(next);
            if picture.role(next) != Role::Unseen {
                let caption = super::skipped(board, state, next);
                shoot(&mut picture, head, tail, Cue::Skip, caption);
                continue;
            }
            let distance = steps + 1;
            assert!(discovered[tail] == (next, distance), "{name} is out of order");
            tail += 1;
            picture.set(next, Role::Frontier);
            picture.label(next, distance);
            if !board.is_grid {
                picture.arrow(state, next, Role::Expanded);
            }
            let caption = format!(
                "{name} is new, at distance {distance}. It joins the queue."
            );
            shoot(&mut picture, head, tail, Cue::Discover, caption);
        }
        picture.set(state, Role::Expanded);
        if matches!(queue, Queue::Array(_)) {
            let next = head + 1;
            let caption =
                format!("{name} is expanded. The head moves on to {next}.");
            shoot(&mut picture, next, tail, Cue::Advance, caption);
        }
    }
    let expanded = match tail {
        0 => "Nothing is expanded".into(),
        1 => "The only reachable state is expanded".into(),
        2 => "Both reachable states are expanded".into(),
        _ => format!("All {tail} reachable states are expanded"),
    };
    let caption = format!("The queue is empty. {expanded}.");
    shoot(&mut picture, tail, tail, Cue::Done, caption);
    frames
}

fn strip<S: State>(
    picture: &Picture<S>,
    entries: &[(S, u32)],
    head: usize,
    queue: &Queue,
) -> Strip {
    let item = |state| Item::new(picture.role(state), picture.board.name(state));
    let Queue::Array(notes) = queue else {
        let waiting = entries[head..]
            .iter()
            .filter(|(s, _)| picture.role(*s) == Role::Frontier);
        let items = waiting.map(|&(state, steps)| match queue {
            Queue::WithDistances => item(state).with_below(steps),
            _ => item(state),
        });
        return Strip {
            title: "Queue, front first".into(),
            items: items.collect(),
        };
    };
    let mut items: Vec<Item> = entries
        .iter()
        .zip(notes)
        .map(|(&(s, _), note)| item(s).with_below(note))
        .collect();
    items.push(Item::new(Role::Unseen, ""));
    for (index, item) in items.iter_mut().enumerate() {
        item.above = match (index == head, index == entries.len()) {
            (true, true) => format!("{index} head, tail"),
            (true, false) => format!("{index} head"),
            (false, true) => format!("{index} tail"),
            (false, false) => index.to_string(),
        };
    }
    Strip { title: "The array".into(), items }
}
