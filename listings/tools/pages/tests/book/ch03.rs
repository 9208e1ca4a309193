use engine::steppers::mazes::distances::frames;
use figures::{Board, figure, widget};
use maze::{Trip, read};

testkit::snapshots![table, stepper, quiz];

fn trip(text: &str) -> Trip {
    read::maze_problem(text).unwrap()
}

fn table() -> String {
    let trip = trip(mazes::MAZE);
    let board = Board::trip(&trip);
    let picture = frames(&board, &trip).last().unwrap().picture.without_strip();
    figure(
        "Every floor cell holds its distance from S. G holds 22.",
        [picture.panel("")],
    )
}

fn stepper() -> String {
    engine::steppers::in_page(
        "maze-stepper",
        "After 8 turns the numbers fill the top left corner. After 30 they have spread \
         along several corridors at once.",
    )
}

fn quiz() -> String {
    let trip = trip("3 4\n..#G\n.S..\n#...\n");
    widget::queue_quiz("Be BFS in a maze", &frames(&Board::trip(&trip), &trip))
}
