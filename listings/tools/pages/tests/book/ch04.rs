use engine::steppers::mazes::rescue;
use figures::film::{Cue, Frame, after_turn};
use figures::{Board, figure, widget};
use maze::{Cell, Trip, read};

testkit::snapshots![array, blocked, two_tests, stepper, quiz];

fn sample_trip() -> Trip {
    read::rescue_problem(mazes::RESCUE).unwrap()
}

fn file(name: &str) -> Trip {
    let path = testkit::root().join("listings/mazes").join(name);
    read::file(&path, read::rescue_problem).unwrap()
}

/// The stills and the quiz show each turn as it ends, before the head moves on.
fn frames<'a>(board: &'a Board<Cell>, trip: &Trip) -> Vec<Frame<'a, Cell>> {
    let mut frames = rescue::frames(board, trip);
    frames.retain(|frame| frame.cue != Cue::Advance);
    frames
}

fn array() -> String {
    let trip = sample_trip();
    let board = Board::trip(&trip);
    figure(
        "Eight entries in an array. Entries 0 to 3 are expanded, the head is at entry 4, \
         entries 5 to 7 are waiting, and the tail is at 8.",
        [after_turn(&frames(&board, &trip), 5).panel("")],
    )
}

fn blocked() -> String {
    let trip = file("rescue-blocked.txt");
    let board = Board::trip(&trip);
    figure(
        "The goal is walled in. All 13 other open cells are expanded, and head equals tail.",
        [frames(&board, &trip).last().unwrap().picture.panel("")],
    )
}

fn two_tests() -> String {
    let trip = sample_trip();
    let board = Board::trip(&trip);
    let frames = frames(&board, &trip);
    let early = ch04_rescue::search_early(&trip.maze, trip.start, trip.goal);
    let discovered = after_turn(&frames, early.head + 1);
    let at_head = &frames.last().unwrap().picture;
    figure(
        "The goal has 7 when (5,3) discovers it, and still has 7 when it reaches the head.",
        [
            discovered.without_strip().panel("The goal is discovered"),
            at_head.without_strip().panel("The goal reaches the head"),
        ],
    )
}

fn stepper() -> String {
    engine::steppers::in_page(
        "rescue-stepper",
        "The array holds 16 entries, and the head is at the last: (4,3), with 7 steps.",
    )
}

fn quiz() -> String {
    let trip =
        Trip { start: Cell::new(1, 1), goal: Cell::new(2, 3), ..sample_trip() };
    widget::queue_quiz("Be the head", &frames(&Board::trip(&trip), &trip))
}
