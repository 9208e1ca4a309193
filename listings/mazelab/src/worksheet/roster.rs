//! Reads a class list: one column or several, always under a line of headings.

use super::columns::{self, is_among, is_heading};
use crate::table::{self, Row, plain};
use maze::read::Result;

/// A spreadsheet's last row, and the rows that Canvas adds.
const NOT_STUDENTS: &str = "total pointspossible studenttest teststudent";

#[derive(Default)]
pub struct Roster {
    pub names: Vec<String>,
    /// Accounts for each filled line that is neither a student nor the headings.
    pub notes: Vec<String>,
}

/// `wanted` holds the headings that were given with `--column`, if any.
pub fn read(text: &str, wanted: &[String]) -> Result<Roster> {
    let (at, rows) = table::read(text, |cell| is_heading(cell, wanted))?;
    let headings = &rows[at];
    if let Some(row) = rows.iter().find(|row| row.runs_on) {
        return row.error(
            "a quotation mark is not closed on this line; close it, or remove it. \
             If a cell holds several lines, delete its column",
        );
    }
    let columns = columns::choose(headings, wanted)?;

    let mut roster = Roster::default();
    for row in rows.iter().filter(|row| row.line != headings.line) {
        let filled =
            |&at: &usize| row.cells.get(at).filter(|cell| !plain(cell).is_empty());
        let parts = Vec::from_iter(columns.iter().filter_map(filled).cloned());
        let name = parts.join(" ");
        if row.line < headings.line {
            roster.skip(row, "it is above the headings");
        } else if row
            .cells
            .iter()
            .skip(headings.cells.len())
            .any(|cell| !cell.is_empty())
        {
            return row.error(
                "there are more cells than headings; head each column, \
                 and put quotation marks round a name that has a comma",
            );
        } else if parts.is_empty() {
            roster.skip(row, "it has no name");
        } else if is_among(&name, NOT_STUDENTS) {
            roster.skip(row, "it is not a student");
        } else if parts.iter().all(|part| is_heading(part, wanted)) {
            return row.error("a second list of names starts here; keep just one");
        } else {
            for (at, cell) in
                columns.iter().filter_map(|at| Some((*at, filled(at)?)))
            {
                let may_be_id = !is_heading(&headings.cells[at], &[]);
                if !(is_name(cell) || may_be_id && is_id(cell)) {
                    return row.error(&format!(
                        "{cell:?} is not a name alone. Leave only words, with one space \
                         between them, and give a mark or a note a column of its own"
                    ));
                }
            }
            roster.names.push(name);
        }
    }
    Ok(roster)
}

/// Whatever stands beside a name may be private. Digits, signs and gaps give it away.
fn is_name(cell: &str) -> bool {
    // Beyond ASCII the signs are listed, as names need accents that are not letters.
    let fits = |c: char| match c {
        '-' | '.' | ',' | '\'' | '‘' | '’' => true,
        '\u{2012}'..='\u{2bff}' | '\u{ff01}'..='\u{ff20}' | '、' => false,
        _ => {
            c.is_alphabetic()
                || !(c.is_ascii() || c.is_numeric() || c.is_whitespace())
        }
    };
    let is_word = |word: &str| {
        word.split('-').all(|part| part.contains(char::is_alphabetic))
            && word.chars().all(fits)
    };
    cell.split([' ', '\u{a0}', '\u{3000}']).all(is_word)
}

/// A student's number, login or email address.
fn is_id(cell: &str) -> bool {
    cell.chars().all(|c| c.is_ascii_alphanumeric() || "@._-".contains(c))
}

impl Roster {
    fn skip(&mut self, row: &Row, reason: &str) {
        let start = row.filled().first().copied().unwrap_or_default();
        self.notes.push(format!("Skipped line {}, {start:?}: {reason}.", row.line));
    }
}
