//! What the learner has passed, and which hints they have seen.

use anyhow::{Context, Result};
use runner::book::{Book, Exercise};
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

/// One file for each exercise, so that a watcher and a hint never clash. Later
/// versions must read these, so fields may only be added.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The source as it was when it last passed.
    pub passed: Option<String>,
    /// Whether a check has failed since then.
    pub failed: bool,
    pub hints_seen: usize,
}

fn path(book: &Book, exercise: &Exercise) -> PathBuf {
    book.folder.join(".progress").join(format!("{}.json", exercise.name))
}

impl Progress {
    pub fn load(book: &Book, exercise: &Exercise) -> Result<Progress> {
        let path = path(book, exercise);
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(Progress::default())
            }
            bytes => serde_json::from_slice(&bytes?).with_context(|| {
                format!("{} is damaged; delete it and check again", path.display())
            }),
        }
    }

    pub fn update(
        book: &Book,
        exercise: &Exercise,
        change: impl FnOnce(&mut Progress),
    ) -> Result<Progress> {
        let mut progress = Progress::load(book, exercise)?;
        change(&mut progress);
        let path = path(book, exercise);
        crate::output::replace(&path, &serde_json::to_vec(&progress)?)?;
        Ok(progress)
    }

    /// A pass stands only for the source that earned it.
    pub fn is_solved(&self, book: &Book, exercise: &Exercise) -> bool {
        !self.failed && self.passed.is_some() && self.passed == book.text(exercise)
    }
}
