use ch18_backtracking::{solutions, tree::layers};
use engine::steppers::further::queens::tree::{self, across};
use engine::steppers::further::queens::{PRUNED, QUEEN, attacks};
use figures::{Board, Picture, Role, figure};
use maze::{Cell, Maze};

testkit::snapshots![puzzle, by_hand, pruned, stepper];

fn with_queens<'a>(board: &'a Board<Cell>, queens: &[Cell]) -> Picture<'a, Cell> {
    let mut picture = Picture::new(board);
    for &queen in queens {
        picture.label(queen, QUEEN);
    }
    picture
}

/// The queens, and a cross on every other square that they attack.
fn attacked<'a>(
    maze: &Maze,
    board: &'a Board<Cell>,
    queens: &[Cell],
) -> Picture<'a, Cell> {
    let mut picture = with_queens(board, queens);
    for cell in maze.cells() {
        if queens.contains(&cell) {
            picture.set(cell, Role::Current);
        } else if queens.iter().any(|&queen| attacks(queen, cell)) {
            picture.label(cell, PRUNED);
        }
    }
    picture
}

/// No search is under way in these pictures, so there is no legend.
fn plain(picture: Picture<Cell>, title: &str) -> figures::Panel {
    figures::Panel { roles: [].into(), ..picture.panel(title) }
}

fn puzzle() -> String {
    let maze = Maze::without_walls(8, 8);
    let board = Board::maze(&maze);
    let first = &solutions(&maze)[0];
    let mut solved = with_queens(&board, first);
    first.iter().for_each(|&queen| solved.set(queen, Role::Path));
    figure(
        "A queen attacks along its row, its column and both diagonals. Eight queens \
         are safe in columns 1, 5, 8, 6, 3, 7, 2 and 4 of rows 1 to 8.",
        [
            plain(attacked(&maze, &board, &[Cell::new(3, 2)]), "What one attacks"),
            plain(solved, "Eight at peace"),
        ],
    )
}

fn by_hand() -> String {
    let maze = Maze::without_walls(4, 4);
    let (board, layers) = (Board::maze(&maze), layers(&maze));
    figure(
        "Queens on (1,1) and (2,3) attack all of row 3. Queens on (1,1), (2,4) and \
         (3,2) attack all of row 4. Queens on (1,2), (2,4), (3,1) and (4,3) are safe.",
        [(2, "Stuck in row 3"), (3, "Stuck in row 4"), (4, "A solution")].map(
            |(count, title)| {
                plain(attacked(&maze, &board, &layers[count][0]), title)
            },
        ),
    )
}

fn pruned() -> String {
    let mut safe = layers(&Maze::without_walls(4, 4)).concat();
    safe.retain(|queens| queens.first() == Some(&Cell::new(0, 0)));
    let mut states = vec![safe[0].clone()];
    for queens in &safe {
        let with = |col| [&queens[..], &[Cell::new(queens.len(), col)]].concat();
        states.extend((0..4).map(with));
    }
    // Packed more tightly than the stepper's tree, to be read on a phone.
    let mut tree = tree::board(&states, |state| {
        let x = match state {
            [_, second] => across([0, 1, 2, 5][second.col]),
            [_, second, third] => across(4 * (second.col - 2) + third.col),
            [_, _, _, fourth] => across(4 + fourth.col) - 22,
            _ => across(2),
        };
        (x, 72 * state.len() as i32 - 48)
    });
    for state in states.iter().filter(|state| !safe.contains(state)) {
        tree.tag(state, PRUNED);
    }
    let mut picture = Picture::new(&tree);
    safe.iter().for_each(|state| picture.set(state, Role::Expanded));
    figure(
        "Under a first queen in column 1, columns 3 and 4 of row 2 are safe. Under 3 \
         all is pruned. Under 4 only column 2 is safe, and under that all is pruned.",
        [figures::Panel { roles: [].into(), ..picture.panel("") }],
    )
}

fn stepper() -> String {
    engine::steppers::in_page(
        "queens-stepper",
        "The first solution, in columns 2, 4, 1 and 3, is a path from the root of a \
         tree of 17 states to one of its two deepest leaves.",
    )
}
