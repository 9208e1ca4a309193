//! A teacher's own tests are all used, or the folder is refused.

use judge::run::{Ending, Limits, Run};
use judge::{Folder, Judge, Program, Settings};
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

fn open(files: &[(&str, &str)]) -> Result<Vec<(String, String)>, String> {
    let folder = tempfile::tempdir().unwrap();
    let sound = [("1.in", "5 3\n"), ("1.ans", "8\n")];
    for (name, text) in sound.iter().chain(files) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let tests = Folder::open(folder.path()).map_err(|error| error.to_string())?;
    Ok(tests.examples())
}

#[test]
fn a_file_that_would_be_dropped_gets_a_message() {
    for (files, message) in [
        (&[("1.out", "2\n")][..], "1.out disagree"),
        (
            &[("2.in.txt", "5 0"), ("2.out", "5")],
            "2.in.txt looks like part of a test",
        ),
        (
            &[("2.in", "5 0"), ("2.OUT.txt", "5")],
            "2.OUT.txt looks like part of a test",
        ),
        (&[("2.out", "5")], "2.out has no .in file"),
        (&[("2.in", "5 0")], "2.in has no .out or .ans file"),
    ] {
        let error = open(files).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn answers_that_agree_and_other_files_do_no_harm() {
    let others = [
        ("1.out", "\u{feff}8 \r\n"),
        ("._1.in", "?"),
        ("notes.txt", "?"),
        ("in.py", "?"),
    ];
    assert_eq!(open(&others).unwrap(), [("5 3\n".into(), "8\n".into())]);
}

#[test]
fn an_ending_may_be_in_capitals_and_a_name_may_hold_dots() {
    assert_eq!(
        open(&[("big.2.IN", "50 30"), ("big.2.Ans", "80")]).unwrap().len(),
        2
    );
}

#[test]
fn every_test_gets_the_whole_limit_and_only_a_timeout_gets_a_second_try() {
    let inputs = "wrong hang1 hang2 hang3 hang4 slow-once right1 right2";
    let folder = tempfile::tempdir().unwrap();
    for input in inputs.split(' ') {
        let file = folder.path().join(input);
        std::fs::write(file.with_extension("in"), input).unwrap();
        std::fs::write(file.with_extension("ans"), "yes").unwrap();
    }
    let tests = Folder::open(folder.path()).unwrap();
    for jobs in [1, 3] {
        let settings = Settings { jobs, ..Settings::default() };
        let runs = Mutex::new(Vec::new());
        let run = |input: &str, limits: Limits| {
            assert_eq!(limits.processor, settings.time_limit);
            let mut runs = runs.lock().unwrap();
            let is_slow = input.starts_with("hang")
                || input == "slow-once" && !runs.contains(&input.to_string());
            runs.push(input.to_string());
            let ended = Ending::Exited(ExitStatus::default());
            Ok(Run {
                ending: if is_slow { Ending::TooSlow } else { ended },
                stdout: if input == "wrong" { "no" } else { "yes" }.into(),
                stderr: String::new(),
                processor: Duration::ZERO,
                clock: Duration::ZERO,
            })
        };
        let program = Program { run: &run, settings, progress: &|_| {} };
        let verdict = tests.judge(program).unwrap();
        assert_eq!(verdict.tests_passed(), Some((3, 8)));
        assert_eq!(runs.lock().unwrap().len(), 8 + 5);
        assert!(verdict.text(None).contains("passes 3 of 8 tests, and fails 5."));
        assert_eq!([&verdict.json()["passed"], &verdict.json()["tests"]], [3, 8]);
    }
}
