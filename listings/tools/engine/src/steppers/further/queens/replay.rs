//! The same moments of the search, on the board and on the tree.

use super::tree::{Queens, children};
use ch18_backtracking::is_safe;
use figures::film::{Cue, Frame};
use figures::{Board, Picture, Role};
use maze::{Cell, Maze};

pub const QUEEN: &str = "Q";
pub const PRUNED: &str = "×";

pub fn attacks(queen: Cell, cell: Cell) -> bool {
    !is_safe(&Maze::without_walls(8, 8), &[queen], cell)
}

pub struct Moment<'a> {
    pub cue: Cue,
    /// Those on the board afterwards.
    queens: Queens<'a>,
    /// The square that was tried, or left.
    square: Option<Cell>,
    is_dead_end: bool,
}

/// The search's moments, or the first `wanted` if it has more.
pub fn moments<'a>(
    maze: &Maze,
    states: &'a [Vec<Cell>],
    wanted: usize,
) -> Vec<Moment<'a>> {
    let mut moments = vec![Moment::new(Cue::Start, &[], None)];
    visit(maze, states, &[], wanted, &mut moments);
    if moments.len() < wanted {
        moments.push(Moment::new(Cue::Done, &[], None));
    }
    moments.truncate(wanted);
    moments
}

fn visit<'a>(
    maze: &Maze,
    states: &'a [Vec<Cell>],
    queens: Queens<'a>,
    wanted: usize,
    moments: &mut Vec<Moment<'a>>,
) {
    let row = queens.len();
    if row == maze.rows() {
        return moments.push(Moment::new(Cue::Goal, queens, None));
    }
    let children = children(states, queens);
    for col in 0..maze.cols() {
        if moments.len() >= wanted {
            return;
        }
        let cell = Cell::new(row, col);
        if let Some(&child) = children.iter().find(|child| child[row] == cell) {
            moments.push(Moment::new(Cue::Take, child, Some(cell)));
            visit(maze, states, child, wanted, moments);
            moments.push(Moment::new(Cue::Backtrack, queens, Some(cell)));
        } else {
            let is_dead_end = children.is_empty() && col + 1 == maze.cols();
            let skip = Moment::new(Cue::Skip, queens, Some(cell));
            moments.push(Moment { is_dead_end, ..skip });
        }
    }
}

impl<'a> Moment<'a> {
    fn new(cue: Cue, queens: Queens<'a>, square: Option<Cell>) -> Moment<'a> {
        Moment { cue, queens, square, is_dead_end: false }
    }

    /// The role of the state with the first `count` queens.
    fn role(&self, count: usize) -> Role {
        match self.cue {
            Cue::Goal => Role::Path,
            Cue::Done => Role::Expanded,
            _ if count == self.queens.len() => Role::Current,
            _ => Role::Frontier,
        }
    }
}

/// `found` says how many ways there are.
pub fn on_board<'a>(
    maze: &Maze,
    board: &'a Board<Cell>,
    moments: &[Moment],
    found: &str,
) -> Vec<Frame<'a, Cell>> {
    let mut picture = Picture::new(board);
    let frame = |moment: &Moment| {
        let caption = match (moment.cue, moment.square) {
            (Cue::Start, _) => "It is empty.".into(),
            (Cue::Goal, _) => "Every row has a queen.".into(),
            (_, None) => format!("It is empty again, and {found} found."),
            (Cue::Take, Some(cell)) => {
                picture.label(cell, QUEEN);
                format!("{cell} is safe. Choose it.")
            }
            (Cue::Backtrack, Some(cell)) => {
                for c in
                    maze.open_cells().filter(|&c| c == cell || c.row > cell.row)
                {
                    picture.set(c, Role::Unseen);
                    picture.label(c, "");
                }
                picture.set(cell, Role::Expanded);
                format!("Undo: the queen leaves {cell}.")
            }
            (_, Some(cell)) if !maze.is_open(cell) => {
                format!("{cell} is reserved.")
            }
            (_, Some(cell)) => {
                picture.label(cell, PRUNED);
                let attacker = moment.queens.iter().find(|&&q| attacks(q, cell));
                format!("{} attacks {cell}.", attacker.expect("it was pruned"))
            }
        };
        for (row, &queen) in moment.queens.iter().enumerate() {
            picture.set(queen, moment.role(row + 1));
        }
        let is_stop = moment.is_dead_end || moment.cue == Cue::Goal;
        Frame { is_stop, ..Frame::new(&picture, moment.cue, caption) }
    };
    moments.iter().map(frame).collect()
}

pub fn on_tree<'a>(
    tree: &'a Board<Queens<'a>>,
    moments: &[Moment<'a>],
) -> Vec<Frame<'a, Queens<'a>>> {
    let mut picture = Picture::new(tree);
    let before = moments[..1].iter().chain(moments);
    let frame = |(moment, before): (&Moment<'a>, &Moment<'a>)| {
        let caption = match moment.cue {
            Cue::Start => "We start at the root.",
            Cue::Goal => "This leaf is a solution.",
            Cue::Done => "Every branch has been tried.",
            Cue::Take => {
                picture.arrow(before.queens, moment.queens, Role::Expanded);
                "Down to a child."
            }
            Cue::Backtrack => {
                if before.cue != Cue::Goal {
                    picture.set(before.queens, Role::Expanded);
                }
                "Back up to the parent."
            }
            _ if moment.is_dead_end => "Every branch is pruned: a dead end.",
            _ => "That branch is pruned.",
        };
        for count in 0..=moment.queens.len() {
            picture.set(&moment.queens[..count], moment.role(count));
        }
        Frame::new(&picture, moment.cue, caption.into())
    };
    moments.iter().zip(before).map(frame).collect()
}
