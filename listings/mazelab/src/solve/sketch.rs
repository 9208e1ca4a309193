//! Mazes with no size line. Pacman's and CS50's use spaces for floor.

use super::ends::{DOTTED, Ends, lettered, marked};
use maze::read::{Line, MAX_SIDE, Result, Sheet, Size};
use maze::{Cell, Maze, Table, Trip, write};

/// After the wall and the floor come the ends. Pacman walks past the rest.
const PACMAN: &str = "% P.GO1234";
const CS50: &str = "# ABSG";

pub fn read(text: &str, ends: Ends) -> Result<Trip> {
    let is_pacman = text.matches('%').count() > text.matches('#').count();
    let rows = rows(text, if is_pacman { PACMAN } else { CS50 })?;
    let margin = margin(&rows);
    let rows = Vec::from_iter(rows.iter().map(|&row| {
        let start = row.text.char_indices().nth(margin);
        Line { text: start.map_or("", |(at, _)| &row.text[at..]), ..row }
    }));
    // Without the spaces that nobody can see.
    let seen = rows.iter().map(|&row| Line { text: row.text.trim_end(), ..row });
    let seen = Vec::from_iter(seen.filter(|row| !row.text.is_empty()));
    if !is_pacman && seen.iter().any(|row| row.text.contains('.')) {
        return dotted(&seen, ends);
    }
    let is_spaced =
        |row: &Line| row.text.chars().skip(1).step_by(2).all(|c| c == ' ');
    if seen.len() > 1 && seen.iter().all(is_spaced) && seen[0].text.len() > 1 {
        let doubt = "every second character is a space, which could be floor or a gap \
                     between cells; remove the gaps, or draw a wall round the maze";
        return Err(seen[0].error(doubt.into()));
    }
    let trip = if is_pacman {
        marked(&table(&seen, PACMAN, margin)?, b'%', *b"P.", ends)?
    } else {
        cs50(&rows, &seen, margin, ends)?
    };
    if margin > 0 {
        let (without, with) = (answer(&trip), answer(&with_floor_on_left(&trip)));
        if with != without {
            return Err(seen[0].error(format!(
                "every row is indented, and the answer is {with} if that margin is floor, \
                 and {without} if not; remove it, or draw a wall beyond it"
            )));
        }
    }
    Ok(trip)
}

/// How many blanks start every row.
fn margin(rows: &[Line]) -> usize {
    let indent = |row: &Line| row.text.chars().position(|c| !c.is_whitespace());
    rows.iter().filter_map(indent).min().unwrap_or(0)
}

/// One column is enough: a wider margin gives no shorter way.
fn with_floor_on_left(Trip { maze, start, goal }: &Trip) -> Trip {
    let rows = maze.open.values().chunks(maze.cols());
    let open = rows.flat_map(|row| [&[true], row].concat()).collect();
    let moved = |cell: &Cell| Cell::new(cell.row, cell.col + 1);
    let maze = Maze { open: Table::from_values(maze.cols() + 1, open) };
    Trip { maze, start: moved(start), goal: moved(goal) }
}

fn answer(trip: &Trip) -> String {
    write::answer(ch14_fast::tiles::fewest_steps(trip))
}

/// The book's own symbols, with the size left off.
fn dotted(rows: &[Line], ends: Ends) -> Result<Trip> {
    let is_cell = |byte: &u8| DOTTED.contains(&byte.to_ascii_uppercase());
    let cols = rows[0].text.bytes().filter(is_cell).count();
    let size = Size::new(rows[0].number, rows.len(), cols)?;
    lettered(&Sheet::read_rest(rows.iter().copied(), size, DOTTED)?.symbols, ends)
}

/// No wall need run round a CS50 maze, so unseen spaces could be a way through.
fn cs50(rows: &[Line], seen: &[Line], margin: usize, ends: Ends) -> Result<Trip> {
    let trip = lettered(&table(seen, CS50, margin)?, ends)?;
    let (without, with) =
        (answer(&trip), answer(&lettered(&table(rows, CS50, margin)?, ends)?));
    if with != without {
        let width = trip.maze.cols();
        let is_doubtful = |row: &&Line| {
            row.text.trim().is_empty() || row.text.chars().count() > width
        };
        return Err(rows.iter().find(is_doubtful).unwrap_or(&rows[0]).error(format!(
            "the answer is {with} if blank lines and spaces at the ends of lines are floor, \
             and {without} if not; remove them, or draw a wall beyond them"
        )));
    }
    Ok(trip)
}

/// The lines from the first row to the last. A title above them is left out.
fn rows<'a>(text: &'a str, legend: &str) -> Result<Vec<Line<'a>>> {
    let is_title = |line: &Line| {
        let is_word = |c: &char| {
            c.is_alphanumeric() && !legend.contains(c.to_ascii_uppercase())
        };
        let letters = line.text.chars().filter(is_word).count();
        line.text.is_empty()
            || letters > line.text.matches(['#', '%']).count().max(1)
    };
    let lines =
        maze::read::all_lines(text.trim_end_matches(['\r', '\n', '\u{1a}']));
    let rows = Vec::from_iter(lines.skip_while(is_title).take(MAX_SIDE + 1));
    let first = rows.first().ok_or("there is no maze in this file")?;
    let width = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    Size::new(first.number, rows.len(), width)?;
    Ok(rows)
}

/// A short row ends in floor, since editors remove spaces there.
fn table(rows: &[Line], legend: &str, margin: usize) -> Result<Table<u8>> {
    let widths = rows.iter().map(|row| row.text.chars().count());
    let cols = widths.max().ok_or("there is no maze in this file")?;
    let mut symbols = Vec::new();
    for row in rows {
        let filled = symbols.len() + cols;
        for (c, column) in row.text.chars().zip(margin + 1..) {
            // Text copied from a web page has spaces that don't break.
            let symbol = if c == '\u{a0}' { ' ' } else { c.to_ascii_uppercase() };
            if !legend.contains(symbol) {
                return Err(format!(
                    "line {}, column {column}: the character {c:?} is not one of {legend:?}",
                    row.number
                ));
            }
            symbols.push(symbol as u8);
        }
        symbols.resize(filled, b' ');
    }
    Ok(Table::from_values(cols, symbols))
}
