//! What chapter 4 shows. Whatever needs the engine is in `tools/pages`.

use figures::{Board, Picture, figure};
use maze::{Trip, read};
use testkit::program;

testkit::snapshots![run_trace, run_blocked, run_early, sample];

fn sample_trip() -> Trip {
    read::rescue_problem(mazes::RESCUE).unwrap()
}

fn run_trace() -> String {
    program!().transcript("listings/mazes/rescue.txt --trace")
}

fn run_blocked() -> String {
    program!().transcript("listings/mazes/rescue-blocked.txt")
}

fn run_early() -> String {
    program!().transcript("listings/mazes/rescue.txt --trace --early")
}

fn sample() -> String {
    figure(
        "Five rows and four columns, with obstacles at (1,3), (3,3), (4,2) and (5,4). \
         The start is (1,1) and the goal (4,3).",
        [Picture::new(&Board::trip(&sample_trip())).panel("")],
    )
}
