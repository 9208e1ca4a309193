//! The lowest floor: what a problem asks, its cases, and models of programs at work on them.

mod feature;
pub mod graph;
pub mod grid;
pub mod level;
mod problem;

pub use feature::Feature;
pub use hotspots::answer;
pub use problem::{Case, Problem};

use answer::Answer;

/// A program at work on one case.
pub trait Model: Clone + 'static {
    /// False if the slips leave no telling what the program does on this case.
    fn is_knowable(&self) -> bool {
        true
    }

    fn could_print(&self, answer: &Answer) -> bool;
}
