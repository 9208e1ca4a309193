//! What chapter 3 shows. Whatever needs the engine is in `tools/pages`.

use figures::{Board, Picture, figure};
use maze::{Trip, read};
use std::process::Command;
use testkit::{Binary, program};

testkit::snapshots![
    run,
    run_trace,
    run_cut_off,
    run_short_row,
    attempt_add,
    attempt_subtract,
    attempt_question_mark,
    sample,
    grid_as_graph
];

fn trip(text: &str) -> Trip {
    read::maze_problem(text).unwrap()
}

fn run() -> String {
    program!().transcript("listings/mazes/maze.txt")
}

fn run_trace() -> String {
    program!().transcript("listings/mazes/maze.txt --trace")
}

fn run_cut_off() -> String {
    program!().transcript("listings/mazes/cut-off.txt --trace")
}

fn run_short_row() -> String {
    program!().refusal("listings/mazes/short-row.txt")
}

fn attempt(name: &str) -> Binary {
    Binary::from_bare_rustc(
        &format!("listings/ch03-maze/attempts/{name}.rs"),
        &format!("{}/attempt-{name}", env!("CARGO_TARGET_TMPDIR")),
    )
}

/// The rest of a message changes with the version of Rust, and with the run.
fn headline(message: &[u8], start: &str) -> String {
    let message = String::from_utf8_lossy(message);
    message
        .lines()
        .find(|line| line.starts_with(start))
        .expect(&message)
        .to_string()
}

fn attempt_add() -> String {
    let built = Command::new("rustc")
        .args(["--edition", "2021", "attempts/add.rs"])
        .args(["--out-dir", env!("CARGO_TARGET_TMPDIR")])
        .output()
        .unwrap();
    headline(&built.stderr, "error[E0277]")
}

fn attempt_subtract() -> String {
    headline(&attempt("subtract").run("", "").stderr, "attempt to")
}

fn attempt_question_mark() -> String {
    attempt("question_mark").answer("")
}

fn sample() -> String {
    let board = Board::trip(&trip(mazes::MAZE));
    figure(
        "A maze of 10 rows and 10 columns. S is at row 1, column 2, and G at row 10, \
         column 9.",
        [Picture::new(&board).panel("")],
    )
}

fn grid_as_graph() -> String {
    let trip = trip(mazes::SMALL);
    let place = |n: usize| 25 + 64 * n as i32;
    let nodes = trip.maze.open_cells().map(|cell| {
        let name = format!("{},{}", cell.row + 1, cell.col + 1);
        (cell, name, (place(cell.col), place(cell.row)))
    });
    let graph =
        Board::graph(nodes, |cell| trip.maze.open_neighbours(cell).collect());
    figure(
        "A maze of 3 rows and 4 columns, and the same maze as ten circles joined by lines.",
        [
            Picture::new(&Board::trip(&trip)).panel("A maze"),
            Picture::new(&graph).panel("The same maze as a graph"),
        ],
    )
}
