//! What chapter 1 shows. Whatever needs the engine is in `tools/pages`.

use ch01_breadth_first::breadth_first;
use ch01_breadth_first::graph::{A, State, letter, letters, seven_letters};
use figures::{Board, Panel, Picture, SEVEN_LETTER_PLACES, figure};
use testkit::program;

testkit::snapshots![
    run,
    run_without_marks,
    run_from_g,
    graph,
    lists,
    lists_printed,
    layers
];

fn board() -> Board<State> {
    Board::letters(&seven_letters(), &SEVEN_LETTER_PLACES)
}

fn run() -> String {
    program!().transcript("")
}

fn run_without_marks() -> String {
    program!().transcript("--no-marks")
}

fn run_from_g() -> String {
    program!().transcript("--from G")
}

fn graph() -> String {
    figure(
        "Seven circles, A to G. Lines join A to B and C, B to D and G, C to G and E, \
         and D to F.",
        [Picture::new(&board()).panel("")],
    )
}

fn lists() -> String {
    let board = board();
    let mut picture = Picture::new(&board);
    let mut rows = String::new();
    for (state, list) in seven_letters().into_iter().enumerate() {
        picture.label(state, state);
        let (name, numbers) = (letter(state), format!("{list:?}"));
        rows +=
            &format!("\ngraph[{state}] = {numbers:<10} {name}: {}", letters(list));
    }
    let html =
        format!("<pre style=\"text-align:left\">{}</pre>", rows.trim_start());
    let title = "Its adjacency list".to_string();
    figure(
        "A to G are numbered 0 to 6. List 0 holds 1 and 2, because A is joined to B \
         and C. List 1 holds 0, 3 and 6, because B is joined to A, D and G. And so on.",
        [picture.panel("The graph"), Panel { title, html, roles: [].into() }],
    )
}

fn lists_printed() -> String {
    format!("{:?}", seven_letters())
}

fn layers() -> String {
    let mut board = board();
    let distance = breadth_first(&seven_letters(), A).distance;
    let mut rows: Vec<_> =
        SEVEN_LETTER_PLACES.iter().map(|p| p.1).zip(distance.clone()).collect();
    rows.sort();
    rows.dedup();
    for (y, steps) in rows {
        board.note(360, y, &format!("layer {}", steps.unwrap()));
    }
    let mut picture = Picture::new(&board);
    for (state, steps) in distance.iter().enumerate() {
        picture.label(state, steps.unwrap());
    }
    figure(
        "Layer 0 is A. Layer 1 is B and C. Layer 2 is D, G and E. Layer 3 is F.",
        [picture.panel("")],
    )
}
