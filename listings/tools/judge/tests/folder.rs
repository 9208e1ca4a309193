//! A teacher's own tests are all used, or the folder is refused.

use judge::run::{Ending, Limits, Run};
use judge::{Folder, Judge, Program, Settings, Verdict};
use runner::work::write;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

fn open(files: &[(&str, &str)]) -> Result<Vec<(String, String)>, String> {
    let folder = tempfile::tempdir().unwrap();
    let sound = [("1.in", "5 3\n"), ("1.ans", "8\n")];
    for (name, text) in sound.iter().chain(files) {
        write(&folder.path().join(name), text).unwrap();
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
            let run = printing(if input == "wrong" { "no" } else { "yes" });
            Ok(if is_slow { Run { ending: Ending::TooSlow, ..run } } else { run })
        };
        let program =
            Program { run: &run, run_together: None, settings, progress: &|_| {} };
        let verdict = tests.judge(program).unwrap();
        assert_eq!(verdict.tests_passed(), Some((3, 8)));
        assert_eq!(runs.lock().unwrap().len(), 8 + 5);
        assert!(verdict.text(None).contains("passes 3 of 8 tests, and fails 5."));
        assert_eq!([&verdict.json()["passed"], &verdict.json()["tests"]], [3, 8]);
    }
}

fn printing(output: &str) -> Run {
    Run {
        ending: Ending::Exited(ExitStatus::default()),
        stdout: output.into(),
        stderr: String::new(),
        processor: Duration::ZERO,
        clock: Duration::ZERO,
    }
}

/// How a program that prints `yes` fares on `part` of a package whose answers are `YES`.
fn in_package(
    part: &str,
    files: &[(&str, &str)],
) -> Result<(usize, usize), String> {
    Ok(verdict(part, files, |_, _| "yes".into())?.tests_passed().unwrap())
}

fn verdict(
    part: &str,
    files: &[(&str, &str)],
    program: fn(&str, Limits) -> String,
) -> Result<Verdict, String> {
    let top = tempfile::tempdir().unwrap();
    let sound = [
        (
            "problem.yaml",
            "name: Interactive # type: interactive\n#  validator_flags: x\n",
        ),
        ("data/sample/1.in", "1"),
        ("data/sample/1.ans", "YES"),
        ("data/secret/a/2.in", "2"),
        ("data/secret/a/2.ans", "YES"),
    ];
    for (name, text) in sound.iter().chain(files) {
        write(&top.path().join(name), text).unwrap();
    }
    let run = |input: &str, limits| Ok(printing(&program(input, limits)));
    let program = Program {
        run: &run,
        run_together: None,
        settings: Settings::default(),
        progress: &|_| {},
    };
    let verdict =
        Folder::open(&top.path().join(part)).and_then(|it| it.judge(program));
    verdict.map_err(|error| error.to_string())
}

#[test]
fn a_package_has_only_its_real_tests_and_minds_capitals_only_if_it_says_so() {
    let others = [
        ("attachments/try.in", "?"),
        ("submissions/accepted/a.out", "?"),
        ("data/invalid_input/1.in", "?"),
        ("data/invalid_output/1.in", "?"),
        ("data/invalid_output/1.ans", "?"),
        ("data/sample/1.in.statement", "?"),
        ("data/secret/a/2.yaml", "description: |\n  args: none\nargs: []\n"),
    ];
    assert_eq!(in_package("", &others), Ok((2, 2)));
    assert_eq!(in_package("data", &others), Ok((2, 2)));
    assert_eq!(in_package("data/secret/a", &others), Ok((1, 1)));
    let exact = "\u{feff}---\r\nlimits:\r\n  validation_memory: 9\r\nvalidator_flags: 'case_sensitive'\r\n";
    assert_eq!(in_package("data", &[("problem.yaml", exact)]), Ok((0, 2)));
}

#[test]
fn what_a_package_asks_and_we_do_not_honour_is_refused() {
    for (file, text, message) in [
        ("problem.yaml", "validation: custom interactive", "custom interactive`"),
        ("problem.yaml", "validation: custom", "asks for a checker"),
        ("problem.yaml", "type:\n- pass-fail\n- multi-pass", "multi-pass`"),
        ("problem.yaml", "name: A\rtype: [scoring]", "scoring`"),
        ("problem.yaml", "{type: interactive}", "start each setting"),
        ("problem.yaml", "validator_flags: >\n  float_tolerance x", "tolerance x`"),
        (
            "data/test_group.yaml",
            "output_validator_args: ['a b']",
            "one plain word",
        ),
        ("problem.yaml", "limits:\n  memory: 10", "`memory:` is not"),
        ("problem.yaml", "limits:\n  time_limit: soon", "soon`"),
        ("data/testdata.yaml", "output_validator_flags: x", "flags: x`"),
        ("data/secret/test_group.yaml", "output_validator_args:\n  - x", "x`"),
        ("data/secret/a/2.yaml", "args: [x]", "`args: x`"),
        ("data/secret/a/2.files/x", "", "2.files is not supported"),
        ("include/cpp/main.cpp", "", "include is not supported"),
        ("data/secret/a/b/problem.yaml", "", "a problem of its own"),
    ] {
        for part in ["", "data", "data/secret/a"] {
            let error = in_package(part, &[(file, text)]).unwrap_err();
            assert!(error.contains(message), "{error}");
        }
    }
    let two = [("output_validators/a.py", ""), ("output_validators/b/b.py", "")];
    assert!(in_package("", &two).unwrap_err().contains("more than one checker"));
}

#[test]
fn a_packages_time_limit_type_and_nearest_arguments_are_honoured() {
    let files = [
        (
            "problem.yaml",
            "type:\n  - pass-fail\nlimits:\n  time_multipliers:\n    ac_to_time_limit: 9\n  time_limit: 1.5\n",
        ),
        ("data/sample/1.ans", "1.501"),
        (
            "data/secret/test_group.yaml",
            "output_validator_args:\n  - float_tolerance\n  - '0.01'",
        ),
        ("data/secret/a/2.ans", "1.501"),
        ("data/secret/a/3.in", "3"),
        ("data/secret/a/3.ans", "1.501"),
        ("data/secret/a/3.yaml", "output_validator_args: []"),
        ("data/secret/a/4.in", "4"),
        ("data/secret/a/4.ans", "1.6"),
    ];
    let limit = |_: &str, it: Limits| it.processor.as_secs_f64().to_string();
    assert_eq!(verdict("", &files, limit).unwrap().tests_passed(), Some((1, 4)));
    assert_eq!(
        verdict("data/secret/a", &files, limit).unwrap().tests_passed(),
        Some((1, 3))
    );
}

/// The share and the text for a program that echoes. A test is its place, input and answer.
fn credit(tests: &[(&str, &str, &str)]) -> (Option<f64>, String) {
    let files = tests.iter().flat_map(|(place, input, answer)| {
        [(format!("p/{place}.in"), *input), (format!("p/{place}.ans"), *answer)]
    });
    let files = Vec::from_iter(files);
    let files = Vec::from_iter(files.iter().map(|(name, text)| (&**name, *text)));
    let verdict = verdict("p", &files, |input, _| input.into()).unwrap();
    (verdict.share(), verdict.text(None).replace('\n', " "))
}

#[test]
fn a_group_earns_all_or_nothing_and_only_once_the_samples_pass() {
    let mut tests = vec![
        ("sample/1", "1", "1"),
        ("secret/a/1", "2", "2"),
        ("secret/b/1", "3", "3"),
        ("secret/b/deep/2", "4", "5"),
    ];
    let (share, text) = credit(&tests);
    assert!(share == Some(0.5) && text.contains("it passes 1 of 2."), "{text}");
    tests.push(("sample/2", "6", "7"));
    let (share, text) = credit(&tests);
    assert!(share == Some(0.0) && text.contains("every open test"), "{text}");
}

#[test]
fn with_no_groups_each_test_earns_a_share_but_a_constant_earns_nothing() {
    let tests = |last| [("sample/1", "1", "2"), ("secret/1", last, last)];
    assert_eq!(credit(&tests("3")).0, Some(0.5));
    let (share, text) = credit(&tests("1"));
    assert!(share == Some(0.0) && text.contains("same for every input"), "{text}");
}

#[test]
fn a_right_answer_among_other_text_has_no_share_yet() {
    for (printed, answer, has_label) in [
        ("Steps: 12", "12", true),
        ("Enter a maze:It takes 12.", "12", true),
        ("S=3, G=5\nshared=1", "3 5 1", true),
        ("[3, 5, 1]", "3 5 1", true),
        ("Steps: 120", "12", false),
        ("Steps: -12", "12", false),
        ("12.5", "12", false),
        ("3 4 5", "3 5", false),
        ("#..", "#.", false),
        ("anything", "", false),
    ] {
        let (share, text) = credit(&[("1", "0", "0"), ("2", printed, answer)]);
        assert_eq!(share, (!has_label).then_some(0.5), "{printed}");
        assert_eq!(text.contains("other text round it"), has_label, "{text}");
    }
}
