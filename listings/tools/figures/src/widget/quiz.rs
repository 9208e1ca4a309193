//! "Be the algorithm": the reader picks each next state. Every wrong pick has
//! its reason worked out here, beside the search that makes it wrong.

use super::listing::Listing;
use super::stepper::{data, in_page};
use super::track::Track;
use crate::film::{Cue, Frame};
use crate::replay::Event;
use crate::{Picture, Role, State, figure};
use serde_json::{Map, Value, json};

/// A question, its answer, and the reason against each other state.
struct Round<'a, S> {
    frame: Frame<'a, S>,
    answer: usize,
    reasons: Vec<&'static str>,
}

const EXPANDED: &str = "is already expanded.";

/// Asks which state BFS expands next. `frames` come from its replay.
pub fn queue_quiz<S: State>(name: &str, frames: &[Frame<S>]) -> String {
    let mut rounds = Vec::new();
    let turns: Vec<usize> = (0..frames.len())
        .filter(|&n| matches!(frames[n].cue, Cue::Take | Cue::Goal))
        .collect();
    for pair in turns.windows(2) {
        let picture = &frames[pair[1] - 1].picture;
        let name = |id: usize| picture.board.spots[id].name.as_str();
        let discovered =
            frames[pair[0]..pair[1]].iter().filter_map(|it| match it.event {
                Some(Event::Discover { vertex, .. }) => {
                    Some(picture.board.name(vertex))
                }
                _ => None,
            });
        let found = Vec::from_iter(discovered);
        let found =
            if found.is_empty() { "nothing".into() } else { found.join(", then ") };
        let caption = format!("{} discovers {found}.", name(current(picture)));

        let answer = current(&frames[pair[1]].picture);
        let waiting =
            picture.strip.items.iter().filter(|item| item.role == Role::Frontier);
        let newest = waiting.map(|item| item.name.as_str()).next_back();
        let reason = |id: usize| match picture.roles[id] {
            Role::Unseen => "is not discovered yet, so it isn't in the queue.",
            Role::Frontier if Some(name(id)) == newest => {
                "is newest, which is what a stack would take. A queue takes the oldest."
            }
            Role::Frontier if picture.labels[id] != picture.labels[answer] => {
                "is in the next layer, and this layer isn't finished."
            }
            Role::Frontier => {
                "is in the right layer, but another has waited longer."
            }
            _ => EXPANDED,
        };
        let reasons = (0..picture.roles.len()).map(reason).collect();
        rounds.push(Round {
            frame: Frame::new(picture, Cue::Take, caption),
            answer,
            reasons,
        });
    }
    quiz(name, &rounds, frames)
}

/// Asks which state DFS enters next, so the reader does the backtracking.
pub fn stack_quiz<S: State>(name: &str, frames: &[Frame<S>]) -> String {
    let mut rounds = Vec::new();
    let entries: Vec<usize> = (0..frames.len())
        .filter(|&n| matches!(frames[n].cue, Cue::Start | Cue::Take))
        .collect();
    for pair in entries.windows(2) {
        let picture = &frames[pair[0]].picture;
        let board = picture.board;
        let Some(Event::Discover { vertex, from, .. }) = frames[pair[1]].event
        else {
            unreachable!("a search from one start enters only what it discovers")
        };
        let finder = board.id(from);
        let is_beside =
            |from: usize, id| board.neighbour_ids(from).any(|next| next == id);
        let mut stack = (0..picture.roles.len()).collect::<Vec<_>>();
        stack.retain(|&id| {
            matches!(picture.roles[id], Role::Frontier | Role::Current)
        });
        let reason = |id: usize| match picture.roles[id] {
            Role::Unseen if is_beside(finder, id) => {
                "is a neighbour of the right state, but another comes first in the order."
            }
            Role::Unseen if stack.iter().any(|&from| is_beside(from, id)) => {
                "is next to an older state, which is where a queue would look. \
                 A newer state still has somewhere to go."
            }
            Role::Unseen => {
                "can't be discovered yet: no state on the stack is next to it."
            }
            Role::Expanded => EXPANDED,
            _ => {
                "is already marked. DFS may backtrack to it, but which new state is next?"
            }
        };
        let caption =
            format!("The search is at {}.", board.spots[current(picture)].name);
        rounds.push(Round {
            frame: Frame::new(picture, Cue::Take, caption),
            answer: board.id(vertex),
            reasons: (0..picture.roles.len()).map(reason).collect(),
        });
    }
    quiz(name, &rounds, frames)
}

fn current<S>(picture: &Picture<S>) -> usize {
    picture
        .roles
        .iter()
        .position(|&role| role == Role::Current)
        .expect("a current state")
}

fn quiz<S: State>(name: &str, rounds: &[Round<S>], replay: &[Frame<S>]) -> String {
    let mut frames: Vec<_> =
        rounds.iter().map(|round| round.frame.clone()).collect();
    let end = &replay[replay.len() - 1].picture;
    frames.push(Frame::new(
        end,
        Cue::Done,
        "That was the last pick. The search ends.".into(),
    ));
    let mut track = Track::new("", &frames, &Listing::default());
    for (json, round) in track.frames.iter_mut().zip(rounds) {
        let mut wrong = Map::new();
        for (id, &reason) in round.reasons.iter().enumerate() {
            if id != round.answer
                && let Value::Array(ids) = wrong.entry(reason).or_insert(json!([]))
            {
                ids.push(json!(id));
            }
        }
        json["answer"] = json!(round.answer);
        json["wrong"] = Value::Object(wrong);
    }
    let first = &frames[0];
    let still = figure(&first.caption, [first.picture.without_strip().panel("")]);
    in_page("quiz", &still, &data(name, "", &[track]))
}
