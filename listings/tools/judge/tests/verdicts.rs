//! Verdicts on programs that are only functions, so that their times are what we say.

use judge::run::{Ending, Run};
use judge::{Program, RunTogether, Settings, Verdict};
use std::collections::HashMap;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// `alter` takes an input and a right run on it. Outside the suite, it prints nothing.
fn verdict(problem: &str, alter: impl Fn(&str, &mut Run) + Sync) -> Verdict {
    verdict_with(problem, alter, None)
}

fn verdict_with(
    problem: &str,
    alter: impl Fn(&str, &mut Run) + Sync,
    run_together: Option<RunTogether>,
) -> Verdict {
    let problem = judge::problem(problem).unwrap();
    let answers = HashMap::<_, _>::from_iter(problem.examples());
    let run = |input: &str, _| {
        let mut run = Run {
            ending: Ending::Exited(ExitStatus::default()),
            stdout: answers.get(input).cloned().unwrap_or_default(),
            stderr: String::new(),
            processor: Duration::from_secs(1),
            clock: Duration::from_secs(1),
        };
        alter(input, &mut run);
        Ok(run)
    };
    problem
        .judge(Program {
            run: &run,
            run_together,
            settings: Settings::default(),
            progress: &|_| {},
        })
        .unwrap()
}

#[test]
fn a_slow_starter_passes_only_on_the_whole_suite() {
    let examples = judge::problem("maze").unwrap().examples();
    let cases = HashMap::<_, _>::from_iter(examples.clone()).len();
    assert_eq!(
        verdict("maze", |_, _| {}).text(None),
        format!("Accepted: right on all {cases} mazes.\n")
    );

    let last = &examples.last().unwrap().0;
    let spoilt = verdict("maze", |input, run| {
        if input == last {
            run.stdout.clear();
        }
    });
    assert!(spoilt.failure.is_some());
    assert_eq!(spoilt.tests_passed(), None);
}

#[test]
fn runs_made_together_save_runs_and_never_change_a_verdict() {
    let examples = judge::problem("maze").unwrap().examples();
    let answers = HashMap::<_, _>::from_iter(examples);
    let largest = answers.keys().max_by_key(|input| input.len()).unwrap();
    let judged = |spoilt: &str, together: &dyn Fn(&[String]) -> Vec<String>| {
        let runs = AtomicUsize::new(0);
        let alter = |input: &str, run: &mut Run| {
            runs.fetch_add(1, Ordering::Relaxed);
            run.processor = Duration::from_millis(50);
            run.stdout += if input == spoilt { " 1" } else { "" };
        };
        let verdict =
            verdict_with("maze", alter, Some(&|inputs, _| together(inputs)));
        (verdict.json(), runs.into_inner())
    };
    let right = |inputs: &[String]| {
        Vec::from_iter(inputs.iter().map(|it| answers[it].clone()))
    };
    let (accepted, all) = judged("", &|_| Vec::new());
    assert_eq!(judged("", &right), (accepted.clone(), 1));
    assert_eq!(
        judged("", &|inputs| vec!["?".into(); inputs.len()]),
        (accepted.clone(), all)
    );
    let (verdict, runs) = judged("", &|inputs| right(&inputs[..100]));
    assert!(verdict == accepted && 1 < runs && runs < all);

    let (rejected, _) = judged(largest, &|_| Vec::new());
    assert_ne!(rejected, accepted);
    assert_eq!(judged(largest, &|inputs| right(&inputs[..100])).0, rejected);
}

#[test]
fn a_real_way_that_is_too_long_is_called_that() {
    for (problem, input, output, is_valid) in [
        ("path", "1 2\n0 0\n1 1 1 2\n", "3\n(1,1) (1,2) (1,1) (1,2)", true),
        ("path", "1 2\n0 0\n1 1 1 2\n", "3\n(1,1) (1,1) (1,2) (1,2)", false),
        ("maze", "1 2\nSG\n", "3", false),
        ("escape", "3 3\n#.#\n#A#\n###\n", "YES\n3\nUDU", true),
        ("escape", "3 3\n#.#\n#A#\n###\n", "YES\n2\nUD", false),
        ("escape", "3 3\n#.#\n#A#\n###\n", "YES\n2\nUDU", false),
    ] {
        let verdict = verdict(problem, |given, run| {
            if given.split_whitespace().eq(input.split_whitespace()) {
                run.stdout = output.into();
            } else if run.stdout.is_empty() {
                // A hang is never preferred to a wrong answer, so the case stays as it is.
                run.ending = Ending::TooSlow;
            }
        });
        let json = verdict.json();
        assert_eq!(json["actual"], output);
        let reason = json["reason"].as_str().unwrap();
        assert_eq!(
            reason.contains("valid, but not the shortest"),
            is_valid,
            "{output}"
        );
    }
}

#[test]
fn only_a_problem_that_the_playground_solves_links_to_it() {
    for problem in judge::PROBLEMS.iter().map(|problem| problem.name()) {
        let text = verdict(problem, |_, run| run.stdout = "?".into()).text(None);
        let is_plain = ["maze", "rescue", "path"].contains(&problem);
        assert_eq!(text.contains("playground"), is_plain, "{text}");
    }
}

#[test]
fn a_huge_number_is_not_taken_for_a_label() {
    let verdict = verdict("maze", |_, run| {
        run.stdout = run.stdout.replace("No Way!", &u64::MAX.to_string())
    });
    assert!(!verdict.json()["advice"].as_str().unwrap().contains("something else"));
}

#[cfg(unix)]
#[test]
fn a_crash_is_told_as_it_was() {
    use std::os::unix::process::ExitStatusExt;
    const CORE_DUMPED: i32 = 0x80;
    for (raw, reason) in [
        (6, "ended with signal 6 (SIGABRT)"),
        (11 | CORE_DUMPED, "ended with signal 11 (SIGSEGV)"),
        (3 << 8, "ended with exit status 3"),
    ] {
        let verdict = verdict("keys", |_, run| {
            run.ending = Ending::Exited(ExitStatus::from_raw(raw))
        });
        assert_eq!(verdict.json()["reason"], reason);
    }
}
