//! Lines as people type them, and as spreadsheets save them.

use super::cells::Cells;
use super::draft::{Draft, FIRST_WORD};
use super::first_line::{self, Columns, Row};
use super::links::{self, Links};
use super::tokens::{Token, advice, content, name, tokens};
use super::{Choices, Refusal, Result};
use maze::read::{Line, MAX_EDGES};

pub const LONE_NAMES: &str = "A name alone on a line is a vertex. For an edge, put a \
    space between its ends, as in A B.";

pub fn read(text: &str, choices: &Choices) -> Result<Draft> {
    let mut reader = Reader { draft: Draft::new(choices), ..Reader::default() };
    reader.draft.edges.reserve((text.len() / 8).min(MAX_EDGES));
    reader.draft.directed = first_line::says_directed(text).then_some(true);
    let mut lines =
        content(text).skip(first_line::title_lines(text, choices)?).peekable();
    let mut top = Vec::new();
    // The first row waits until the rest shows what it is. A size may take two lines.
    while first_line::may_go_on(&top)
        && let Some(&line) = lines.peek()
        && let Some(cells) = reader.cells(line, &tokens(line.text))?
        && (top.is_empty() || cells.len() == 1)
    {
        top.push(Row { line, cells });
        lines.next();
    }
    if let Some(first) = top.first()
        && choices.header != Some(false)
        && let Some(columns) = Columns::named(&first.cells)
    {
        reader
            .draft
            .notes
            .push(format!("Line {} is a heading.", first.line.number));
        reader.columns = Some(columns);
        top.clear();
    }
    lines.try_for_each(|line| reader.line(line))?;

    if !first_line::is_header(text, &top, &mut reader.draft)? {
        let later = reader.draft.edges.len();
        top.iter().try_for_each(|row| reader.row(row.line, &row.cells))?;
        let Draft { edges, weights, .. } = &mut reader.draft;
        let added = edges.len() - later;
        edges.rotate_right(added);
        if !weights.is_empty() {
            weights.rotate_right(added);
        }
    }
    let Reader { mut draft, links, .. } = reader;
    links.finish(&mut draft)?;
    // `AB` and `12` are how a blackboard has edges.
    let has_long_name = || {
        draft.words.keys().any(|word| word.chars().count() > 1)
            || draft.declared.iter().any(|vertex| (10..FIRST_WORD).contains(vertex))
    };
    if draft.edges.is_empty() && !draft.has_lists && has_long_name() {
        draft.notes.push(LONE_NAMES.into());
    }
    Ok(draft)
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft,
    table: Option<Cells>,
    /// From a heading.
    columns: Option<Columns>,
    links: Links<'a>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: Line<'a>) -> Result<()> {
        if let Some((cells, count)) = bare_words(line.text) {
            return self.row(line, &cells[..count]);
        }
        let tokens = tokens(line.text);
        match self.cells(line, &tokens)? {
            Some(cells) => self.row(line, &cells),
            None => self.links.read(line, &tokens, &mut self.draft),
        }
    }

    /// The cells of a row of a table, or the words of a line that has no links.
    fn cells(
        &mut self,
        line: Line,
        tokens: &[Token],
    ) -> Result<Option<Vec<String>>> {
        if let Some(table) = &mut self.table
            && line.text.contains(table.delimiter)
        {
            return table.split(line).map(Some);
        }
        if links::are_in(tokens) {
            return Ok(None);
        }
        let tokens = tokens.strip_suffix(&[Token::Comma]).unwrap_or(tokens);
        let code = line.text.split(" #").next().unwrap_or_default().trim();
        let delimiters = match tokens.contains(&Token::Comma) {
            true => &[';', ','][..],
            false if self.draft.edges.is_empty() => &['\t'],
            false => &[],
        };
        let is_between = |c: &&char| code.trim_end_matches(';').contains(**c);
        match delimiters.iter().find(is_between) {
            Some(&delimiter) => {
                self.table.insert(Cells::new(delimiter)).split(line)
            }
            None => tokens
                .iter()
                .map(|token| name(line, token).map(String::from))
                .collect(),
        }
        .map(Some)
    }

    fn row(&mut self, line: Line, cells: &[impl AsRef<str>]) -> Result<()> {
        let cell = |at: usize| {
            cells.get(at).map(AsRef::as_ref).filter(|cell| !cell.is_empty())
        };
        let Columns { from, to, weight } = self.columns.unwrap_or_default();
        if cells.len() > 3
            && self.columns.is_none()
            && !self.draft.choices.no_weights
        {
            let cause = format!("{} items are too many for an edge", cells.len());
            return Err(self.draft.bad_weights(advice(line, &cause).message));
        }
        match (cell(from), cell(to)) {
            (Some(a), Some(b)) => {
                self.draft.edge_on(line, a, b, weight.and_then(cell))?
            }
            (Some(alone), None) => _ = self.draft.declare(alone),
            _ if cells.is_empty() => {}
            _ => return Err(Refusal::at(line, "this edge has no first end")),
        }
        Ok(())
    }
}

/// Millions of lines may come, so up to three plain words have a quick way.
fn bare_words(text: &str) -> Option<([&str; 3], usize)> {
    let (mut cells, mut count, mut start) = ([""; 3], 0, 0);
    // In a spreadsheet's row, a space between words may be a part of a name.
    let (mut has_letter, mut has_delimiter) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        if byte == b' ' && at == start {
            start += 1;
        } else if byte.is_ascii_digit() {
            continue;
        } else if byte.is_ascii_alphabetic() || byte == b'_' {
            has_letter = true;
        } else {
            if at == start || count == 2 || !matches!(byte, b' ' | b'\t' | b',') {
                return None;
            }
            has_delimiter |= byte != b' ';
            cells[count] = &text[start..at];
            (count, start) = (count + 1, at + 1);
        }
    }
    cells[count] = &text[start..];
    (!(has_letter && has_delimiter)).then_some((cells, count + 1))
}
