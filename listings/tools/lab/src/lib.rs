//! The command line of `mazelab`, and the commands that a learner needs first.

pub mod commands;
mod exercises;
pub mod judge;
pub mod output;
mod screen;

use indicatif::{ProgressBar, ProgressFinish};
use std::time::Duration;

/// Shows on standard error that work goes on, if that is a terminal.
pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
