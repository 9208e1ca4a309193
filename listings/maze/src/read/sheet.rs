use super::lines::{Line, is_separator, lines};
use super::size::{Size, size};
use super::{Result, counted};
use crate::{Cell, Maze, Table};

/// A grid of symbols as a file gives them, before they have a meaning.
pub struct Sheet {
    pub symbols: Table<u8>,
    wall: u8,
    line_of_row: Vec<usize>,
}

impl Sheet {
    /// Reads the size and the rows. `legend` lists the symbols: the wall, the
    /// floor, then any others. A small letter outside it stands for its capital.
    pub fn read(text: &str, legend: &[u8]) -> Result<Sheet> {
        let mut lines = lines(text);
        let size = size(&mut lines)?;
        Sheet::read_rest(lines, size, legend)
    }

    /// The same, for a format that gives its size in some other way.
    pub fn read_rest<'a>(
        mut lines: impl Iterator<Item = Line<'a>>,
        size: Size,
        legend: &[u8],
    ) -> Result<Sheet> {
        let sheet = Sheet::read_rows(&mut lines, size, legend)?;
        match lines.next() {
            None => Ok(sheet),
            Some(line) => Err(format!(
                "line {} is beyond the {} announced",
                line.number,
                counted(sheet.symbols.rows(), "row")
            )),
        }
    }

    pub(super) fn read_rows<'a>(
        lines: &mut impl Iterator<Item = Line<'a>>,
        Size { line: size_line, rows, cols }: Size,
        legend: &[u8],
    ) -> Result<Sheet> {
        let mut symbols = Vec::new();
        let mut line_of_row = Vec::new();
        for line in lines.take(rows) {
            push_row(&mut symbols, line, cols, legend)?;
            line_of_row.push(line.number);
        }
        if line_of_row.len() < rows {
            return Err(format!(
                "line {} announces {}, but the input ends after {}",
                size_line,
                counted(rows, "row"),
                line_of_row.len()
            ));
        }
        let symbols = Table::from_values(cols, symbols);
        Ok(Sheet { symbols, wall: legend[0], line_of_row })
    }

    /// Every cell that holds `symbol`, in reading order.
    pub fn all(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        self.symbols.cells_with(symbol)
    }

    /// The cell that holds `symbol`, which must appear exactly once.
    pub fn only(&self, symbol: u8) -> Result<Cell> {
        let name = char::from(symbol);
        let mut cells = self.all(symbol);
        let first =
            cells.next().ok_or(format!("there is no {name} in the maze"))?;
        match cells.next() {
            None => Ok(first),
            Some(second) => Err(format!(
                "line {} has a second {name}; the first is on line {}",
                self.line_of_row[second.row], self.line_of_row[first.row]
            )),
        }
    }

    /// The maze in which everything but a wall is floor.
    pub fn into_maze(self) -> Maze {
        Maze { open: self.symbols.map(|symbol| symbol != self.wall) }
    }
}

fn push_row(
    symbols: &mut Vec<u8>,
    line: Line,
    cols: usize,
    legend: &[u8],
) -> Result<()> {
    // Most rows are bare wall and floor. `fold` never stops early, which lets the
    // compiler test many bytes at once.
    let (wall, floor) = (legend[0], legend[1]);
    let bytes = line.text.as_bytes();
    let is_bare = |ok, &byte: &u8| ok & ((byte == wall) | (byte == floor));
    if bytes.len() == cols && bytes.iter().fold(true, is_bare) {
        symbols.extend_from_slice(bytes);
        return Ok(());
    }

    let known = |c: char| u8::try_from(c).ok().filter(|byte| legend.contains(byte));
    let mut count = 0;
    for (c, column) in line.text.chars().zip(1..) {
        if is_separator(c) {
            continue;
        }
        let Some(symbol) = known(c).or_else(|| known(c.to_ascii_uppercase()))
        else {
            let allowed: Vec<_> =
                legend.iter().map(|&b| char::from(b).to_string()).collect();
            return Err(format!(
                "line {}, column {column}: the character {c:?} is not one of {}",
                line.number,
                allowed.join(" ")
            ));
        };
        count += 1;
        if count <= cols {
            symbols.push(symbol);
        }
    }
    if count != cols {
        let count = counted(count, "cell");
        return Err(format!("line {} has {count}, not {cols}", line.number));
    }
    Ok(())
}
