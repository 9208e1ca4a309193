//! Asks each question of the chapter's search that answers it most cheaply.

use ch07_bfs_vs_dfs::{Report, breadth_first, depth_first};
use ch10_many_starts::{distances, downhill};
use ch14_fast::tiles::fewest_steps;
use maze::{Cell, DIRECTIONS, Trip};

/// Within this many steps of a start lie two million cells at most.
const NEAR: u32 = 1_000;

#[derive(Clone, Copy)]
pub enum Search {
    BreadthFirst,
    DepthFirst,
}

impl Search {
    /// It keeps every cell several times over, so it suits a picture or a trace.
    pub fn report(self, trip: &Trip) -> Report {
        match self {
            Search::BreadthFirst => breadth_first(trip, DIRECTIONS),
            Search::DepthFirst => depth_first(trip, DIRECTIONS),
        }
    }

    /// The report's path, which is empty if there is no way.
    pub fn path(self, trip: &Trip) -> Vec<Cell> {
        let path = match (self, fewest_steps(trip)) {
            (_, None) => None,
            (Search::DepthFirst, _) => {
                ch07_bfs_vs_dfs::search(trip, DIRECTIONS).path
            }
            (_, Some(..=NEAR)) => self.report(trip).path,
            _ => Some(downhill_path(trip)),
        };
        path.unwrap_or_default()
    }

    pub fn steps(self, trip: &Trip) -> Option<usize> {
        match self {
            Search::BreadthFirst => fewest_steps(trip).map(|steps| steps as usize),
            Search::DepthFirst => self.path(trip).len().checked_sub(1),
        }
    }
}

/// Of all the shortest paths, BFS finds the one that always takes the earliest
/// direction. So does this. It can't stop early, but it keeps no queue of parents.
fn downhill_path(Trip { maze, start, goal }: &Trip) -> Vec<Cell> {
    downhill(maze, &distances(maze, &[*goal]), *start)
}
