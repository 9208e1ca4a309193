//! What chapter 14 shows. Whatever needs the engine is in `tools/pages`.

mod timings;

use ch14_fast::{bordered, tiles};
use figures::{Board, Picture, Role, figure};
use maze::{Maze, read};
use testkit::program;
use timings::{profile, steps_101, steps_1001, steps_4001, times, whole_program};

testkit::snapshots![
    run,
    indices,
    shifts,
    steps_101,
    steps_1001,
    steps_4001,
    profile,
    whole_program,
    times
];

fn run() -> String {
    program!().transcript("listings/mazes/maze.txt")
}

fn indices() -> String {
    let trip = read::maze_problem(mazes::SMALL).unwrap();
    let bordered::Grid { mut free, width, start, .. } = bordered::grid(&trip);
    free[start] = true;
    let walled = Maze { open: maze::Table::from_values(width, free) };
    let panel = |title, maze: &Maze| {
        let board = Board::maze(maze);
        let mut picture = Picture::new(&board);
        for (index, cell) in
            maze.cells().enumerate().filter(|&(_, c)| maze.is_open(c))
        {
            picture.label(cell, index);
        }
        picture.panel(title)
    };
    figure(
        "In a flat table of 3 rows and 4 columns, index 3 ends a row and 4 begins the next. \
         With a border the rows are 6 long, and two walls lie between 10 and 13.",
        [
            panel("Flat: 4 to a row", &trip.maze),
            panel("With a border: 6 to a row", &walled),
        ],
    )
}

fn shifts() -> String {
    let tile = Maze::without_walls(8, 8);
    let board = Board::maze(&tile);
    let cells = 1 << 19 | 1 << 39 | 1 << 49;
    let mut picture = Picture::new(&board);
    for (bit, cell) in tile.cells().enumerate() {
        picture.label(cell, bit);
        for (set, role) in
            [(cells, Role::Current), (tiles::neighbours(cells), Role::Frontier)]
        {
            if set >> bit & 1 == 1 {
                picture.set(cell, role);
            }
        }
    }
    figure(
        "The bits 0 to 63 in 8 rows. The neighbours of 19 are 11, 18, 20 and 27. Bit 39 ends \
         a row, so 40 is not its neighbour.",
        [picture.panel("")],
    )
}
