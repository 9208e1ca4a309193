//! What chapter 8 shows. Whatever needs the engine is in `tools/pages`.

use ch08_proof::checked_search;
use figures::{Board, Picture, Role, figure};
use maze::{Cell, Trip, read};
use testkit::program;

testkit::snapshots![run, run_certify, run_count, run_mark_late, two_bounds];

fn small() -> Trip {
    read::maze_problem(mazes::SMALL).unwrap()
}

fn run() -> String {
    program!().transcript("")
}

fn run_certify() -> String {
    program!().transcript("--certify")
}

fn run_count() -> String {
    program!().transcript("--count")
}

fn run_mark_late() -> String {
    program!().transcript("--mark-late")
}

fn two_bounds() -> String {
    let trip = small();
    let board = Board::trip(&trip);
    let distance = checked_search(&trip.maze, trip.start).distance;
    let mut table = Picture::new(&board);
    for cell in trip.maze.open_cells() {
        table.set(cell, Role::Expanded);
        table.label(cell, distance[cell].unwrap());
    }
    let downhill: Vec<Cell> = std::iter::successors(Some(trip.goal), |&cell| {
        trip.maze
            .open_neighbours(cell)
            .find(|&next| distance[next] < distance[cell])
    })
    .collect();
    let mut way_back = table.clone();
    way_back.path(&downhill);
    let mut slopes = table;
    for cell in trip.maze.open_cells() {
        for next in trip.maze.open_neighbours(cell) {
            if distance[next] > distance[cell] {
                slopes.arrow(cell, next, Role::Expanded);
            }
        }
    }
    figure(
        "On the left, no step raises the number by more than 1. On the right, smaller \
         neighbours lead from G back to S in 5 steps.",
        [
            slopes.panel("Rule 2: no step climbs more than 1"),
            way_back.panel("Rule 3: there is always a way down"),
        ],
    )
}
