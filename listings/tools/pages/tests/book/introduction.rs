use ch07_bfs_vs_dfs::depth_first;
use figures::film::{self, Cue, Queue, Stack, after_turn};
use figures::{Board, figure};
use maze::{Cell, DIRECTIONS, Maze, Trip};

testkit::snapshots![introduction];

fn introduction() -> String {
    let maze = Maze::without_walls(9, 9);
    let trip = Trip { maze, start: Cell::new(4, 4), goal: Cell::new(0, 0) };
    let mut board = Board::maze(&trip.maze);
    board.tag(trip.start, "S");

    let mut found: Vec<(Cell, u32)> = Vec::new();
    for entry in ch05_path::search(&trip, DIRECTIONS).queue {
        found.push((entry.cell, entry.parent.map_or(0, |at| found[at].1 + 1)));
    }
    let bfs = film::breadth_first(&board, &found, Some(trip.goal), Queue::Waiting);

    let mut order = depth_first(&trip, DIRECTIONS).expanded;
    order.push(trip.goal);
    let dfs = film::depth_first(&board, &order, Some(trip.goal), Stack::Plain);
    let dfs = dfs.iter().filter(|frame| frame.cue == Cue::Take).nth(23);
    figure(
        "From the middle of a room, BFS has covered a diamond around the start. \
         DFS has followed one long winding line.",
        [
            after_turn(&bfs, 13).without_strip().panel("Breadth-first"),
            dfs.unwrap().picture.without_strip().panel("Depth-first"),
        ],
    )
}
