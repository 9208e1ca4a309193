use engine::steppers::mazes::invariant;
use figures::{Board, figure};
use maze::{Trip, read};

testkit::snapshots![two_turns, stepper];

fn small() -> Trip {
    read::maze_problem(mazes::SMALL).unwrap()
}

fn two_turns() -> String {
    let trip = small();
    let board = Board::trip(&trip);
    let frames = invariant::turns(&board, &trip);
    figure(
        "The queue's numbers are 2, 2. One turn later they are 2, 3, and then 3, 3, 3.",
        [(3, "Two 2s wait"), (4, "One 2 has left"), (5, "Both have left")]
            .map(|(turn, title)| frames[turn].picture.panel(title)),
    )
}

fn stepper() -> String {
    engine::steppers::in_page(
        "invariant-stepper",
        "The queue's numbers after three turns in a row: 3, 3, 3; then 3, 3, 4; then 3, 4.",
    )
}
