//! Finds a maze's start and goal, in its symbols or on the command line.

use maze::read::{Line, Result};
use maze::{Cell, Maze, Table, Trip};

/// The symbols of chapter 3 and of Labyrinth.
pub const DOTTED: &[u8] = b"#.SGAB";

/// The ends that were given on the command line.
#[derive(Clone, Copy, clap::Args)]
pub struct Ends {
    /// Start here, and not where the file says
    #[arg(long, value_name = "ROW,COLUMN", value_parser = cell)]
    pub from: Option<Cell>,
    /// Go here, and not where the file says
    #[arg(long, value_name = "ROW,COLUMN", value_parser = cell)]
    pub to: Option<Cell>,
}

pub fn cell(text: &str) -> Result<Cell> {
    match (Line { number: 1, text }).whole_numbers().as_deref() {
        Some(&[row, col]) if row > 0 && col > 0 => Ok(Cell::new(row - 1, col - 1)),
        _ => Err("write a row and a column, counted from 1, such as 2,5".into()),
    }
}

/// A maze with `#` for wall, that goes from `S` to `G` or from `A` to `B`.
pub fn lettered(symbols: &Table<u8>, ends: Ends) -> Result<Trip> {
    let has =
        |letters: &[u8; 2]| letters.iter().any(|l| symbols.values().contains(l));
    if has(b"SG") && has(b"AB") {
        return Err("this maze has ends of two kinds, S to G and A to B; \
                    remove one pair, or for keys and doors use ch11-states"
            .into());
    }
    marked(symbols, b'#', if has(b"AB") { *b"AB" } else { *b"SG" }, ends)
}

/// A maze in which two symbols mark the ends, unless the command line does.
pub fn marked(
    symbols: &Table<u8>,
    wall: u8,
    [start, goal]: [u8; 2],
    ends: Ends,
) -> Result<Trip> {
    let find = |symbol: u8, end: &str, option: &str| {
        let name = char::from(symbol);
        match Vec::from_iter(symbols.cells_with(symbol).take(2))[..] {
            [] => Err(format!(
                "there is no {name:?} for the {end}; add one, or give {option}"
            )),
            [cell] => Ok(cell),
            [one, two, ..] => Err(format!(
                "the {end} could be the {name:?} at {one} or the one at {two}; \
                 keep just one, or give {option}"
            )),
        }
    };
    let start = ends.from.map_or_else(|| find(start, "start", "--from"), Ok)?;
    let goal = ends.to.map_or_else(|| find(goal, "goal", "--to"), Ok)?;
    checked(
        Maze { open: symbols.clone().map(|symbol| symbol != wall) },
        start,
        goal,
    )
}

pub fn checked(maze: Maze, start: Cell, goal: Cell) -> Result<Trip> {
    let (rows, cols) = (maze.rows(), maze.cols());
    if let Some(cell) =
        [start, goal].iter().find(|c| c.row >= rows || c.col >= cols)
    {
        return Err(format!(
            "{cell} is outside this maze of {rows} rows and {cols} columns"
        ));
    } else if !maze.is_open(start) {
        return Err(format!(
            "the start {start} is not on floor; cells count from 1, row first"
        ));
    }
    Ok(Trip { maze, start, goal })
}
