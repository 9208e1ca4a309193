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

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Shortlist {
    /// The likeliest is first.
    pub(super) candidates: Vec<Candidate>,
    /// Whether a failure of the first is the student's.
    pub(super) is_sure: bool,
}

impl Shortlist {
    /// For a student whose real work may be in an archive that could not be opened.
    pub fn doubt_unless_named(&mut self) {
        self.is_sure &=
            self.candidates.iter().any(|c| c.fit.is_some_and(Fit::is_named));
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
        let each = passed.iter().chain(&failed);
        let each =
            Vec::from_iter(each.map(|(c, outcome)| {
                format!("{} ({})", c.shown, outcome.mark.word())
            }));
        let unsettled = |mark| Outcome {
            caveats: vec![format!(
                "It is not clear which file is the work. Tried: {}.",
                each.join(", ")
            )],
            ..Outcome::from(mark)
        };
        let broken =
            failed.iter().position(|(_, outcome)| outcome.mark.is_the_machines());
        let (chosen, mut outcome) = match (passed, broken) {
            (Some((right, _)), _)
                if failed.iter().any(|(c, _)| c.is_rival_of(right)) =>
            {
                return (unsettled(Mark::SeveralVersions), has_doubt);
            }
            (Some(right), _) => right,
            (None, Some(at)) => failed.remove(at),
            (None, None) if self.is_sure => failed.remove(0),
            (None, None) => return (unsettled(Mark::UnclearName), has_doubt),
        };
        let is_in_it =
            |other: &Candidate| chosen.work.files.contains_key(&other.work.entry);
        if !self.candidates.iter().all(is_in_it)
            || chosen.fit >= Some(Fit::Unlikely)
        {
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
        (outcome, has_doubt)
    }
}
