//! The replays of the chapters' searches on mazes.

use figures::replay::{Frontier, Graph, Replay};
use maze::{Cell, Direction, Trip};

/// Chapter 5's search. `graph` is the maze, with its neighbours in `order`.
pub fn breadth_first<'a>(
    graph: &'a dyn Graph<Cell>,
    trip: &Trip,
    order: [Direction; 4],
) -> Replay<'a, Cell> {
    let queue = ch05_path::search(trip, order).queue;
    Replay::new(graph, Frontier::Queue, &[trip.start])
        .until(trip.goal)
        .in_order(queue.into_iter().map(|entry| entry.cell))
}

/// Chapter 7's search, on the same terms.
pub fn depth_first<'a>(
    graph: &'a dyn Graph<Cell>,
    trip: &Trip,
    order: [Direction; 4],
) -> Replay<'a, Cell> {
    Replay::new(graph, Frontier::Calls, &[trip.start])
        .until(trip.goal)
        .in_order(ch07_bfs_vs_dfs::search(trip, order).discovered)
}
