//! A grid as a program sees it, with the moves that the program makes.

use maze::{Cell, Maze};
use std::rc::Rc;

/// A row and a column counted from 0, which may lie off the grid.
pub type Place = (i64, i64);

/// Down, right, up and left. A set of these ways, or of the sides they lead to, is 4 bits.
pub const STRAIGHT: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub fn place(cell: Cell) -> Place {
    (cell.row as i64, cell.col as i64)
}

/// By which sides a step that leaves the grid comes back in.
#[derive(Clone, Copy)]
pub enum Wrap {
    /// To the other end of the same row or column: `%`, or Python's index -1.
    Around(u8),
    /// Into the next or the previous row, as in one flat array.
    Flat(u8),
}

#[derive(Clone)]
pub struct Ground {
    pub open: Rc<[bool]>,
    pub rows: i64,
    pub cols: i64,
    pub steps: Vec<Place>,
    pub wrap: Option<Wrap>,
    /// The sides whose outermost cells no step enters.
    pub closed_sides: u8,
    pub rows_share_marks: bool,
    pub is_knowable: bool,
}

impl Ground {
    pub fn new(maze: &Maze) -> Ground {
        Ground {
            open: maze.open.values().into(),
            rows: maze.rows() as i64,
            cols: maze.cols() as i64,
            steps: STRAIGHT.to_vec(),
            wrap: None,
            closed_sides: 0,
            rows_share_marks: false,
            is_knowable: true,
        }
    }

    pub fn index(&self, (row, col): Place) -> Option<usize> {
        let is_inside =
            (0..self.rows).contains(&row) && (0..self.cols).contains(&col);
        is_inside.then(|| (row * self.cols + col) as usize)
    }

    pub fn is_open(&self, place: Place) -> bool {
        self.index(place).is_some_and(|index| self.open[index])
    }

    pub fn floor(&self) -> impl Iterator<Item = Place> {
        let row = |row| (0..self.cols).map(move |col| (row, col));
        (0..self.rows).flat_map(row).filter(|&place| self.is_open(place))
    }

    /// The sides that `place` is beyond, if the grid were `margin` smaller all round.
    fn sides_crossed(&self, (row, col): Place, margin: i64) -> u8 {
        let (rows, cols) = (self.rows - margin, self.cols - margin);
        let sides = [row >= rows, col >= cols, row < margin, col < margin];
        (0..4).fold(0, |bits, n| bits | u8::from(sides[n]) << n)
    }

    /// Where each step from a place lands, on the grid or off it.
    fn targets(&self, (row, col): Place) -> impl Iterator<Item = Place> {
        self.steps.iter().map(move |&(down, right)| {
            let (row, col) = (row + down, col + right);
            let wraps = |ways: u8| self.sides_crossed((row, col), 0) & !ways == 0;
            match self.wrap {
                Some(Wrap::Around(ways)) if wraps(ways) => {
                    (row.rem_euclid(self.rows), col.rem_euclid(self.cols))
                }
                Some(Wrap::Flat(ways)) if wraps(ways) => {
                    (row + col.div_euclid(self.cols), col.rem_euclid(self.cols))
                }
                _ => (row, col),
            }
        })
    }

    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> {
        self.targets(place).filter(|&next| {
            self.is_open(next)
                && self.sides_crossed(next, 1) & self.closed_sides == 0
        })
    }

    /// Searches from `start` over the cells not yet `marked`, and gives each that it
    /// finds with its distance.
    fn spread(&self, start: Place, marked: &mut [bool]) -> Vec<(Place, i64)> {
        let mut claim = |(row, col): Place| {
            let row = if self.rows_share_marks { 0 } else { row };
            self.index((row, col))
                .is_some_and(|n| !std::mem::replace(&mut marked[n], true))
        };
        let mut queue = Vec::from_iter(claim(start).then_some((start, 0)));
        let mut head = 0;
        while let Some(&(place, steps)) = queue.get(head) {
            let found = self.neighbours(place).filter(|&next| claim(next));
            queue.extend(found.map(|next| (next, steps + 1)));
            head += 1;
        }
        queue
    }

    /// Every place that can be reached, with its distance, the nearest first.
    pub fn reached_from(&self, start: Place) -> Vec<(Place, i64)> {
        self.spread(start, &mut vec![false; self.open.len()])
    }

    pub fn room_sizes(&self) -> Vec<usize> {
        let mut marked = vec![false; self.open.len()];
        let sizes = self.floor().map(|place| self.spread(place, &mut marked).len());
        sizes.filter(|&size| size > 0).collect()
    }

    pub fn rooms(&self) -> i64 {
        self.room_sizes().len() as i64
    }

    /// The same ground, if every edge wrapped around.
    pub fn torus(&self) -> Ground {
        Ground { wrap: Some(Wrap::Around(0b1111)), ..self.clone() }
    }

    /// Whether a step from any of `places` leaves the grid.
    pub fn is_exposed(&self, mut places: impl Iterator<Item = Place>) -> bool {
        places
            .any(|place| self.targets(place).any(|next| self.index(next).is_none()))
    }
}
