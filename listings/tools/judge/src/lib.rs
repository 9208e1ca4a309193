//! Judges a program in any language, through standard input and output.
//!
//! It has floors, and none imports from one above it: `cases`, `trials`, `explaining`
//! and `verdict`. Each of the `problems` stands on them all, and nothing else knows
//! which one is being judged.

mod cases;
mod explaining;
mod problems;
pub mod run;
pub mod text;
mod trials;
mod verdict;

pub use explaining::advice::BELOW_ZERO;
pub use explaining::mistakes::Name;
pub use problems::{Checker, Folder, PROBLEMS, Ruling, problem};
pub use trials::{DEFAULT_TIME_LIMIT, Program, RunTogether, Settings};
pub use verdict::{Failure, Judge, Verdict};
