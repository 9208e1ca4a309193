//! Works out which of a student's files is the work for each task.
//!
//! What loads what comes first, and names choose among the rest. If that leaves several
//! files, each is tried. A file that may not be the work can earn a pass, but no failure.

mod claim;
mod names;
mod shortlist;

pub use claim::Claims;
pub use shortlist::Shortlist;

use crate::{Kind, Language, Mark, Task, Work, fingerprint};
use claim::{Claim, Fit};
use shortlist::Candidate;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

const OTHER_LANGUAGES: &str =
    "ipynb js mjs ts go cs kt swift rb php scala hs pas lua jl dart";
/// With more programs than this, trying each would be a lottery.
const MOST_CANDIDATES: usize = 4;

/// Any file that a student handed in.
pub struct File {
    /// The student's folder or unpacked zip that it is in.
    pub root: PathBuf,
    pub path: PathBuf,
    /// Its path as the student knows it.
    pub shown: String,
    /// It is no source file, and yet a student might put their work in it.
    pub is_a_document: bool,
}

pub struct Choice {
    /// For each task, the files to try, or the mark for having none.
    pub work: Vec<Result<Shortlist, Mark>>,
    /// The files that are no part of any work, each with the reason.
    pub left_out: Vec<(String, String)>,
}

struct Source<'a> {
    file: &'a File,
    work: Result<Work, Mark>,
    claim: Claim,
    has_main: bool,
    /// It is a starter or a listing, unchanged.
    is_the_books: bool,
}

impl Source<'_> {
    fn loads(&self, other: &Source) -> bool {
        self.loads_file(other.file)
    }

    fn loads_file(&self, file: &File) -> bool {
        let place = file.path.strip_prefix(&self.file.root);
        matches!((&self.work, place), (Ok(work), Ok(place)) if work.loads(place))
    }

    fn language(&self) -> Option<Language> {
        Language::of_file(&self.file.path)
    }

    fn is_empty(&self) -> bool {
        self.work
            .as_ref()
            .is_ok_and(|work| work.text(&work.entry).trim().is_empty())
    }

    fn is_a_program(&self) -> bool {
        self.has_main || self.language() == Some(Language::Python)
    }

    fn can_do(&self, task: &Task) -> bool {
        match task.kind {
            Kind::Function => self.language() == Some(Language::Rust),
            _ => self.language().is_some(),
        }
    }

    /// This file, or the mark for work that can't be built for the task.
    fn candidate(&self, task: &Task, fit: Option<Fit>) -> Result<Candidate, Mark> {
        if !self.can_do(task) {
            return Err(cannot_do(task));
        }
        Ok(Candidate {
            shown: self.file.shown.clone(),
            fit,
            work: self.work.clone()?,
        })
    }
}

pub struct Chooser<'a> {
    pub claims: Claims<'a>,
    /// The fingerprints of the book's own files.
    pub given: BTreeSet<String>,
}

impl Chooser<'_> {
    /// `picks` has the files that the teacher chose, by the places of their tasks.
    pub fn choose(
        &self,
        student: &str,
        files: &[File],
        picks: &BTreeMap<usize, &File>,
    ) -> Choice {
        let (mut sources, mut others) = (Vec::new(), Vec::new());
        for file in files {
            let claim = self.claims.of(&file.shown, student);
            let (_, ending) = Language::stem_and_ending(&file.path);
            if Language::of_file(&file.path).is_some()
                || OTHER_LANGUAGES.split(' ').any(|other| other == ending)
            {
                sources.push(self.source(file, claim));
            } else if let Claim::Task(at, Fit::Exact) = claim
                && !ending.starts_with('h')
            {
                others.push((at..at + 1, file));
            } else if file.is_a_document {
                others.push((0..self.claims.tasks.len(), file));
            }
        }
        let mut used = Vec::new();
        let work_for = |(at, task)| {
            let Some(pick) = picks.get(&at) else {
                return self.shortlist(at, &sources, &mut used);
            };
            let source =
                sources.iter().find(|source| source.file.path == pick.path);
            used.extend(source);
            let only =
                source.ok_or(Mark::NotSource)?.candidate(task, Some(Fit::Exact))?;
            Ok(Shortlist { candidates: vec![only], is_sure: true })
        };
        let mut work =
            Vec::from_iter(self.claims.tasks.iter().enumerate().map(work_for));

        let mut left_out = Vec::new();
        for (tasks, file) in others {
            if !used.iter().any(|user| user.loads_file(file)) {
                left_out.push((file.shown.clone(), Mark::NotSource.word().into()));
                for work in &mut work[tasks] {
                    if matches!(work, Err(Mark::Missing | Mark::NotStarted)) {
                        *work = Err(Mark::NotSource);
                    }
                }
            }
        }
        for source in sources.iter().filter(|source| !source.is_the_books) {
            if !used
                .iter()
                .any(|user| std::ptr::eq(*user, source) || user.loads(source))
            {
                let refusal = match source.claim {
                    Claim::Task(at, _) => {
                        work[at].as_ref().err().map(|mark| mark.word().into())
                    }
                    _ => None,
                };
                let reason =
                    refusal.unwrap_or_else(|| self.claims.why_not(&source.claim));
                left_out.push((source.file.shown.clone(), reason));
            }
        }
        Choice { work, left_out }
    }

    fn source<'a>(&self, file: &'a File, claim: Claim) -> Source<'a> {
        let work = Work::read(&file.root, &file.path);
        let text =
            work.as_ref().map_or(String::new(), |work| work.text(&work.entry));
        let has_main =
            work.as_ref().map_or(true, |work| work.language.has_main(&text));
        let is_the_books =
            self.given.contains(&fingerprint(text.trim_start_matches('\u{feff}')));
        Source { file, work, claim, has_main, is_the_books }
    }

    /// Adds the files on the list to `used`.
    fn shortlist<'a>(
        &self,
        at: usize,
        all: &'a [Source],
        used: &mut Vec<&'a Source<'a>>,
    ) -> Result<Shortlist, Mark> {
        let task = &self.claims.tasks[at];
        let is_function = matches!(task.kind, Kind::Function);
        let own_fit = |source: &Source| self.claims.fit(&source.claim, at);
        // A program is for the task whose file it loads, unless its own name says not.
        let fit = |source: &Source| {
            let may_borrow = !is_function
                && source.is_a_program()
                && source.claim.is_open_to(at);
            let helpers =
                all.iter().filter(|other| may_borrow && source.loads(other));
            helpers
                .filter_map(own_fit)
                .filter(|fit| fit.is_named())
                .chain(own_fit(source))
                .min()
        };
        let theirs = all.iter().filter(|source| !source.is_the_books);
        let mut list = Vec::from_iter(
            theirs.filter_map(|source| Some((fit(source)?, source))),
        );
        let has_starter = all
            .iter()
            .any(|s| s.is_the_books && own_fit(s).is_some_and(Fit::is_named));

        // A test that loads nothing may be the program, under a careless name.
        let is_a_test = |&(fit, s): &(Fit, &Source)| {
            fit == Fit::Test && all.iter().any(|other| s.loads(other))
        };
        keep_best(&mut list, |item| is_a_test(item) || item.1.is_empty());
        let Some((_, first)) =
            list.iter().min_by_key(|(fit, s)| (!fit.is_named(), !s.can_do(task)))
        else {
            let is_loose = |source: &Source| {
                let is_of_kind =
                    source.can_do(task) && source.is_a_program() != is_function;
                let is_nameless = match source.claim {
                    Claim::Loose(Fit::Unnamed) => true,
                    // Students begin a teacher's problem from a starter such as `maze.py`.
                    Claim::Loose(Fit::Unlikely) => {
                        matches!(task.kind, Kind::Tests(_))
                    }
                    Claim::Loose(Fit::Test) => {
                        !all.iter().any(|other| source.loads(other))
                    }
                    _ => false,
                };
                is_nameless
                    && is_of_kind
                    && !all.iter().any(|other| other.loads(source))
            };
            let may_be_it = |source: &Source| match &source.claim {
                Claim::Several(tasks) => tasks.contains(&at),
                _ => !has_starter && is_loose(source),
            };
            return Err(
                match all.iter().any(|s| !s.is_the_books && may_be_it(s)) {
                    true => Mark::UnclearName,
                    false if has_starter => Mark::NotStarted,
                    false => Mark::Missing,
                },
            );
        };
        if !first.can_do(task) {
            return Err(cannot_do(task));
        }
        list.retain(|(_, source)| source.can_do(task));
        keep_best(&mut list, |(_, source)| !is_function && !source.is_a_program());

        let loaders = list.clone();
        let is_helper = |source: &Source| {
            loaders
                .iter()
                .any(|(_, other)| other.loads(source) && !source.loads(other))
        };
        // A helper gets a try too if it may be a program by itself.
        list.retain(|(fit, s)| {
            !is_helper(s) || is_function || s.has_main || *fit <= Fit::InName
        });
        let is_main = |source: &Source| {
            let (stem, _) = Language::stem_and_ending(&source.file.path);
            stem.eq_ignore_ascii_case(if is_function { "lib" } else { "main" })
        };
        let rank = |&(fit, source): &(Fit, &Source)| {
            let is_second =
                if is_function { source.has_main } else { is_helper(source) };
            (fit, is_second, !is_main(source))
        };
        list.sort_by_key(rank);
        let contents = |source: &'a Source| {
            source
                .work
                .as_ref()
                .map(|work| Vec::from_iter(work.files.values()))
                .ok()
        };
        list.dedup_by(|a, b| contents(a.1) == contents(b.1));

        let (best_fit, best) = list[0];
        best.work.as_ref().map_err(|mark| *mark)?;
        let is_plain = own_fit(best) == Some(Fit::Exact) || is_main(best);
        let is_sure = best_fit < Fit::Unlikely
            && (best_fit.is_named() || !has_starter)
            && list[1..].iter().all(|other| {
                best.loads(other.1) && !other.1.has_main
                    || is_plain && rank(&list[0]) < rank(other)
            });
        list.truncate(MOST_CANDIDATES);
        used.extend(list.iter().map(|(_, source)| source));
        let candidates = list
            .iter()
            .flat_map(|(_, source)| source.candidate(task, own_fit(source)));
        Ok(Shortlist { candidates: candidates.collect(), is_sure })
    }
}

/// The mark for a source file in a language that the task doesn't take.
fn cannot_do(task: &Task) -> Mark {
    match task.kind {
        Kind::Function => Mark::NeedsRust,
        _ => Mark::OtherLanguage,
    }
}

/// Drops the poor items, unless all are poor.
fn keep_best<T>(list: &mut Vec<T>, is_poor: impl Fn(&T) -> bool) {
    if !list.iter().all(&is_poor) {
        list.retain(|item| !is_poor(item));
    }
}
