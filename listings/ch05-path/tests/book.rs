//! What chapter 5 shows. Whatever needs the engine is in `tools/pages`.

use ch05_path::{path_to, search};
use figures::{Board, Picture, Role, figure};
use maze::{DIRECTIONS, Direction, Trip, read};
use testkit::program;

testkit::snapshots![run, run_trace, run_draw, run_other_order, parents, two_orders];

fn sample() -> Trip {
    read::rescue_problem(mazes::RESCUE).unwrap()
}

fn run() -> String {
    program!().transcript("listings/mazes/rescue.txt")
}

fn run_trace() -> String {
    program!().transcript("listings/mazes/rescue.txt --trace")
}

fn run_draw() -> String {
    program!().transcript("listings/mazes/rescue.txt --draw")
}

fn run_other_order() -> String {
    program!().transcript("listings/mazes/rescue.txt --order RDLU")
}

fn parents() -> String {
    let trip = sample();
    let board = Board::trip(&trip);
    let queue = search(&trip, DIRECTIONS).queue;
    let mut picture = Picture::new(&board);
    for entry in &queue {
        if let Some(parent) = entry.parent {
            picture.arrow(entry.cell, queue[parent].cell, Role::Expanded);
        }
    }
    figure(
        "Each open cell has one arrow, to the cell that discovered it. \
         All arrows lead to the start.",
        [picture.panel("")],
    )
}

fn two_orders() -> String {
    let trip = sample();
    let board = Board::trip(&trip);
    let panel = |(letters, title)| {
        let mut picture = Picture::new(&board);
        let search = search(&trip, Direction::order(letters).unwrap());
        for (index, entry) in search.queue.iter().enumerate() {
            let is_done = index < search.head;
            picture.set(
                entry.cell,
                if is_done { Role::Expanded } else { Role::Frontier },
            );
        }
        picture.path(&path_to(&search).unwrap());
        picture.panel(title)
    };
    figure(
        "Trying down first gives a path through (5,1). Trying right first gives one \
         through (4,4). Both have 7 steps.",
        [("DRUL", "Down, right, up, left"), ("RDLU", "Right, down, left, up")]
            .map(panel),
    )
}
