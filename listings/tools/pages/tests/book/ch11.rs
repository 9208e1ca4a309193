use ch11_states::level::Level;
use ch11_states::{jugs, keys};
use engine::steppers::further::keys::{tags, with_steps};
use figures::{Board, Picture, Role, figure};
use maze::Cell;

testkit::snapshots![sample, stuck, stepper, jug_states];

fn level() -> Level {
    Level::read(mazes::KEYS).unwrap()
}

fn flat_board(level: &Level) -> Board<Cell> {
    let mut board = Board::maze(&level.trip.maze);
    for (cell, tag) in tags(level) {
        board.tag(cell, &tag);
    }
    board
}

fn sample() -> String {
    figure(
        "A door stands between the start and the goal. Its key lies in a dead end behind the start.",
        [Picture::new(&flat_board(&level())).panel("")],
    )
}

fn stuck() -> String {
    let board = flat_board(&level());
    let mut picture = Picture::new(&board);
    for (state, steps) in keys::marking_cells(&level()).order {
        let role = if state.keys[0] { Role::Current } else { Role::Expanded };
        picture.set(state.cell, role);
        picture.label(state.cell, steps);
    }
    figure(
        "The search has the key after 5 steps, but the only cell next to the key is marked.",
        [picture.panel("")],
    )
}

fn stepper() -> String {
    engine::steppers::in_page(
        "keys-stepper",
        "Two copies of the maze. The path walks to the key in the first, and from there \
         back past the start and through the door in the second.",
    )
}

fn jug_states() -> String {
    let states = (0..=jugs::SMALL)
        .flat_map(|small| (0..=jugs::BIG).map(move |big| (small, big)));
    let place =
        |(small, big): jugs::Jugs| (25 + 92 * big as i32, 28 + 70 * small as i32);
    let nodes = states.map(|s| (s, format!("{},{}", s.0, s.1), place(s)));
    let board = Board::graph(nodes, |_| Vec::new());
    let mut picture = Picture::new(&board);
    for (state, steps) in with_steps(ch11_states::layers((0, 0), jugs::moves)) {
        picture.set(state, Role::Expanded);
        picture.label(state, steps);
    }
    for state in jugs::measure(4).unwrap() {
        picture.set(state, Role::Path);
    }
    figure(
        "The 24 ways to fill the jugs, in 4 rows of 6. The 16 round the edge can be reached, \
         in up to 7 moves. The 8 in the middle can't.",
        [picture.panel("Litres in the small and big jug, and moves to get there")],
    )
}
