//! The tables that the program prints. At 40 columns, they fit a phone.

use ch07_bfs_vs_dfs::backtracking::{Pruning, backtrack};
use ch07_bfs_vs_dfs::kinds::open_room;
use ch07_bfs_vs_dfs::{breadth_first, depth_first};
use maze::{DIRECTIONS, Direction, Trip, write};

pub fn compare(trips: &[(&str, Trip)], order: [Direction; 4]) {
    println!("search   steps  expanded  peak frontier");
    for (kind, trip) in trips {
        println!("{kind}");
        for (search, report) in
            [("BFS", breadth_first(trip, order)), ("DFS", depth_first(trip, order))]
        {
            let steps =
                write::answer(report.path.map(|path| path.len() as u32 - 1));
            let (expanded, peak) = (report.expanded.len(), report.peak_frontier);
            println!("  {search}{steps:>9}{expanded:>10}{peak:>15}");
        }
    }
}

pub fn count_visits() {
    println!("             DFS visits, pruning");
    println!("                        by    by  visits");
    println!(" room  paths  never   goal  cell  by BFS");
    for side in 2..=8 {
        let room = open_room(side);
        // Past 5 x 5, walking every path takes too long for a demonstration.
        let every = (side <= 5).then(|| backtrack(&room, Pruning::Never));
        let [paths, never] = match every {
            Some(walk) => [walk.arrivals, walk.visits].map(|n| n.to_string()),
            None => ["-".into(), "-".into()],
        };
        let by_goal = backtrack(&room, Pruning::ByGoal).visits;
        let by_cell = backtrack(&room, Pruning::ByCell).visits;
        let bfs = ch05_path::search(&room, DIRECTIONS).queue.len();
        let unpruned = format!("{side} x {side}{paths:>7}{never:>7}");
        println!("{unpruned}{by_goal:>7}{by_cell:>6}{bfs:>8}");
    }
}
