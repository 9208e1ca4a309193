//! Draws the search tree.

use figures::Board;
use maze::Cell;

/// A state of the search: the queens placed so far.
pub type Queens<'a> = &'a [Cell];

pub(super) fn children<'a>(
    states: &'a [Vec<Cell>],
    parent: Queens,
) -> Vec<Queens<'a>> {
    (states.iter().map(Vec::as_slice))
        .filter(|state| state.split_last().is_some_and(|(_, rest)| rest == parent))
        .collect()
}

/// Each circle shows the column of its last queen, at the centre that `place` gives.
pub fn board(
    states: &[Vec<Cell>],
    place: impl Fn(Queens) -> (i32, i32),
) -> Board<Queens<'_>> {
    let nodes = states.iter().map(|state| {
        let column = state.last().map(|queen| (queen.col + 1).to_string());
        (state.as_slice(), column.unwrap_or("–".into()), place(state))
    });
    let mut board = Board::graph(nodes, |state| children(states, state));
    let in_row = |row| states.iter().find(|state| state.len() == row);
    for state in (1..).map_while(in_row) {
        board.note(22, place(state).1, &format!("row {}", state.len()));
    }
    board
}

/// The x of the circle in the `n`th place from the left.
pub fn across(n: usize) -> i32 {
    72 + 45 * n as i32
}

/// Gives each leaf a place of its own, and centres a state over its leaves.
/// `None` if there are too many leaves to read.
pub(super) fn over_leaves(states: &[Vec<Cell>]) -> Option<Board<Queens<'_>>> {
    let mut in_order = Vec::from_iter(states);
    in_order.sort_unstable();
    // A state's first child, if it has one, comes straight after it.
    let branches = in_order.chunk_by(|state, next| next.starts_with(state));
    let leaves: Vec<_> = branches.map(|branch| branch[branch.len() - 1]).collect();
    let place = |state: Queens| {
        let first = leaves.partition_point(|leaf| leaf.as_slice() < state);
        let under = leaves.iter().filter(|leaf| leaf.starts_with(state)).count();
        let x = (across(first) + across(first + under - 1)) / 2;
        (x, 24 + 56 * state.len() as i32)
    };
    (leaves.len() <= 8).then(|| board(states, place))
}
