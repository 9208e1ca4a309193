//! Asks each question of the chapter's search that answers it most cheaply.

use ch05_path::Entry;
use ch07_bfs_vs_dfs::{Report, breadth_first, depth_first};
use ch10_many_starts::{distances, downhill};
use ch14_fast::tiles::fewest_steps;
use maze::{Cell, DIRECTIONS, Maze, Trip};

/// The most that chapter 5's queue and path may take.
const MAX_BYTES: u64 = 450_000_000;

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
            (_, Some(steps)) if queue_fits(&trip.maze, steps.into()) => {
                ch05_path::path_to(&ch05_path::search(trip, DIRECTIONS))
            }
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

fn queue_fits(maze: &Maze, steps: u64) -> bool {
    let floor = maze.open.values().iter().filter(|&&is_open| is_open).count();
    // The search stays in a diamond round the start, a step wider than the path.
    let entries = (2 * (steps + 2).pow(2)).min(floor as u64);
    entries * size_of::<Entry>() as u64 + steps * size_of::<Cell>() as u64
        <= MAX_BYTES
}

/// Of all the shortest paths, BFS finds the one that always takes the earliest
/// direction. So does this. It can't stop early, but it keeps no queue of parents.
fn downhill_path(Trip { maze, start, goal }: &Trip) -> Vec<Cell> {
    downhill(maze, &distances(maze, &[*goal]), *start)
}

#[test]
fn the_walk_downhill_is_the_path_that_chapter_5_finds() {
    testkit::random::check(testkit::random::trips(12), |trip| {
        if let Some(path) = breadth_first(&trip, DIRECTIONS).path {
            assert_eq!(downhill_path(&trip), path);
        }
    });
}

#[test]
fn the_queue_is_given_up_only_for_a_far_goal_in_a_huge_maze() {
    let room = Maze::without_walls(5000, 5000);
    assert!(queue_fits(&room, 2000) && !queue_fits(&room, 9998));
}
