//! A finished search, as a table, as JSON, as a trace and as a stepper.

use super::found::{Field, Film, Found};
use super::kind::Search;
use super::task::{Neighbours, Task};
use crate::graph::{NamedGraph, layout};
use figures::film::{Cue, Frame, headings};
use figures::widget::Stepper;
use figures::{Board, Item};
use std::io::{self, Write};

/// The largest graph that can be shown move by move.
pub struct Limit {
    pub vertices: usize,
    pub edges: usize,
    what: &'static str,
}

pub const STEPPER_LIMIT: Limit =
    Limit { vertices: 40, edges: 120, what: "a picture" };
pub const TRACE_LIMIT: Limit =
    Limit { vertices: 200, edges: 1000, what: "a trace" };

impl Limit {
    pub fn check(&self, graph: &NamedGraph) -> Result<(), String> {
        let sizes = [
            (graph.list.vertices, self.vertices, "vertices"),
            (graph.list.edges.len(), self.edges, "edges"),
        ];
        match sizes.into_iter().find(|(size, most, _)| size > most) {
            Some((size, most, things)) => Err(format!(
                "{} has room for {most} {things}, and this graph has {size}",
                self.what
            )),
            None => Ok(()),
        }
    }
}

pub struct Report<'g> {
    pub(crate) search: Search,
    pub(super) task: Task<'g>,
    pub(super) found: Box<dyn Found + 'g>,
}

impl Report<'_> {
    /// The headings, and then a row for each vertex.
    pub fn table(&self) -> impl Iterator<Item = Vec<String>> {
        let rows = self.task.vertices().map(|vertex| {
            let mut row = self.found.row(vertex);
            row.insert(0, self.task.name(vertex).into());
            row
        });
        [headings(self.found.columns())].into_iter().chain(rows)
    }

    /// The table as text, with its columns lined up.
    pub fn table_lines(&self) -> impl Iterator<Item = String> {
        // The last column needs no padding.
        let mut widths = vec![0; self.found.columns().len()];
        for row in self.table() {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.chars().count().max(*width);
            }
        }
        self.table().map(move |row| {
            let mut line = String::new();
            for (cell, width) in row.iter().zip(&widths) {
                line += cell;
                line.extend(std::iter::repeat_n(
                    ' ',
                    width + 2 - cell.chars().count(),
                ));
            }
            line + &row[widths.len()]
        })
    }

    /// One sentence.
    pub fn conclusion(&self) -> String {
        self.found.conclusion()
    }

    /// Writes one JSON object, in many small pieces, so `out` should be buffered.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let graph = self.task.graph;
        write!(
            out,
            "{{\"search\":\"{}\",\"vertices\":{},\"edges\":{},\"directed\":{}",
            self.search.name(),
            graph.list.vertices,
            graph.list.edges.len(),
            graph.is_directed
        )?;
        if self.search.has_start() {
            out.write_all(b",\"start\":")?;
            serde_json::to_writer(&mut *out, &graph.name(self.task.options.start))?;
        }
        let comma = |index| if index == 0 { &b""[..] } else { b"," };
        type Entry<'e> = &'e dyn Fn(&mut dyn Write, usize) -> io::Result<()>;
        let by_name = |out: &mut dyn Write, entry: Entry| {
            out.write_all(b"{")?;
            for vertex in self.task.vertices() {
                out.write_all(comma(vertex))?;
                serde_json::to_writer(&mut *out, &graph.name(vertex))?;
                out.write_all(b":")?;
                entry(out, vertex)?;
            }
            out.write_all(b"}")
        };
        for (key, field) in self.found.fields() {
            write!(out, ",\n\"{key}\":")?;
            match field {
                Field::One(value) => serde_json::to_writer(&mut *out, &value)?,
                Field::ByName(value) => by_name(out, &|out, vertex| {
                    Ok(serde_json::to_writer(out, &value(vertex))?)
                })?,
                Field::Digits(digits) => by_name(out, &|out, vertex| {
                    out.write_all(digits(vertex).as_bytes())
                })?,
                Field::List(values) => {
                    out.write_all(b"[")?;
                    for (index, value) in values.enumerate() {
                        out.write_all(comma(index))?;
                        serde_json::to_writer(&mut *out, &value)?;
                    }
                    out.write_all(b"]")?;
                }
            }
        }
        out.write_all(b"}\n")
    }

    /// What happens in each turn, and the queue or stack that the turn leaves.
    pub fn trace(&self) -> Result<Vec<String>, String> {
        TRACE_LIMIT.check(self.task.graph)?;
        let lists = self.task.lists();
        let unplaced =
            self.task.vertices().map(|v| (v, self.task.name(v).into(), (0, 0)));
        let board = Board::graph(unplaced, |vertex| lists[vertex].clone());

        let mut lines = Vec::new();
        let frames = self.frames(&board);
        for turn in frames.chunk_by(|_, next| {
            matches!(next.cue, Cue::Discover | Cue::Skip | Cue::Meet)
        }) {
            lines.push(turn[0].caption.clone());
            lines.extend(
                turn[1..].iter().map(|frame| format!("  {}", frame.caption)),
            );
            let strip = &turn[turn.len() - 1].picture.strip;
            let items = strip.items.iter().map(|Item { name, below, .. }| {
                if below.is_empty() {
                    name.clone()
                } else {
                    format!("{name} at {below}")
                }
            });
            let items = Vec::from_iter(items).join(", ");
            let items = if items.is_empty() { "(empty)" } else { &items };
            lines.push(format!("  {}: {items}", strip.title));
        }
        Ok(lines)
    }

    /// The graph drawn at `places`, or else wherever suits this search.
    pub fn board(
        &self,
        places: Option<&[(i32, i32)]>,
    ) -> Result<Board<usize>, String> {
        let Task { graph, options } = self.task;
        STEPPER_LIMIT.check(graph)?;
        let layers_from = (self.search == Search::Bfs).then_some(options.start);
        // A board takes its order of neighbours from the order of the edges.
        Ok(match options.neighbours {
            Neighbours::Listed => layout::board(graph, places, layers_from),
            Neighbours::Alphabetical => {
                layout::board(&sorted(graph), places, layers_from)
            }
        })
    }

    /// Every moment of the search, on the board that [`Report::board`] gave.
    pub fn frames<'a>(&self, board: &'a Board<usize>) -> Vec<Frame<'a, usize>> {
        let rows = self.task.vertices().map(|vertex| self.found.row(vertex));
        self.found.frames(Film::with_table(
            board,
            self.found.columns(),
            rows.collect(),
        ))
    }

    /// The search beside its code and its table. Its still is the last frame.
    pub fn stepper(
        &self,
        places: Option<&[(i32, i32)]>,
    ) -> Result<Stepper, String> {
        let board = self.board(places)?;
        let frames = self.frames(&board);
        Ok(self.stepper_of(&frames, frames.len() - 1))
    }

    pub(crate) fn stepper_of(
        &self,
        frames: &[Frame<usize>],
        still: usize,
    ) -> Stepper {
        let picture = &frames[still].picture;
        let is_over = frames[still].cue == Cue::Done;
        let picture =
            if is_over { picture.without_strip() } else { picture.clone() };
        let (_, title, jump) = self.search.words();
        let still = [picture.panel("")];
        Stepper::new(title, jump, frames, &self.found.listing()).with_still(still)
    }
}

/// The same graph, with each vertex's edges in the order of their other ends.
fn sorted(graph: &NamedGraph) -> NamedGraph {
    let edges = &graph.list.edges;
    let mut order = Vec::from_iter(0..edges.len());
    order.sort_by_key(|&index| match edges[index] {
        (a, b) if a > b && !graph.is_directed => (b, a),
        edge => edge,
    });
    let mut sorted = graph.clone();
    sorted.list.edges = order.iter().map(|&index| edges[index]).collect();
    sorted.weights = (graph.weights.as_ref())
        .map(|weights| order.iter().map(|&index| weights[index]).collect());
    sorted
}
