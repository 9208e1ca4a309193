//! Sheets of the engine's drills, and their answers.

use super::page::{Pages, Set};
use anyhow::{Context, Error, Result};
use engine::drills::{Drill, Form, Question, Size};
use engine::graph::NamedGraph;
use figures::escape;
use maze::generate::Dice;
use std::collections::HashSet;

const STYLE: &str = concat!(
    include_str!("../../../tools/figures/figures.css"),
    include_str!("drills.css")
);
/// After this many repeats in a row, a drill has run out of graphs.
const TRIES: usize = 200;
/// How many lines for answers fit on a page that has two pictures.
const BLANKS_FOR_TWO: usize = 4;

/// No graph comes twice. Teachers keep their seeds, so the rolls must not change.
pub fn distinct(
    drills: &[Drill],
    size: Size,
    seed: u64,
    count: usize,
) -> Result<Vec<Vec<Question>>> {
    let mut dice = Dice::new(seed);
    let mut used = HashSet::new();
    let mut next = |drill: &Drill| {
        (0..TRIES)
            .map(|_| drill.question(size, dice.below(1_000_000_000) as u32))
            .find(|question| used.insert(question.text()))
            .with_context(|| {
                format!(
                    "{} has too few {} graphs for {count} students; choose another --size",
                    drill.name(),
                    size.name()
                )
            })
    };
    (0..count).map(|_| drills.iter().map(&mut next).collect()).collect()
}

/// One sheet, with each drill asked of the teacher's graph.
pub fn on(drills: &[Drill], graph: &NamedGraph) -> Result<Vec<Question>> {
    let ask = |drill: &Drill| {
        (drill.on(graph.clone()).map_err(Error::msg))
            .with_context(|| format!("{} can't be set on this graph", drill.name()))
    };
    drills.iter().map(ask).collect()
}

pub fn set(
    drills: &[Drill],
    class: &[Vec<Question>],
    is_own: bool,
    options: String,
) -> Set {
    let all = |body: &dyn Fn(&Question) -> String| {
        class.iter().map(|sheet| pages(drills, sheet, is_own, body)).collect()
    };
    Set {
        title: "Searches by hand",
        style: STYLE,
        options,
        sheets: all(&blanks),
        answers: all(&|question| answers(question, is_own)),
    }
}

/// Two tasks share a page if their blanks fit. A teacher's graph needs a whole one.
fn pages(
    drills: &[Drill],
    questions: &[Question],
    is_own: bool,
    body: &dyn Fn(&Question) -> String,
) -> Pages {
    let kind = if is_own { "own" } else { "drawn" };
    let mut pages = Pages::new();
    let mut blanks_left = 0;
    for ((drill, question), number) in drills.iter().zip(questions).zip(1..) {
        let task = format!(
            "<article class=\"{kind}\">\n<h2>{number}. {}</h2>\n<p>{}</p>\n{}</article>\n",
            escape(drill.title()),
            escape(question.prompt()),
            body(question)
        );
        let blanks = question.fields().len();
        match pages.last_mut() {
            Some(page) if !is_own && blanks <= blanks_left => {
                *page += &task;
                blanks_left = 0;
            }
            _ => {
                pages.push(task);
                blanks_left = BLANKS_FOR_TWO.saturating_sub(blanks);
            }
        }
    }
    pages
}

/// How to write the answer on paper.
fn hint(form: Form) -> &'static str {
    match form {
        Form::Sequence => "Names in order, such as X, Y, Z",
        Form::Cycle => "Names in order round it, such as X, Y, Z, or else none",
        Form::Table => "A number for each, such as X=4, Y=7",
        Form::Vertices => "Names in any order, such as X, Y, or else none",
        Form::Edges => "Edges in any order, such as X-Y, Y-Z, or else none",
        Form::Groups => "Each in brackets, such as (X, Y), (Z)",
    }
}

fn blanks(question: &Question) -> String {
    let blanks = String::from_iter(question.fields().iter().map(|field| {
        let (label, hint) = (escape(&field.label), escape(hint(field.form)));
        format!("<p class=\"blank\"><b>{label}</b> ({hint})</p>\n")
    }));
    beside_picture(question, "<div class=\"working\">Working</div>") + &blanks
}

/// A whole class's traces would fill a ream, so they print only when unfolded.
fn answers(question: &Question, is_unfolded: bool) -> String {
    let mut html = String::new();
    for (field, answer) in question.fields().iter().zip(question.answers()) {
        let (label, answer) = (escape(&field.label), escape(&answer));
        html += &format!("<p class=\"answer\">{label}: <b>{answer}</b></p>\n");
    }
    let mut rows = String::new();
    for (index, row) in question.table().iter().enumerate() {
        let tag = if index == 0 { "th" } else { "td" };
        let cells =
            row.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell)));
        rows += &format!("<tr>{}</tr>\n", String::from_iter(cells));
    }
    html += &beside_picture(question, &format!("<table>\n{rows}</table>"));
    html + &format!(
        "<details{}><summary>Step by step</summary><div class=\"trace\">{}</div></details>\n",
        if is_unfolded { " open" } else { "" },
        escape(&question.trace().join("\n"))
    )
}

fn beside_picture(question: &Question, html: &str) -> String {
    format!("<div class=\"beside\">{}\n{html}</div>\n", question.picture())
}
