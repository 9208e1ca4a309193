//! The classroom tool of Finding the Way. `main.rs` holds its command line.

pub mod exercises;
pub mod generate;
pub mod grade;
pub mod graph;
pub mod judge;
mod output;
mod screen;
pub mod solve;
mod table;
pub mod worksheet;

use indicatif::{ProgressBar, ProgressFinish};
use std::time::Duration;

/// Shows on standard error that work goes on, if that is a terminal.
pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
