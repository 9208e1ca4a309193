//! What the name of a file, or of its folder, says that it is for.

use super::names::{exercises_in, words};
use crate::{Book, Kind, Language, Task};
use std::path::Path;

/// How well a name fits a task, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// With other words, or under the name of the task's problem.
    InName,
    Folder,
    /// It names nothing.
    Unnamed,
    /// The same, but a word in it suggests another task.
    Unlikely,
    /// The same, but it looks like the student's own test.
    Test,
}

impl Fit {
    pub fn is_named(self) -> bool {
        self <= Fit::Folder
    }
}

/// Tasks go by their places in the list.
#[derive(PartialEq)]
pub enum Claim {
    Task(usize, Fit),
    Several(Vec<usize>),
    /// It has the name of something that is not being marked.
    Another,
    /// It fits no task by name.
    Loose(Fit),
}

impl Claim {
    /// How it fits the task, unless it is plainly for another.
    pub fn fit(&self, task: usize) -> Option<Fit> {
        match *self {
            Claim::Task(at, fit) if at == task => Some(fit),
            Claim::Several(ref tasks) if tasks.contains(&task) => {
                Some(Fit::Unlikely)
            }
            Claim::Loose(fit) => Some(fit),
            _ => None,
        }
    }

    pub fn is_open_to(&self, task: usize) -> bool {
        matches!(*self, Claim::Task(at, _) if at == task)
            || matches!(self, Claim::Loose(Fit::Unnamed | Fit::Unlikely))
    }
}

pub struct Claims<'a> {
    pub book: Option<&'a Book>,
    pub tasks: &'a [Task<'a>],
}

impl Claims<'_> {
    pub fn of(&self, path: &str, student: &str) -> Claim {
        let path = Path::new(path);
        let (stem, _) = Language::stem_and_ending(path);
        let is_test = words(&stem)
            .iter()
            .any(|word| ["test", "tests", "conftest"].contains(&&**word));
        let mut folders = path.ancestors().skip(1).filter_map(Path::file_name);
        match self.of_name(&stem, student) {
            claim @ (Claim::Task(_, Fit::Exact) | Claim::Another) => claim,
            _ if is_test => Claim::Loose(Fit::Test),
            Claim::Loose(Fit::Unnamed) => folders
                .find_map(|folder| {
                    match self.of_name(&folder.to_string_lossy(), student) {
                        Claim::Task(at, _) => Some(Claim::Task(at, Fit::Folder)),
                        Claim::Another => Some(Claim::Loose(Fit::Unlikely)),
                        _ => None,
                    }
                })
                .unwrap_or(Claim::Loose(Fit::Unnamed)),
            claim => claim,
        }
    }

    pub fn names_a_task(&self, folder: &str) -> bool {
        matches!(self.of_name(folder, ""), Claim::Task(..) | Claim::Another)
    }

    fn of_name(&self, name: &str, student: &str) -> Claim {
        let exercises =
            self.book.iter().flat_map(|book| &book.exercises).map(|e| &*e.name);
        let others = self.tasks.iter().filter(|task| task.chapter.is_none());
        let known = exercises.chain(others.map(|task| &*task.name));
        let mut found = exercises_in(name, student, &Vec::from_iter(known));
        if found.is_empty() {
            let problems = Vec::from_iter(
                judge::PROBLEMS.iter().map(|problem| problem.name()),
            );
            found = exercises_in(name, student, &problems);
        }
        let is_just = |known: &str| words(known).concat() == words(name).concat();
        let mut tasks =
            Vec::from_iter(found.iter().filter_map(|name| self.task_for(name)));
        tasks.dedup();
        // A teacher's own problem may well be about a maze or a route.
        let has_own_tests =
            self.tasks.iter().any(|task| matches!(task.kind, Kind::Tests(_)));
        match tasks[..] {
            [at] if is_just(&self.tasks[at].name) => Claim::Task(at, Fit::Exact),
            [at] => Claim::Task(at, Fit::InName),
            [_, _, ..] => Claim::Several(tasks),
            [] if found.is_empty() => Claim::Loose(Fit::Unnamed),
            [] if is_just(found[0]) && !has_own_tests => Claim::Another,
            [] => Claim::Loose(Fit::Unlikely),
        }
    }

    /// `maze.py` does for `first_maze`, and `first_maze.py` for `maze`.
    fn task_for(&self, name: &str) -> Option<usize> {
        let exercise = self.book.and_then(|book| book.named(name).ok());
        let is_alias = |task: &Task| match (task.kind, exercise) {
            (Kind::Problem(problem), None) => problem.name() == name,
            (Kind::Problem(_), Some(exercise)) => {
                exercise.judge.as_ref() == Some(&task.name)
            }
            _ => false,
        };
        let own = self.tasks.iter().position(|task| task.name == name);
        own.or(self.tasks.iter().position(is_alias))
    }

    pub(super) fn why_not(&self, claim: &Claim) -> String {
        match claim {
            Claim::Loose(Fit::Unnamed) => "named after no exercise".into(),
            Claim::Another | Claim::Loose(_) => "not asked for".into(),
            Claim::Task(at, _) => {
                format!("another file was taken for {}", self.tasks[*at].name)
            }
            Claim::Several(tasks) => {
                let names =
                    Vec::from_iter(tasks.iter().map(|&at| &*self.tasks[at].name));
                format!("the name could mean {}", names.join(" or "))
            }
        }
    }
}
