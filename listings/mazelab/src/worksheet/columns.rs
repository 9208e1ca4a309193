//! Which of a roster's columns hold the names.

use crate::table::{Row, plain};
use maze::read::Result;

const FIRST: &str =
    "first firstname firstnames givenname givennames forename forenames";
const LAST: &str = "last lastname familyname surname";
const WHOLE: &str =
    "name names fullname student students studentname pupil pupilname";

pub fn is_among(text: &str, words: &str) -> bool {
    let text = plain(text);
    words.split(' ').any(|word| word == text)
}

/// `wanted` holds the headings that were given with `--column`, if any.
pub fn is_heading(cell: &str, wanted: &[String]) -> bool {
    if wanted.is_empty() {
        [FIRST, LAST, WHOLE].iter().any(|words| is_among(cell, words))
    } else {
        !cell.is_empty()
            && wanted.iter().any(|heading| plain(heading) == plain(cell))
    }
}

/// The columns to print, in order.
pub fn choose(headings: &Row, wanted: &[String]) -> Result<Vec<usize>> {
    let find = |words: &str| {
        let cells = &headings.cells;
        let is_match =
            |&at: &usize| !cells[at].is_empty() && is_among(&cells[at], words);
        Vec::from_iter((0..cells.len()).filter(is_match))
    };
    if !wanted.is_empty() {
        let column = |heading: &String| match find(&plain(heading))[..] {
            [at] => Ok(at),
            [] => ask(headings, &format!("no column is headed {heading:?}")),
            _ => headings.error(&format!(
                "several columns are headed {heading:?}; keep just one"
            )),
        };
        return wanted.iter().map(column).collect();
    }
    // In GitHub Classroom's roster, `name` is whatever a student put in their profile.
    if let ([at], [_]) = (&find("identifier")[..], &find("githubusername")[..]) {
        return Ok(vec![*at]);
    }
    // Beside a heading such as Vorname, Name may be only the surname.
    let has_other_names = |at: usize| {
        let names = headings.cells.iter().map(|cell| plain(cell));
        let names = names
            .filter(|cell| cell.contains("name") && !cell.contains("username"));
        is_among(&headings.cells[at], "name names") && names.count() > 1
    };
    match (&find(FIRST)[..], &find(LAST)[..], &find(WHOLE)[..]) {
        (&[first], &[last], _) => Ok(vec![first, last]),
        ([], [], &[whole]) if !has_other_names(whole) => Ok(vec![whole]),
        ([], [], []) => headings.error(&format!(
            "no heading of names is among {:?}. If these are headings, choose with \
             --column. If not, put the line `Name` just above the first student, or head \
             each column, as in `Name, Mark` or `Last name, First name`",
            headings.filled()
        )),
        _ => ask(headings, "it isn't clear which columns hold the names"),
    }
}

fn ask<T>(headings: &Row, cause: &str) -> Result<T> {
    headings.error(&format!(
        "{cause}. The headings are {:?}. Choose with --column, once for each part of the name",
        headings.filled()
    ))
}
