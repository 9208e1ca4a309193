//! What chapter 6 shows. Whatever needs the engine is in `tools/pages`.

use ch06_flood_fill::{Paint, fill_recursive, find_rooms};
use figures::{Board, Panel, Picture, Role, figure};
use maze::{Cell, Maze, generate, read};
use testkit::{Binary, program};

testkit::snapshots![run_trace, run_overflow, plan, rooms, depths];

fn run_trace() -> String {
    program!().transcript("listings/mazes/rooms.txt --trace")
}

fn run_overflow() -> String {
    let command = "cargo run -p ch06-flood-fill --bin overflow";
    let overflow = Binary::new(env!("CARGO_BIN_EXE_overflow"), command);
    let output = overflow.run("", "");
    assert!(!output.status.success());
    // The thread's number, and the lines around this one, differ between systems.
    let crash = String::from_utf8(output.stderr).unwrap();
    let line = crash.lines().find(|line| line.contains("overflowed")).unwrap();
    let words: Vec<_> =
        line.split(' ').filter(|word| !word.starts_with('(')).collect();
    overflow.prompt("")
        + &String::from_utf8(output.stdout).unwrap()
        + &words.join(" ")
}

fn painted(title: &str, maze: &Maze, paint: &Paint) -> Panel {
    let board = Board::maze(maze);
    let mut picture = Picture::new(&board);
    for cell in maze.open_cells() {
        picture.set(cell, Role::Expanded);
        picture.label(cell, paint[cell].unwrap());
    }
    picture.panel(title)
}

fn plan() -> String {
    let board = Board::maze(&read::rooms(mazes::ROOMS).unwrap());
    figure(
        "A floor plan of 6 rows and 11 columns.",
        [Picture::new(&board).panel("")],
    )
}

fn rooms() -> String {
    let maze = read::rooms(mazes::ROOMS).unwrap();
    figure(
        "The same plan, with each floor cell numbered by its room, from 1 to 7.",
        [painted("", &maze, &find_rooms(&maze).paint)],
    )
}

fn depths() -> String {
    let mazes = [
        ("A snake", generate::snake(7, 7)),
        ("An open room", Maze::without_walls(7, 7)),
    ];
    figure(
        "Recursion reaches depth 30 in a 7 by 7 snake, and depth 48 in a 7 by 7 open room.",
        mazes.map(|(title, maze)| {
            let mut paint = maze.table(None);
            fill_recursive(&maze, Cell::new(0, 0), 0, &mut paint);
            painted(title, &maze, &paint)
        }),
    )
}
