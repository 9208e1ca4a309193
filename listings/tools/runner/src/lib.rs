//! The one road from someone's files to an outcome:
//!
//! files -> which is the program -> build -> tests or judge -> outcome

pub mod book;
mod checker;
pub mod choosing;
mod fingerprint;
mod harness;
mod languages;
mod libraries;
mod outcome;
pub mod process;
mod program;
mod runner;
pub mod sandbox;
mod task;
pub mod work;

pub use book::Book;
pub use fingerprint::fingerprint;
pub use languages::Language;
pub use outcome::{Mark, Outcome};
pub use program::Program;
pub use runner::Runner;
pub use task::{Kind, Task};
pub use work::Work;
