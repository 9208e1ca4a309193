//! What is to be marked, and what each task is worth.

use super::download::file_name;
use crate::table;
use anyhow::{Context, Result, ensure};
use judge::Folder;
use runner::Task;
use runner::book::{Book, NOT_HERE};
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(id = "tasks")]
pub struct Args {
    /// Mark only these exercises or problems, as in: nearby,first_maze,rooms
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    only: Vec<String>,
    /// Mark a problem of your own, from each NAME.in and its NAME.out or NAME.ans.
    /// Give it once for each problem
    #[arg(long, value_name = "FOLDER")]
    pub tests: Vec<PathBuf>,
    /// The points for each task, if not 1, as in: nearby=2,first_maze=8
    #[arg(long, value_name = "TASK=POINTS", value_delimiter = ',')]
    weights: Vec<String>,
}

impl Args {
    /// The book's come first, in its order. `folders` are the opened `--tests`.
    pub fn tasks<'a>(
        &self,
        book: Option<&Book>,
        folders: &'a [Folder],
    ) -> Result<Vec<Task<'a>>> {
        let mut tasks = Vec::new();
        if folders.is_empty() || !self.only.is_empty() {
            tasks = tasks_in(book.context(NOT_HERE)?, &self.only)?;
        }
        for (path, folder) in self.tests.iter().zip(folders) {
            // A Kattis package keeps its tests in `data`.
            let real = path.canonicalize()?;
            let package = real.parent().filter(|_| real.ends_with("data"));
            let name = file_name(package.unwrap_or(&real));
            ensure!(
                place_of(&name, &tasks).is_none(),
                "two tasks are named {name}; rename the folder {}",
                path.display()
            );
            tasks.push(Task::tests(name, folder));
        }
        Ok(tasks)
    }

    pub fn weights(&self, tasks: &[Task]) -> Result<Vec<f64>> {
        let mut weights = vec![None; tasks.len()];
        for typed in &self.weights {
            let pair = typed.rsplit_once('=');
            let (name, points) = pair
                .and_then(|(name, points)| Some((name, table::number(points)?)))
                .filter(|&(_, points)| points <= 1e6)
                .with_context(|| {
                    format!("{typed:?} is no weight; write it as in: --weights nearby=2.5")
                })?;
            let at = place_of(name, tasks).with_context(|| {
                format!("--weights names {name:?}, which is not being marked")
            })?;
            ensure!(
                weights[at].replace(points).is_none(),
                "--weights names {name} twice"
            );
        }
        let weights =
            Vec::from_iter(weights.iter().map(|points| points.unwrap_or(1.0)));
        ensure!(weights.iter().any(|&points| points > 0.0), "every weight is 0");
        Ok(weights)
    }
}

/// Takes the name as people type it.
pub fn place_of(typed: &str, tasks: &[Task]) -> Option<usize> {
    tasks.iter().position(|task| table::plain(&task.name) == table::plain(typed))
}

/// The book's own name for an exercise or a problem.
pub fn known_name<'a>(typed: &str, book: &'a Book) -> Option<&'a str> {
    let exercise = book.named(typed).ok().map(|exercise| &*exercise.name);
    exercise.or(judge::problem(typed).map(|problem| problem.name()))
}

/// Every exercise, if nothing is named.
fn tasks_in<'a>(book: &Book, only: &[String]) -> Result<Vec<Task<'a>>> {
    let mut names = Vec::new();
    for typed in only.iter().map(|typed| typed.trim()) {
        names.push(known_name(typed, book).with_context(|| {
            format!(
                "there is no exercise or problem {typed:?}; \
                 `cargo lab list` and `cargo lab judge --list` name them"
            )
        })?);
    }
    let exercises = book
        .exercises
        .iter()
        .filter(|e| only.is_empty() || names.contains(&&*e.name));
    let problems =
        judge::PROBLEMS.iter().filter(|problem| names.contains(&problem.name()));
    exercises
        .map(Task::exercise)
        .chain(problems.map(|&problem| Ok(Task::problem(problem))))
        .collect()
}
