//! The formats of the problems on mazes.

use super::lines::{Line, lines};
use super::sheet::Sheet;
use super::size::size;
use super::{Result, counted};
use crate::{Cell, Maze, Trip};

/// The maze: the size, then rows of `#`, `.`, one `S` and one `G`.
pub fn maze_problem(text: &str) -> Result<Trip> {
    let sheet = Sheet::read(text, b"#.SG")?;
    let start = sheet.only(b'S')?;
    let goal = sheet.only(b'G')?;
    Ok(Trip { maze: sheet.into_maze(), start, goal })
}

/// The maze or the rescue, told apart by the symbols in the first row.
pub fn either_problem(text: &str) -> Result<Trip> {
    if is_rescue(text)? { rescue_problem(text) } else { maze_problem(text) }
}

/// Whether the first row is mostly `0` and `1`.
pub fn is_rescue(text: &str) -> Result<bool> {
    let mut lines = lines(text);
    size(&mut lines)?;
    let row = lines.next().map_or("", |row| row.text);
    let count = |symbols: &str| row.matches(|c| symbols.contains(c)).count();
    Ok(count("01") > count("#.SGsg"))
}

/// How many cells a maze in any format has, by its size.
pub(crate) fn cells(text: &str) -> Result<usize> {
    size(&mut lines(text)).map(|size| size.rows * size.cols)
}

/// Counting rooms: the size, then rows of `#` and `.`.
pub fn rooms(text: &str) -> Result<Maze> {
    Ok(Sheet::read(text, b"#.")?.into_maze())
}

/// The rescue: the size, rows of `0` and `1`, then the start and the goal.
pub fn rescue_problem(text: &str) -> Result<Trip> {
    let mut lines = lines(text);
    let size = size(&mut lines)?;
    let maze = Sheet::read_rows(&mut lines, size, b"10")?.into_maze();

    // The four numbers may be spread over several lines.
    let mut ends = Vec::new();
    for line in lines {
        let numbers = line.whole_numbers().filter(|n| ends.len() + n.len() <= 4);
        let Some(numbers) = numbers else {
            return Err(line.error(format!(
                "only the start and the goal, as four whole numbers, \
                 may follow the {} announced",
                counted(maze.rows(), "row")
            )));
        };
        ends.extend(numbers.into_iter().map(|number| (line, number)));
    }
    let [start_row, start_col, goal_row, goal_col] = ends[..] else {
        return Err(match ends.last() {
            None => "the line with the start and the goal is missing".to_string(),
            Some((line, _)) => line.error(format!(
                "the start and the goal take 4 numbers, not {}",
                ends.len()
            )),
        });
    };

    let cell = |row, col| -> Result<Cell> {
        let row = index(row, maze.rows(), "row")?;
        Ok(Cell::new(row, index(col, maze.cols(), "column")?))
    };
    let start = cell(start_row, start_col)?;
    let goal = cell(goal_row, goal_col)?;
    if !maze.is_open(start) {
        return Err(start_row.0.error(format!("the start {start} is an obstacle")));
    }
    Ok(Trip { maze, start, goal })
}

/// Turns a row or column counted from 1 into one counted from 0.
fn index((line, number): (Line, usize), size: usize, what: &str) -> Result<usize> {
    if number == 0 {
        Err(line.error(format!(
            "rows and columns count from 1, so there is no {what} 0"
        )))
    } else if number > size {
        let size = counted(size, what);
        Err(line.error(format!("there is no {what} {number} in a maze of {size}")))
    } else {
        Ok(number - 1)
    }
}
