use ch10_many_starts::level::Level;
use ch10_many_starts::{Field, distances, downhill, escape};
use engine::steppers::further::monsters;
use figures::{Board, Picture, Role, figure};
use maze::Cell;

testkit::snapshots![sample, stepper, arrows, race];

fn level_and_board() -> (Level, Board<Cell>) {
    let level = Level::read(mazes::ESCAPE).unwrap();
    let board = monsters::board(&level);
    (level, board)
}

fn numbered<'a>(board: &'a Board<Cell>, field: &Field) -> Picture<'a, Cell> {
    let mut picture = Picture::new(board);
    for cell in field.cells() {
        if let Some(steps) = field[cell] {
            picture.label(cell, steps);
        }
    }
    picture
}

fn sample() -> String {
    figure(
        "A maze with two monsters on the left, the runner on the right, and an exit in \
         the top wall and in the bottom wall.",
        [Picture::new(&level_and_board().1).panel("")],
    )
}

fn stepper() -> String {
    engine::steppers::in_page(
        "many-starts-stepper",
        "Numbers spread from both monsters at once, and meet in the left corridor.",
    )
}

fn arrows() -> String {
    let (level, board) = level_and_board();
    let field = distances(&level.maze, &level.monsters);
    let mut picture = numbered(&board, &field);
    for cell in level.maze.open_cells() {
        if let Some(&next) = downhill(&level.maze, &field, cell).get(1) {
            picture.arrow(cell, next, Role::Expanded);
        }
    }
    figure(
        "Each cell holds its distance from the nearest monster, and an arrow to a \
         neighbour with a smaller number. All arrows lead to a monster.",
        [picture.panel("")],
    )
}

fn race() -> String {
    let (level, board) = level_and_board();
    let runner = distances(&level.maze, &[level.runner]);
    let monster = distances(&level.maze, &level.monsters);
    let path = escape(&level).unwrap();
    let panel = |(title, field)| {
        let mut picture = numbered(&board, &field);
        picture.path(&path);
        picture.panel(title)
    };
    figure(
        "The top exit is 4 steps from the runner and 4 from a monster. The bottom exit \
         is 5 from the runner and 7 from a monster, so the runner leaves by that one.",
        [("The runner's steps", runner), ("The nearest monster's steps", monster)]
            .map(panel),
    )
}
