//! The second floor: runs a program on cases, and keeps what it did.

mod bench;
mod omission;
mod shrink;
mod trial;

pub use bench::{Bench, rank};
pub use omission::{Omission, split_yes};
pub use shrink::shrink;
pub use trial::Trial;

use crate::run::{Limits, Run};
use std::time::Duration;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(3);

/// A quicker way to run many inputs. It gives the outputs for the first so many, each
/// from a run that ended normally, within this time and far within the other limits.
pub type RunTogether<'a> = &'a dyn Fn(&[String], Duration) -> Vec<String>;

/// A program to be judged.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    /// Runs it on one input. An error is the machine's, and never the program's.
    pub run: &'a (dyn Fn(&str, Limits) -> anyhow::Result<Run> + Sync),
    pub run_together: Option<RunTogether<'a>>,
    pub settings: Settings,
    /// Is told what the judge is doing.
    pub progress: &'a dyn Fn(String),
}

#[derive(Clone, Copy)]
pub struct Settings {
    /// The processor time for one case.
    pub time_limit: Duration,
    /// How many cases run at once. It has no say in the verdict.
    pub jobs: usize,
}

impl Default for Settings {
    fn default() -> Settings {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Settings { time_limit: DEFAULT_TIME_LIMIT, jobs: cores.min(4) }
    }
}
