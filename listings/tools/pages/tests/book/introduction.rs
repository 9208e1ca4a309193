use engine::grids;
use figures::film::{Cue, Film, Queue, Stack, after_turn};
use figures::{Board, figure};
use maze::{Cell, DIRECTIONS, Maze, Trip};

testkit::snapshots![introduction];

fn introduction() -> String {
    let maze = Maze::without_walls(9, 9);
    let trip = Trip { maze, start: Cell::new(4, 4), goal: Cell::new(0, 0) };
    let mut board = Board::maze(&trip.maze);
    board.tag(trip.start, "S");

    let bfs = grids::breadth_first(&board, &trip, DIRECTIONS);
    let bfs = Film::new(&board).breadth_first(bfs, Queue::Waiting);

    let dfs = grids::depth_first(&board, &trip, DIRECTIONS);
    let dfs = Film::new(&board).depth_first(dfs, Stack::Plain);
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
