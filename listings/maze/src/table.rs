use crate::Cell;
use std::ops::{Index, IndexMut};

/// One value for each cell of a grid, read and written as `table[cell]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<T> {
    rows: usize,
    cols: usize,
    /// Row after row.
    values: Vec<T>,
}

impl<T> Table<T> {
    pub fn filled(rows: usize, cols: usize, value: T) -> Table<T>
    where
        T: Clone,
    {
        Table { rows, cols, values: vec![value; rows * cols] }
    }

    /// Cuts `values` into rows of `cols` each.
    pub fn from_values(cols: usize, values: Vec<T>) -> Table<T> {
        assert!(cols > 0, "a grid needs at least 1 row and 1 column");
        assert!(values.len().is_multiple_of(cols), "the last row is short");
        Table { rows: values.len() / cols, cols, values }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols;
        (0..self.rows)
            .flat_map(move |row| (0..cols).map(move |c| Cell::new(row, c)))
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Table<U> {
        let values = self.values.into_iter().map(change).collect();
        Table { rows: self.rows, cols: self.cols, values }
    }

    #[track_caller]
    fn position(&self, cell: Cell) -> usize {
        // Without this check, a column past the edge would land in the next row.
        if cell.col >= self.cols || cell.row >= self.rows {
            off_the_grid(cell);
        }
        cell.row * self.cols + cell.col
    }
}

impl Table<u8> {
    /// Every cell that holds `symbol`, in reading order.
    pub fn cells_with(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        let rows = self.values.chunks(self.cols).enumerate();
        rows.filter(move |(_, symbols)| symbols.contains(&symbol)).flat_map(
            move |(row, symbols)| {
                (0..symbols.len())
                    .filter(move |&col| symbols[col] == symbol)
                    .map(move |col| Cell::new(row, col))
            },
        )
    }
}

#[cold]
#[track_caller]
fn off_the_grid(cell: Cell) -> ! {
    panic!("{cell:?} is off the grid");
}

impl<T> Index<Cell> for Table<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.position(cell)]
    }
}

impl<T> IndexMut<Cell> for Table<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let position = self.position(cell);
        &mut self.values[position]
    }
}
