//! Works out which of a student's files is the work for each task.
//!
//! What loads what comes first, and names choose among the rest. If that leaves several
//! files, each is tried. A file that may not be the work can earn a pass, but no failure.
//! Nor is any failure final while a file that may hold the work has not been run.

mod claim;
mod files;
mod names;
mod shortlist;

pub use claim::Claims;
pub use files::{File, Files, TYPED};
pub use shortlist::Shortlist;

use crate::{Kind, Language, Mark, Task, Work, fingerprint};
use claim::{Claim, Fit};
use shortlist::Candidate;
use std::collections::{BTreeMap, BTreeSet};

/// With more programs than this, trying each would be a lottery.
const MOST_CANDIDATES: usize = 4;

/// Files by name, each with the mark for work that is in it.
type Unread<'a> = Vec<(&'a String, Mark)>;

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

    fn contents(&self) -> Option<Vec<&Vec<u8>>> {
        Some(self.work.as_ref().ok()?.files.values().collect())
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
        files: &Files,
        picks: &BTreeMap<usize, &File>,
    ) -> Choice {
        let claim = |file: &File| self.claims.of(&file.shown, student);
        let sources = files.all.iter().filter(|file| file.is_source());
        let sources =
            Vec::from_iter(sources.map(|file| self.source(file, claim(file))));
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
            Ok(Shortlist {
                candidates: vec![only],
                is_sure: true,
                ..Shortlist::default()
            })
        };
        let mut work =
            Vec::from_iter(self.claims.tasks.iter().enumerate().map(work_for));

        let (left_out, unread) =
            self.not_run(student, files, &sources, &used, &work);
        // Whoever uploads something means that as the work.
        let has_no_code = files.are_uploads && sources.is_empty();
        for (at, (work, unread)) in work.iter_mut().zip(unread).enumerate() {
            let doubt = unread
                .first()
                .map(|it| it.1)
                .or(has_no_code.then_some(Mark::NotSource));
            match work {
                _ if picks.contains_key(&at) => {}
                Ok(list) => {
                    list.unread.extend(unread.iter().map(|it| it.0.clone()))
                }
                Err(mark) if mark.is_final() => *mark = doubt.unwrap_or(*mark),
                Err(_) => {}
            }
        }
        Choice { work, left_out }
    }

    /// The files that are not run, each with the reason. Then, for each task, those of
    /// them that may hold its work.
    fn not_run<'a>(
        &self,
        student: &str,
        files: &'a Files,
        sources: &'a [Source],
        used: &[&Source],
        work: &[Result<Shortlist, Mark>],
    ) -> (Vec<(String, String)>, Vec<Unread<'a>>) {
        let claim = |file: &File| self.claims.of(&file.shown, student);
        let (mut left_out, mut unread) = (Vec::new(), vec![Vec::new(); work.len()]);
        for (shown, why, mark) in &files.unopened {
            left_out.push((shown.clone(), why.clone()));
            unread.iter_mut().for_each(|list| list.push((shown, *mark)));
        }
        let is_loaded = |file| used.iter().any(|user| user.loads_file(file));
        for file in files.all.iter().filter(|it| !it.is_source() && !is_loaded(it))
        {
            let Some((why, mark)) = file.may_hide_work(files.are_uploads) else {
                continue;
            };
            left_out.push((file.shown.clone(), why.into()));
            for (at, list) in unread.iter_mut().enumerate() {
                if mark == Mark::MissingOrZipped || claim(file).fit(at).is_some() {
                    list.push((&file.shown, mark));
                }
            }
        }
        for source in sources {
            let is_used = used.iter().any(|user| std::ptr::eq(*user, source));
            if source.is_the_books || is_used || is_loaded(source.file) {
                continue;
            }
            let refusal = match source.claim {
                Claim::Task(at, _) => {
                    work[at].as_ref().err().map(|mark| mark.word().into())
                }
                _ => None,
            };
            let reason =
                refusal.unwrap_or_else(|| self.claims.why_not(&source.claim));
            left_out.push((source.file.shown.clone(), reason));
            let is_a_copy = used
                .iter()
                .any(|it| it.work.is_ok() && it.contents() == source.contents());
            for (at, task) in self.claims.tasks.iter().enumerate() {
                if !is_a_copy && self.may_be_the_work(source, at, sources) {
                    let mark = source
                        .candidate(task, None)
                        .err()
                        .unwrap_or(Mark::UnclearName);
                    unread[at].push((&source.file.shown, mark));
                }
            }
        }
        (left_out, unread)
    }

    /// Whether the file could be where the task's work starts, whatever its language.
    fn may_be_the_work(&self, source: &Source, at: usize, all: &[Source]) -> bool {
        let kind = self.claims.tasks[at].kind;
        let is_likely = match source.claim {
            // Students begin a teacher's problem from a starter such as `maze.py`.
            Claim::Loose(Fit::Unlikely) => matches!(kind, Kind::Tests(_)),
            Claim::Loose(Fit::Test) => !all.iter().any(|other| source.loads(other)),
            ref claim => claim.fit(at).is_some(),
        };
        let is_helped = |other: &Source| {
            other.claim != Claim::Loose(Fit::Test)
                && other.loads(source)
                && !source.loads(other)
        };
        is_likely
            && !source.is_empty()
            && (source.is_a_program() || matches!(kind, Kind::Function))
            && !all.iter().any(is_helped)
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
        // Among several tasks, a file that is named for none is tried for each.
        let is_spare = |fit: Fit| self.claims.tasks.len() > 1 && !fit.is_named();
        let own_fit = |source: &Source| {
            let is_worth_a_try =
                || source.can_do(task) && self.may_be_the_work(source, at, all);
            source.claim.fit(at).filter(|&fit| !is_spare(fit) || is_worth_a_try())
        };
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
            return Err(if has_starter { Mark::NotStarted } else { Mark::Missing });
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
        list.dedup_by(|a, b| a.1.contents() == b.1.contents());

        let (best_fit, best) = list[0];
        best.work.as_ref().map_err(|mark| *mark)?;
        let is_plain = own_fit(best) == Some(Fit::Exact) || is_main(best);
        let is_sure = best_fit < Fit::Unlikely
            && (best_fit.is_named() || !has_starter && !is_spare(best_fit))
            && list[1..].iter().all(|other| {
                best.loads(other.1) && !other.1.has_main
                    || is_spare(other.0)
                    || is_plain && rank(&list[0]) < rank(other)
            });
        list.retain(|(_, source)| source.work.is_ok());
        list.truncate(MOST_CANDIDATES);
        used.extend(list.iter().map(|(_, source)| source));
        let candidates = list
            .iter()
            .flat_map(|(_, source)| source.candidate(task, own_fit(source)));
        Ok(Shortlist {
            candidates: candidates.collect(),
            is_sure,
            has_starter,
            unread: Vec::new(),
        })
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
