//! The lowest cost of each cell of a maze, and the way that gives it.

use maze::{Cell, Maze, Table};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

pub type Costs = Table<Option<i64>>;

/// `step` takes a cell, its cost and a neighbour, and gives the cost there if it may be entered.
pub fn spread(
    maze: &Maze,
    starts: &[Cell],
    mut step: impl FnMut(Cell, i64, Cell) -> Option<i64>,
) -> Costs {
    let mut costs = maze.table(None);
    let mut queue =
        BinaryHeap::from_iter(starts.iter().map(|&start| Reverse((0, start))));
    while let Some(Reverse((cost, cell))) = queue.pop() {
        if costs[cell].is_none() {
            costs[cell] = Some(cost);
            let unsettled =
                maze.open_neighbours(cell).filter(|&next| costs[next].is_none());
            queue.extend(
                unsettled.filter_map(|next| {
                    Some(Reverse((step(cell, cost, next)?, next)))
                }),
            );
        }
    }
    costs
}

pub fn distances(maze: &Maze, starts: &[Cell]) -> Costs {
    spread(maze, starts, |_, steps, _| Some(steps + 1))
}

/// The cells from `end` back to a start, where each step cost 1.
pub fn walk_back(maze: &Maze, steps: &Costs, end: Cell) -> Option<Vec<Cell>> {
    let earlier = |&cell: &Cell| {
        let before = Some(steps[cell]? - 1);
        maze.open_neighbours(cell).find(|&other| steps[other] == before)
    };
    steps[end].map(|_| successors(Some(end), earlier).collect())
}
