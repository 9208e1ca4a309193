//! One kind of question.

use super::draw::{Places, Size};
use super::question::{Posed, Question};
use crate::graph::NamedGraph;
use crate::graph::search::STEPPER_LIMIT;
use maze::generate::Dice;
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Drill {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) chapter: u32,
    /// The address of its chapter.
    pub(super) page: &'static str,
    /// A candidate. Seeds are stored, so the way in which it rolls must not change.
    #[serde(skip)]
    pub(super) draw: fn(Size, &mut Dice) -> (NamedGraph, Places),
    /// The question on a graph, or why there is none.
    #[serde(skip)]
    pub(super) pose: fn(&NamedGraph) -> Result<Posed, String>,
}

impl Drill {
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
