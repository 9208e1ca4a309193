//! What a program earns on a teacher's tests, and why.

use super::{Folder, Test};
use crate::run::Fault;
use crate::trials::Trial;
use crate::verdict::Credit;
use std::collections::BTreeMap;

impl Folder {
    /// Also gives the reason, unless that is just the count of tests.
    pub(super) fn credit(&self, trials: &[Trial<Test>]) -> (Credit, String) {
        let is_right = |trial: &Trial<Test>| trial.fault.is_none();
        let is_wrong =
            |trial: &Trial<Test>| trial.fault == Some(Fault::WrongAnswer);
        // A checker's `.ans` may be only a hint.
        let is_known =
            |test: &Test| self.package.checker.is_none() || test.must_pass;
        let has_label = |trial @ Trial { case, run, .. }: &Trial<Test>| {
            is_wrong(trial)
                && is_known(case)
                && case.comparison.finds(&run.stdout, &case.output)
        };
        let may_be_right = |it: &Trial<Test>| {
            is_right(it) || has_label(it) || is_wrong(it) && !is_known(&it.case)
        };
        let is_constant =
            trials.iter().all(|it| it.run.stdout == trials[0].run.stdout);
        let labelled = trials.iter().filter(|it| has_label(it)).count();
        let (earned, how) = share(trials, is_right);
        let but_for_text = share(trials, may_be_right).0;
        let (share, has_text, reason) = if is_constant
            && trials.len() > 1
            && trials.iter().any(is_wrong)
        {
            (
                0.0,
                false,
                "It prints the same for every input, which earns nothing.".into(),
            )
        } else if labelled > 0 && but_for_text > earned {
            let reason = format!(
                "On {labelled} of those, it prints the right answer with other text \
                 round it. Print the answer alone, with no label or prompt."
            );
            (but_for_text, true, reason)
        } else {
            (earned, false, how)
        };
        let tests = trials.iter().filter(|it| is_right(it)).count();
        (Credit { tests, share, has_text }, reason)
    }
}

fn share(
    trials: &[Trial<Test>],
    passes: impl Fn(&Trial<Test>) -> bool,
) -> (f64, String) {
    if trials.iter().all(|trial| trial.case.group.is_none()) {
        let passed = trials.iter().filter(|trial| passes(trial)).count();
        return (passed as f64 / trials.len() as f64, String::new());
    }
    // Secret tests outside any group make one more.
    let mut groups = BTreeMap::new();
    for trial in trials {
        if trial.case.is_secret {
            *groups.entry(&trial.case.group).or_insert(true) &= passes(trial);
        } else if !passes(trial) {
            return (
                0.0,
                "It earns nothing until it passes every open test.".into(),
            );
        }
    }
    let (passed, all) = (groups.values().filter(|&&it| it).count(), groups.len());
    let how = format!(
        "Points go by whole groups of secret tests, and it passes {passed} of {all}."
    );
    (passed as f64 / all as f64, how)
}
