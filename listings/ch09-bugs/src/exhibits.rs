//! Finds the tiny maze for each mistake, and prints the chapter's tables.
//! At 40 columns, they fit a phone.

use ch09_bugs::testing::{obvious_steps, smallest};
use ch09_bugs::{MISTAKES, Mistake, circulating, moves, search};
use maze::program::{fail, or_exit, unless_it_panics};
use maze::{Maze, Trip, read, write};
use std::cell;

pub fn named(id: &str) -> &'static Mistake {
    match MISTAKES.iter().find(|mistake| mistake.id == id) {
        Some(mistake) => mistake,
        None => fail(format!(
            "there is no mistake {id:?}; run with no options to list them"
        )),
    }
}

/// What the faulty solution prints. Some panic, and we report that ourselves.
fn printed(mistake: &Mistake, trip: &Trip) -> String {
    unless_it_panics(|| (mistake.solve)(trip)).unwrap_or("(a panic)".into())
}

/// What the faulty solution prints, and what it should.
fn compare(mistake: &Mistake, trip: &Trip) -> (String, String) {
    if mistake.id == "revisits" {
        // Its answers are right. The harm is in the work.
        // Each pop but the goal's asks for a cell's neighbours.
        let asked = cell::Cell::new(0);
        let moves = |maze: &Maze, cell| {
            asked.set(asked.get() + 1);
            moves::right(maze, cell)
        };
        let pops = |steps: Option<u32>| {
            format!("{} pops", asked.take() + u32::from(steps.is_some()))
        };
        return (
            pops(search::marking_late(trip, moves)),
            pops(search::right(trip, moves)),
        );
    }
    (printed(mistake, trip), mistake.right(trip))
}

fn exposing(mistake: &Mistake) -> Trip {
    let fails = |trip: &Trip| {
        let (wrong, right) = compare(mistake, trip);
        wrong != right
    };
    or_exit(smallest(fails).ok_or("no tiny maze exposes this mistake"))
}

pub fn try_all() {
    let sample = or_exit(read::rescue_problem(mazes::RESCUE));
    println!("mistake               sample  exposed by");
    for mistake in &MISTAKES {
        let passes = printed(mistake, &sample) == mistake.right(&sample);
        let verdict = if passes { "passes" } else { "fails" };
        let maze = exposing(mistake).maze;
        println!("{:<22}{verdict:<8}{} x {}", mistake.id, maze.rows(), maze.cols());
    }
}

pub fn show(mistake: &Mistake) {
    let trip = exposing(mistake);
    let (wrong, right) = compare(mistake, &trip);
    let columns = [
        format!("input\n{}", write::rescue_problem(&trip)),
        format!("wrong\n{wrong}"),
        format!("right\n{right}"),
    ];
    for row in 0..columns[0].lines().count() {
        let [input, wrong, right] =
            columns.each_ref().map(|c| c.lines().nth(row).unwrap_or(""));
        println!("{}", format!("{input:<11}{wrong:<14}{right}").trim_end());
    }
}

pub fn show_circulating() {
    let maze = |text: &str| {
        let trip = or_exit(read::maze_problem(text));
        (circulating::maze(&trip), trip)
    };
    let rescue = |text: &str| {
        let trip = or_exit(read::rescue_problem(text));
        (write::answer(circulating::rescue(&trip).map(|(steps, _)| steps)), trip)
    };
    let with_ends = |ends| rescue(&mazes::RESCUE.replace("1 1 4 3", ends));
    let mazes = vec![
        ("the sample", maze(mazes::MAZE)),
        ("one row, S.G", maze("1 3\nS.G")),
        ("sample, G walled in", maze(&mazes::MAZE.replace(".G", "#G"))),
    ];
    let rescues = vec![
        ("the sample", with_ends("1 1 4 3")),
        ("sample with 1 1 1 1", with_ends("1 1 1 1")),
        ("a single cell", rescue("1 1\n0\n1 1 1 1")),
        ("sample with 1 1 1 3", with_ends("1 1 1 3")),
    ];
    println!("{:<22}{:<10}right", "input", "prints");
    for (problem, runs) in [("the maze", mazes), ("the rescue", rescues)] {
        println!("{problem}");
        for (input, (printed, trip)) in runs {
            let right = write::answer(obvious_steps(&trip));
            println!(" {input:<21}{printed:<10}{right}");
        }
    }
}
