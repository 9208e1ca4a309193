//! The events of small searches, and the refusal of what no search returned.

use figures::replay::Event::*;
use figures::replay::{Frontier, Replay};
use pretty_assertions::assert_eq;

/// A triangle, and a lone vertex.
fn lists() -> Vec<Vec<usize>> {
    vec![vec![1, 2], vec![0, 2], vec![0, 1], vec![]]
}

fn finish(hold: impl Fn(Replay<usize>) -> Replay<usize>) {
    hold(Replay::new(&lists(), Frontier::Queue, &[0])).count();
}

#[test]
fn a_queue_stops_as_its_goal_comes_out() {
    let lists = lists();
    let mut replay =
        Replay::new(&lists, Frontier::Queue, &[0]).until(1).in_order([0, 1, 2]);
    let expected = [
        Start { vertex: 0 },
        Take { vertex: 0, cost: 0 },
        Discover { vertex: 1, from: 0, cost: 1 },
        Discover { vertex: 2, from: 0, cost: 1 },
        Finish { vertex: 0 },
        Goal { vertex: 1, cost: 1 },
    ];
    assert_eq!(Vec::from_iter(&mut replay), expected);
    assert_eq!(Vec::from_iter(replay.vertices()), [2]);
}

#[test]
fn a_dive_tells_the_way_back_from_other_edges_and_scans_for_roots() {
    let lists = lists();
    let replay = Replay::new(&lists, Frontier::Calls, &[0]).scanning(0..4);
    let expected = [
        Start { vertex: 0 },
        Discover { vertex: 1, from: 0, cost: 1 },
        LookBack { vertex: 0, from: 1 },
        Discover { vertex: 2, from: 1, cost: 2 },
        Look { vertex: 0, from: 2, cost: 3, best: 0 },
        LookBack { vertex: 1, from: 2 },
        Finish { vertex: 2 },
        Finish { vertex: 1 },
        Look { vertex: 2, from: 0, cost: 1, best: 2 },
        Finish { vertex: 0 },
        Start { vertex: 3 },
        Finish { vertex: 3 },
    ];
    assert_eq!(Vec::from_iter(replay), expected);
}

#[test]
fn a_better_offer_leaves_a_stale_entry() {
    let lists = vec![vec![(1, 5), (2, 1)], vec![], vec![(1, 1_u64)]];
    let events = Vec::from_iter(Replay::new(&lists, Frontier::Heap, &[0]));
    assert!(events.contains(&Improve { vertex: 1, from: 2, cost: 2, old: 5 }));
    assert_eq!(events.last(), Some(&Stale { vertex: 1, cost: 5 }));
}

#[test]
fn a_dive_needs_no_room_to_recurse() {
    let mut line = Vec::from_iter((1..200_000_usize).map(|next| vec![next]));
    line.push(vec![]);
    assert_eq!(Replay::new(&line, Frontier::Calls, &[0]).count(), 400_000);
}

#[test]
#[should_panic(expected = "out of order")]
fn another_order_is_refused() {
    finish(|replay| replay.in_order([0, 2, 1]));
}

#[test]
#[should_panic(expected = "nothing discovered")]
fn a_vertex_that_was_never_reached_is_refused() {
    finish(|replay| replay.in_order([0, 1, 2, 3]));
}

#[test]
#[should_panic(expected = "another cost")]
fn another_cost_is_refused() {
    finish(|replay| replay.settling(vec![(0, 0), (1, 1), (2, 2)]));
}

#[test]
#[should_panic(expected = "another parent")]
fn another_parent_is_refused() {
    finish(|replay| replay.with_parents(|vertex| vertex.checked_sub(1)));
}
