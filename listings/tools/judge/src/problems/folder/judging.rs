//! Every test counts towards the mark, so each is run, with the whole time limit.

use super::{Folder, Ruling, Test};
use crate::cases::{Case, Problem};
use crate::explaining::advice;
use crate::explaining::mistakes::{Mistake, Name};
use crate::run::Fault;
use crate::text::clipped;
use crate::trials::{Bench, Program, Trial};
use crate::verdict::{Failure, Judge, Verdict};
use anyhow::Result;
use std::collections::BTreeMap;

impl Judge for Folder {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn statement(&self) -> &'static str {
        Self::STATEMENT
    }

    fn mistakes(&self) -> Vec<Name> {
        Vec::new()
    }

    fn examples(&self) -> Vec<(String, String)> {
        self.tests.iter().map(|it| (it.input.clone(), it.output.clone())).collect()
    }

    fn judge(&self, mut program: Program) -> Result<Verdict> {
        let limit = &mut program.settings.time_limit;
        *limit = self.package.time_limit.unwrap_or(*limit);
        let mut bench = Bench::new(self, program);
        let limits = bench.full_limits();
        bench.run_until(self.cases(), limits, |_| false)?;
        for test in &self.tests {
            bench.retry(test, limits)?;
        }
        let mut rulings = BTreeMap::new();
        for trial in &mut bench.trials {
            if self.package.checker.is_some()
                && trial.fault == Some(Fault::WrongAnswer)
            {
                let ruling = self.ruling(&trial.case, &trial.run.stdout)?;
                trial.fault = trial.fault.filter(|_| !ruling.accepts);
                rulings.insert(trial.case.name.clone(), ruling);
            }
        }
        let wrong = bench.trials.iter().filter(|trial| trial.fault.is_some());
        let (credit, why) = self.credit(&bench.trials);
        let proof = wrong.min_by_key(|it| {
            (it.case.is_secret, it.case.input.len(), &it.case.name)
        });
        let failure = proof
            .map(|it| self.failure(&bench, it, rulings.get(&it.case.name), &why));
        Ok(Verdict {
            noun: Test::NOUN,
            tried: self.tests.len(),
            passed: Some(credit),
            failure: failure.transpose()?,
        })
    }
}

impl Folder {
    fn failure(
        &self,
        bench: &Bench<Folder>,
        proof: &Trial<Test>,
        ruling: Option<&Ruling>,
        why_this_credit: &str,
    ) -> Result<Failure> {
        let (test, limits) = (&proof.case, bench.full_limits());
        let (right, wrong): (Vec<_>, Vec<_>) =
            bench.trials.iter().partition(|trial| trial.fault.is_none());
        let count = format!("{} {why_this_credit}", count(right.len(), &wrong));
        let count = count.trim_end().to_string();
        if test.is_secret && !self.is_for_the_teacher {
            let advice = [&*count, proof.fault.map_or("", next_step)];
            return Ok(Failure::secret(
                proof,
                limits,
                advice.map(Mistake::unnamed).into(),
            ));
        }
        let manner = advice::how_it_fails(self, proof, &right, &wrong);
        let count = Vec::from_iter([count].into_iter().chain(manner)).join(" ");
        let remarks =
            [count].into_iter().chain(advice::remarks(bench, proof, false));
        let advice = remarks.map(|remark| Mistake::unnamed(&remark));
        let mut failure = Failure::new(self, proof, limits, advice.collect());
        if self.package.checker.is_some() {
            let is_right =
                test.must_pass || self.ruling(test, &test.output)?.accepts;
            failure.expected.take_if(|_| !is_right);
            failure.has_one_answer = false;
        }
        if let Some(Ruling { for_the_student, for_the_teacher, .. }) = ruling {
            let private =
                if self.is_for_the_teacher { for_the_teacher } else { "" };
            let said = format!("{}\n{private}", for_the_student.trim_end());
            failure.checker_said = clipped(said.trim());
        }
        Ok(failure)
    }
}

fn count(passed: usize, wrong: &[&Trial<Test>]) -> String {
    let all = passed + wrong.len();
    let secret = wrong.iter().filter(|trial| trial.case.is_secret).count();
    let tests = if all == 1 { "test" } else { "tests" };
    let failed = match (wrong.len() - secret, secret) {
        (open, 0) => open.to_string(),
        (open, secret) => format!("{} ({open} open, {secret} secret)", wrong.len()),
    };
    format!("Your program passes {passed} of {all} {tests}, and fails {failed}.")
}

/// For a student who can't see the test.
fn next_step(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer => {
            "Read the problem again, and make inputs of your own: the smallest that it \
             allows, the largest, and any special case. Check the answers by hand."
        }
        Fault::Crash => {
            "Run it on the smallest and the largest inputs that the problem allows, and \
             read any error. A program must end with exit code 0."
        }
        Fault::StackOverflow => {
            "Make an input that sends your recursion as deep as the problem allows. A \
             loop with a stack of your own has no such limit."
        }
        Fault::TooSlow | Fault::TooMuchMemory => {
            "Run it on the largest input that the problem allows. Look for a loop that \
             may never end, and for work that is done or stored more than once."
        }
        Fault::TooMuchOutput => {
            "Print the answer alone, and look for a loop that may write for ever."
        }
        Fault::TooManyThreads => "Use a few threads at most, whatever the input.",
    }
}
