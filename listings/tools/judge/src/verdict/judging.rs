//! The steps from a program to its verdict.

use super::{Failure, Verdict};
use crate::cases::{Case, Problem};
use crate::explaining::mistakes::Mistake;
use crate::explaining::{Explained, advice};
use crate::trials::{Bench, Program, rank, shrink};
use anyhow::Result;

/// After this many runs that never finish, more of the kind would only cost time.
const MOST_SMALL_RUNAWAYS: usize = 6;
const MOST_LARGE_RUNAWAYS: usize = 3;

pub fn judge<P: Explained>(problem: &P, program: Program) -> Result<Verdict> {
    let mut cases = problem.cases();
    cases.retain(|case| problem.allows(case));
    let mut bench = Bench::new(problem, program);

    // The first run may be slow for reasons of its own, and it sets the quick limits.
    bench.retry(&cases[0], bench.full_limits())?;
    bench.try_together(&cases)?;
    survey(&mut bench, &cases)?;
    settle(&mut bench, &cases)?;

    let mut verdict = Verdict {
        noun: P::Case::NOUN,
        tried: bench.trials.len(),
        passed: None,
        failure: None,
    };
    if bench.best_proof().is_some() {
        let is_tried = |case| bench.trial_of(case).is_some();
        bench.has_full_evidence =
            cases.iter().filter(|c| c.is_small()).all(is_tried);
        verdict.failure = Some(investigate(bench)?);
    }
    Ok(verdict)
}

/// Tries the cases within the quick limits, and goes on past a failure.
fn survey<P: Problem>(bench: &mut Bench<P>, cases: &[P::Case]) -> Result<()> {
    for (is_small, most) in
        [(true, MOST_SMALL_RUNAWAYS), (false, MOST_LARGE_RUNAWAYS)]
    {
        let is_of_kind = |case: &P::Case| case.is_small() == is_small;
        let stopped =
            bench.trials.iter().filter(|t| t.was_stopped() && is_of_kind(&t.case));
        let mut stopped = stopped.count();
        if stopped < most {
            let kind = cases.iter().filter(|case| is_of_kind(case)).cloned();
            bench.run_until(kind, bench.quick_limits(), |trial| {
                stopped += usize::from(trial.was_stopped());
                stopped == most
            })?;
        }
        if is_small && stopped >= most {
            break;
        }
    }
    Ok(())
}

/// Gives whatever the survey left open the whole limit, until one case fails outright.
fn settle<P: Problem>(bench: &mut Bench<P>, cases: &[P::Case]) -> Result<()> {
    let full = bench.full_limits();
    while bench.best_proof().is_none() {
        let suspects = bench.trials.iter().filter(|trial| trial.is_cut_short);
        if let Some(case) = suspects.map(|t| t.case.clone()).min_by_key(Case::size)
        {
            bench.retry(&case, full)?;
        } else if cases.iter().any(|case| bench.trial_of(case).is_none()) {
            bench.run_until(cases.iter().cloned(), full, |t| t.fault.is_some())?;
        } else {
            break;
        }
    }
    Ok(())
}

fn investigate<P: Explained>(mut bench: Bench<P>) -> Result<Failure> {
    bench.look_through_labels();
    bench.look_past_an_omission();
    bench.stage = "Found a failure. Making it smaller";
    shrink(&mut bench)?;
    let smallest = bench.best_proof().map(rank);
    bench.stage = "Looking for its cause";
    let mut advice = bench.problem.mistakes().find(&mut bench)?;
    if bench.best_proof().map(rank) < smallest {
        shrink(&mut bench)?;
    }

    let proof = bench.best_proof().expect("a rejection has its proof");
    let mut remarks = advice::remarks(&bench, proof, advice.is_empty());
    remarks.extend(advice::recursion_error::<P>(proof));
    advice.extend(remarks.iter().map(|remark| Mistake::unnamed(remark)));
    Ok(Failure::new(bench.problem, proof, bench.full_limits(), advice))
}
