//! Chapter 12's searches, between two vertices of a small graph.

pub mod both_ends;
pub mod deepening;
mod journey;

use crate::graph::NamedGraph;
use journey::Journey;

/// The graph that the stepper with this id reads, if it is one of these.
pub(crate) fn graph(id: &str, text: &str) -> Option<NamedGraph> {
    [both_ends::ENTRY.id, deepening::ENTRY.id].contains(&id).then_some(())?;
    Some(Journey::read(text).ok()?.graph)
}
