use super::{Cue, Frame};
use crate::{Board, Item, Picture, Role, State, Strip};

/// How to draw the stack.
#[derive(Clone, Copy, PartialEq)]
pub enum Stack {
    Calls,
    /// Each state with the number of neighbours that it has tried.
    WithCounts,
    Plain,
}

/// `order` holds the states as the search entered them, the goal included.
pub fn depth_first<'a, S: State>(
    board: &'a Board<S>,
    order: &[S],
    goal: Option<S>,
    style: Stack,
) -> Vec<Frame<'a, S>> {
    let mut picture = Picture::new(board);
    let mut frames: Vec<Frame<S>> = Vec::new();
    let mut shoot = |picture: &mut Picture<'a, S>,
                     stack: &[(S, usize)],
                     cue,
                     caption| {
        for (below, &(state, _)) in stack.iter().rev().enumerate() {
            picture.set(
                state,
                if below == 0 { Role::Current } else { Role::Frontier },
            );
        }
        picture.strip = strip(picture, stack, style);
        // The first backtrack after going deeper shows a dead end just before it.
        let mut moves = frames.iter().rev().filter(|frame| frame.cue != Cue::Skip);
        let went_deeper = moves.next().is_some_and(|frame| frame.cue == Cue::Take);
        if went_deeper
            && cue == Cue::Backtrack
            && let Some(before) = frames.last_mut()
        {
            before.is_stop = true;
            before.caption += " This is a dead end.";
        }
        frames.push(Frame::new(picture, cue, caption));
    };

    let mut stack = vec![(order[0], 0)];
    let mut entered = 1;
    picture.label(order[0], 0);
    let caption =
        format!("The search starts at {}, at depth 0.", board.name(order[0]));
    shoot(&mut picture, &stack, Cue::Start, caption);

    while let Some((state, tried)) = stack.pop() {
        let name = board.name(state);
        if Some(state) == goal {
            let steps = super::in_steps(stack.len());
            let caption =
                format!("{name} is the goal. The stack is the path: {steps}.");
            stack.push((state, tried));
            shoot(&mut picture, &stack, Cue::Goal, caption);
            return frames;
        }
        let Some(&next) = board.neighbours(state).get(tried) else {
            picture.set(state, Role::Expanded);
            let (cue, then) = match stack.last() {
                Some(&(below, _)) => {
                    (Cue::Backtrack, format!("Back to {}", board.name(below)))
                }
                None => {
                    (Cue::Done, "The stack is empty, and the search is over".into())
                }
            };
            let caption = format!("{name} has nothing left to try. {then}.");
            shoot(&mut picture, &stack, cue, caption);
            continue;
        };
        stack.push((state, tried + 1));
        let name = board.name(next);
        if picture.role(next) == Role::Unseen {
            assert!(order[entered] == next, "{name} is out of order");
            entered += 1;
            let depth = stack.len();
            stack.push((next, 0));
            picture.label(next, depth);
            picture.arrow(state, next, Role::Expanded);
            let caption =
                format!("{name} is new, so DFS goes there: depth {depth}.");
            shoot(&mut picture, &stack, Cue::Take, caption);
        } else {
            let caption = super::skipped(board, state, next);
            shoot(&mut picture, &stack, Cue::Skip, caption);
        }
    }
    assert!(entered == order.len(), "a state is listed that nothing discovered");
    frames
}

fn strip<S: State>(
    picture: &Picture<S>,
    stack: &[(S, usize)],
    style: Stack,
) -> Strip {
    let items = stack.iter().map(|&(state, tried)| {
        let item = Item::new(picture.role(state), picture.board.name(state));
        match style {
            Stack::WithCounts => item.with_below(format!("tried {tried}")),
            _ => item,
        }
    });
    let name = if style == Stack::Calls { "Call stack" } else { "Stack" };
    Strip { title: format!("{name}, top last"), items: items.collect() }
}
