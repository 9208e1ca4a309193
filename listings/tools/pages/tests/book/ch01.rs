use ch01_breadth_first::graph::{A, C, State, seven_letters};
use engine::graph::search::Search;
use engine::steppers::graphs::letters::SEVEN_LETTERS;
use engine::steppers::graphs::{self, Frames};
use engine::steppers::in_page;
use figures::film::after_turn;
use figures::{Board, SEVEN_LETTER_PLACES, figure, widget};

testkit::snapshots![first_turns, stepper, quiz];

fn board() -> Board<State> {
    Board::letters(&seven_letters(), &SEVEN_LETTER_PLACES)
}

fn frames(board: &Board<State>, start: State) -> Frames<'_> {
    graphs::frames(Search::Bfs, SEVEN_LETTERS, start, board)
}

fn first_turns() -> String {
    let board = board();
    let frames = frames(&board, A);
    figure(
        "Three turns. Expanding A leaves B, C in the queue. Expanding B leaves C, D, G. \
         Expanding C leaves D, G, E.",
        [(1, "1. Expand A"), (2, "2. Expand B"), (3, "3. Expand C")]
            .map(|(turn, title)| after_turn(&frames, turn).panel(title)),
    )
}

fn stepper() -> String {
    in_page(
        "bfs-stepper",
        "D is being expanded, and has discovered F. The queue holds G, E, F.",
    )
}

fn quiz() -> String {
    widget::queue_quiz("Be BFS, from C", &frames(&board(), C))
}
