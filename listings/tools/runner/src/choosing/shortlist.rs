//! Tries the files that may be the work for a task, and gives them one outcome.

use super::claim::Fit;
use crate::{Language, Mark, Outcome, Runner, Task, Work};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub shown: String,
    /// How its own name fits the task.
    pub fit: Option<Fit>,
    pub work: Work,
}

impl Candidate {
    /// Whether this may be the version that the student meant, in place of `other`.
    fn is_rival_of(&self, other: &Candidate) -> bool {
        let [ours, theirs] = [self, other]
            .map(|c| Language::stem_and_ending(&c.work.entry).0.to_lowercase());
        let is_named_as_well = self.fit == Some(Fit::Exact)
            || self.fit == Some(Fit::InName) && other.fit == self.fit
            || self.fit <= other.fit
                && (ours == "main" || theirs.starts_with(&ours));
        is_named_as_well
            && !self.work.loads(&other.work.entry)
            && !other.work.loads(&self.work.entry)
    }
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shortlist {
    /// The likeliest is first.
    pub(super) candidates: Vec<Candidate>,
    /// Whether a failure of the first is the student's.
    pub(super) is_sure: bool,
    pub(super) has_starter: bool,
    /// The files that may hold the work, and are not run.
    pub(super) unread: Vec<String>,
}

impl Shortlist {
    /// The mark for having no work, if all that `outcome` tried was the work of other
    /// tasks. `row` has the student's outcomes for all of them.
    pub fn left_empty(
        &self,
        task: &Task,
        outcome: &Outcome,
        row: &[&Outcome],
    ) -> Option<Mark> {
        let is_taken = |(file, mark): &(String, Mark)| {
            let mut settled = row.iter().filter(|it| it.mark.is_final());
            // One file may hold several functions.
            (task.judge().is_some() || *mark == Mark::DoesNotCompile)
                && settled
                    .any(|it| it.tried.first().is_some_and(|it| it.0 == *file))
        };
        let is_named =
            self.candidates.iter().any(|it| it.fit.is_some_and(Fit::is_named));
        (outcome.mark == Mark::UnclearName
            && !is_named
            && self.unread.is_empty()
            && outcome.tried.iter().all(is_taken))
        .then_some(if self.has_starter { Mark::NotStarted } else { Mark::Missing })
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.candidates.iter().map(|candidate| candidate.work.language)
    }

    /// Also says whether a shortage on this machine may have had a say in the outcome.
    pub fn run(&self, runner: &Runner, task: &Task) -> (Outcome, bool) {
        let (mut passed, mut failed) = (None::<(&Candidate, Outcome)>, Vec::new());
        let mut passed_over = Vec::new();
        for candidate in &self.candidates {
            if passed.as_ref().is_none_or(|(right, _)| candidate.is_rival_of(right))
            {
                match runner.run(task, &candidate.work) {
                    outcome if outcome.is_pass() => {
                        _ = passed.get_or_insert((candidate, outcome))
                    }
                    outcome => failed.push((candidate, outcome)),
                }
            } else {
                passed_over.push(candidate);
            }
        }
        let has_doubt = failed
            .iter()
            .any(|(c, outcome)| outcome.mark.may_be_the_machines(c.work.language));
        let tried = passed.iter().chain(&failed);
        let tried = Vec::from_iter(tried.map(|(c, it)| (c.shown.clone(), it.mark)));
        let each = Vec::from_iter(
            tried.iter().map(|(file, mark)| format!("{file} ({})", mark.word())),
        );
        let unsettled = |mark| {
            let mut caveat = format!(
                "It is not clear which file is the work. Tried: {}.",
                each.join(", ")
            );
            if !self.unread.is_empty() {
                caveat += &format!(" Not run: {}.", self.unread.join(", "));
            }
            (
                Outcome {
                    caveats: vec![caveat],
                    tried: tried.clone(),
                    ..Outcome::from(mark)
                },
                has_doubt,
            )
        };
        let broken =
            failed.iter().position(|(_, outcome)| outcome.mark.is_the_machines());
        let beats_the_first = |(_, it): &(_, Outcome)| {
            failed[0]
                .1
                .share()
                .is_some_and(|first| it.share().is_none_or(|it| it > first))
        };
        let (chosen, mut outcome) = match (passed, broken) {
            (Some((right, _)), _)
                if failed.iter().any(|(c, _)| c.is_rival_of(right)) =>
            {
                return unsettled(Mark::SeveralVersions);
            }
            (Some(right), _) => right,
            (None, Some(at)) => failed.remove(at),
            _ if !self.is_sure || failed.iter().any(beats_the_first) => {
                return unsettled(Mark::UnclearName);
            }
            _ if !self.unread.is_empty() => return unsettled(Mark::UnreadFile),
            _ => failed.remove(0),
        };
        let is_in_it =
            |other: &Candidate| chosen.work.files.contains_key(&other.work.entry);
        if !self.candidates.iter().all(is_in_it) || !self.is_sure {
            let mut caveat = format!("The mark is for {}.", chosen.shown);
            if each.len() > 1 {
                caveat += &format!(" Tried: {}.", each.join(", "));
            }
            passed_over.retain(|other| !is_in_it(other));
            if !passed_over.is_empty() {
                let names = Vec::from_iter(passed_over.iter().map(|c| &*c.shown));
                caveat += &format!(" Not tried: {}.", names.join(", "));
            }
            outcome.caveats.push(caveat);
        }
        let has_doubt = has_doubt && !outcome.is_pass();
        (Outcome { tried, ..outcome }, has_doubt)
    }
}
