//! Splits a spreadsheet's text into rows of cells, and keeps where each one stands.

use csv_core::{ReadFieldResult, ReaderBuilder};
use maze::read::{self, Result};
use std::cmp::Reverse;
use std::ops::Range;

const MAX_BYTES: usize = 5_000_000;
/// A title fills fewer cells than this, and a gradebook's headings no fewer.
const WIDE: usize = 4;

#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    /// Quotation marks hold a line break, and so may have swallowed a student.
    pub runs_on: bool,
    pub cells: Vec<String>,
    /// Where each cell is in the text, with its quotation marks.
    pub places: Vec<Range<usize>>,
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }

    pub fn filled(&self) -> Vec<&str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
            .collect()
    }

    pub fn error<T>(&self, cause: &str) -> Result<T> {
        Err(format!("line {}: {cause}", self.line))
    }
}

/// The headings, and all the rows that hold something. If no row has a cell that
/// `is_heading` knows, the first wide one is given, or else the widest.
pub fn read(
    text: &str,
    is_heading: impl Fn(&str) -> bool,
) -> Result<(usize, Vec<Row>)> {
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err("the file is not plain text in UTF-8; save it as UTF-8, \
                    which a spreadsheet calls CSV UTF-8"
            .into());
    } else if text.len() > MAX_BYTES {
        return Err(
            "the file is over 5 MB; keep only the columns that are needed".into()
        );
    }
    // The right separator splits the headings most, and a title fills fewer cells.
    let rank = |row: &Row| {
        let is_headed = row.cells.iter().any(|cell| is_heading(cell));
        let width = row.filled().len();
        // The wrong separator can split what a student typed into any number of cells.
        let counted = if is_headed { width } else { width.min(WIDE) };
        (!is_headed, Reverse(counted), row.line, Reverse(width))
    };
    let with_headings = |separator| {
        let rows = split(text, separator);
        Some(((0..rows.len()).min_by_key(|&at| rank(&rows[at]))?, rows))
    };
    let tables = [b',', b';', b'\t'].into_iter().filter_map(with_headings);
    tables
        .min_by_key(|(at, rows)| rank(&rows[*at]))
        .ok_or("the file is empty".into())
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let lines = Vec::from_iter(read::all_lines(text).map(|line| offset(line.text)));
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut row) = (Vec::new(), Row::default());
    let (mut cell, mut length) = (vec![0; text.len() + 1], 0);
    let (mut start, mut at) = (0, 0);
    loop {
        let (found, read, written) =
            reader.read_field(&text.as_bytes()[at..], &mut cell[length..]);
        (at, length) = (at + read, length + written);
        let ends_row = match found {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => break,
            _ => continue,
        };
        // The reader takes empty lines before a cell, and the one byte that ends it.
        let typed = text[start..at - read.min(1)].trim_start_matches(['\r', '\n']);
        let held = String::from_utf8_lossy(&cell[..length]);
        row.runs_on |= held.contains(['\r', '\n']);
        row.cells.push(held.trim_matches(is_padding).into());
        row.places.push(offset(typed)..offset(typed) + typed.len());
        if ends_row {
            row.line = lines.partition_point(|&line| line <= row.places[0].start);
            rows.push(std::mem::take(&mut row));
        }
        (start, length) = (at, 0);
    }
    rows.retain(|row| !row.filled().is_empty() || row.runs_on);
    rows
}

/// A spreadsheet pads a list of one column with separators.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;\u{200b}\u{feff}\u{1a}".contains(c)
}

/// Text without its capitals, spaces and punctuation.
pub fn plain(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// With a decimal point, or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().replace(',', ".").parse().ok()?;
    (number.is_finite() && number.is_sign_positive()).then_some(number)
}

#[test]
fn each_cell_has_its_line_and_its_place() {
    let text = "\r\né;\"b\"\"\";\r\n\r\n\"x\ny\";;\"\"\rlast;";
    let (_, rows) = read(text, |_| false).unwrap();
    let typed = |row: &Row| {
        (row.line, Vec::from_iter(row.places.iter().map(|at| &text[at.clone()])))
    };
    assert_eq!(
        Vec::from_iter(rows.iter().map(typed)),
        [
            (2, vec!["é", "\"b\"\"\"", ""]),
            (4, vec!["\"x\ny\"", "", "\"\""]),
            (6, vec!["last", ""]),
        ]
    );
    assert_eq!(rows[0].cells, ["é", "b\"", ""]);
}
