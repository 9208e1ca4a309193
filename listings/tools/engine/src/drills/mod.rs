//! Questions that never run out. A drill is one module, and one line in `Drill::ALL`.

mod astar;
mod bfs;
mod bridges;
mod clock;
mod dfs;
mod dijkstra;
mod draw;
mod entry;
mod faults;
mod field;
mod kahn;
mod marsh;
pub mod mazes;
mod order;
mod path;
mod question;
mod strong;
mod teams;
mod tree;
mod typed;
mod weighted;
mod working;

pub use field::{Field, Form};
pub use question::{Question, Verdict};

use crate::graph::NamedGraph;
use crate::graph::search::STEPPER_LIMIT;
use maze::generate::Dice;
use question::Posed;
use serde::Serialize;
use std::str::FromStr;

type Places = Vec<(i32, i32)>;

#[derive(Clone, Copy, Serialize)]
pub struct Drill {
    name: &'static str,
    title: &'static str,
    chapter: u32,
    /// The address of its chapter.
    page: &'static str,
    /// A candidate. Seeds are stored, so the way in which it rolls must not change.
    #[serde(skip)]
    draw: fn(Size, &mut Dice) -> (NamedGraph, Places),
    /// The question on a graph, or why there is none.
    #[serde(skip)]
    pose: fn(&NamedGraph) -> Result<Posed, String>,
}

impl Drill {
    pub const ALL: &[Drill] = &[
        // In the order of the book.
        bfs::DRILL,
        dfs::DRILL,
        path::DRILL,
        astar::DRILL,
        teams::DRILL,
        order::DRILL,
        kahn::DRILL,
        strong::DRILL,
        bridges::DRILL,
        clock::DRILL,
        tree::DRILL,
        dijkstra::DRILL,
    ];

    /// What a command line or an address calls it.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn title(self) -> &'static str {
        self.title
    }

    /// The first question from this seed that is worth doing.
    pub fn question(self, size: Size, seed: u32) -> Question {
        // Each chapter rolls its own, or one graph would give away the next one's answer.
        let mut dice =
            Dice::new(u64::from(self.chapter - 1) << 32 | u64::from(seed));
        loop {
            let (graph, places) = (self.draw)(size, &mut dice);
            if let Ok(posed) = (self.pose)(&graph)
                && posed.is_worth_doing
            {
                return Question { graph, places: Some(places), posed };
            }
        }
    }

    /// The question on a teacher's own graph. A search with one start takes the graph's.
    pub fn on(self, graph: NamedGraph) -> Result<Question, String> {
        STEPPER_LIMIT.check(&graph)?;
        if graph.list.edges.is_empty() {
            return Err("a drill needs a graph with at least one edge".into());
        }
        Ok(Question { posed: (self.pose)(&graph)?, places: None, graph })
    }
}

impl PartialEq for Drill {
    fn eq(&self, other: &Drill) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Drill {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.name)
    }
}

impl FromStr for Drill {
    type Err = String;

    fn from_str(name: &str) -> Result<Drill, String> {
        let names = Vec::from_iter(Drill::ALL.iter().map(|drill| drill.name));
        Ok(Drill::ALL[choose("drill", name, &names)?])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Small, Size::Medium, Size::Large];

    pub fn name(self) -> &'static str {
        ["small", "medium", "large"][self as usize]
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(name: &str) -> Result<Size, String> {
        Ok(Size::ALL[choose("size", name, &Size::ALL.map(Size::name))?])
    }
}

fn choose(kind: &str, name: &str, names: &[&str]) -> Result<usize, String> {
    let place = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    let names = names.join(", ");
    place.ok_or(format!("there is no {kind} {name:?}; the {kind}s are {names}"))
}
