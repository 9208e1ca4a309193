//! The page's Run prints what the chapters' programs print.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;

/// Asks as `engine.js` does.
fn ask(mut request: Value) -> Value {
    loop {
        let answer = pages::answer(&request.to_string());
        let answer: Value = serde_json::from_str(&answer).unwrap();
        let Some(again) = answer.get("again") else { return answer };
        request["panics"] = again["panics"].clone();
    }
}

fn run(program: &str, file: &str, options: &str, input: &str) -> Value {
    ask(json!({
        "call": "run", "program": program, "file": file, "options": options,
        "input": input,
    }))
}

fn snapshots() -> Vec<String> {
    let packages = testkit::root().join("listings").read_dir().unwrap().flatten();
    let folders =
        packages.flat_map(|p| p.path().join("tests/snapshots").read_dir());
    let paths = folders.flatten().map(|file| file.unwrap().path());
    (paths.filter(|path| path.extension().is_some_and(|ending| ending == "snap")))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn every_transcript_is_printed_again() {
    let mut programs = BTreeSet::new();
    for snapshot in snapshots() {
        for transcript in snapshot.split("\n$ ").skip(1) {
            let (command, printed) = transcript.split_once('\n').unwrap();
            let (cargo, words) =
                command.split_once(" -- ").unwrap_or((command, ""));
            let ["cargo", "run", "-p", program] =
                Vec::from_iter(cargo.split(' '))[..]
            else {
                continue;
            };
            let (mut file, mut options, mut input) = ("", words, String::new());
            if words.starts_with("listings/") {
                (file, options) = words.split_once(' ').unwrap_or((words, ""));
                input = fs::read_to_string(testkit::root().join(file)).unwrap();
                let known = ask(json!({ "call": "file", "path": file }));
                assert_eq!(known["text"], input, "list {file} in pages/src/run.rs");
            }
            let answer = run(program, file, options, &input);
            let again = answer["printed"].as_str().map(str::trim_end);
            assert_eq!(again, Some(printed.trim_end()), "{command}: {answer}");
            programs.insert(program.to_string());
        }
    }
    assert!(programs.len() >= 18, "only {programs:?} were found");
}

#[test]
fn a_program_ends_early_with_its_own_words() {
    let printed = |file, options| {
        let answer = run("ch03-maze", file, options, "\u{feff}1 3\r\nS.G");
        answer["printed"].as_str().unwrap().to_string()
    };
    assert_eq!(printed("a", "--x"), "error: there is no option --x; try --help\n");
    assert!(printed("a", "--help").ends_with("runs the sample.\n"));
    assert_eq!(
        printed("", "Cargo.toml"),
        "error: the page can't open Cargo.toml\n"
    );
    assert!(printed("", "").starts_with("No file given"));
    assert_eq!(printed("a", ""), "2\n");
}

#[test]
fn too_much_is_refused_and_a_panic_is_named() {
    let refusal = |program, options, input: &str| {
        run(program, "a", options, input)["error"].as_str().unwrap().to_string()
    };
    assert!(refusal("ch03-maze", "", &"#".repeat(20_001)).contains("too long"));
    assert!(
        refusal("ch15-graphs", "--trace", "50000 0").contains("prints too much")
    );
    let walled_in = "1 3\n0 1 0\n1 1 1 3";
    assert!(
        refusal("ch09-bugs", "--run out-of-bounds", walled_in).contains("panicked")
    );
}

/// The options in a program's help, each with a value that isn't its default.
fn options_of(program: &str) -> Vec<String> {
    let help = run(program, "", "--help", "");
    let lines = help["printed"].as_str().unwrap().lines();
    let options = lines.filter(|line| line.starts_with("  --")).map(|line| {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap();
        let value = match words.next().unwrap() {
            "A" | "K" | "SEED" => "2",
            "B" | "N" => "4",
            "LETTER" => "C",
            "LETTERS" => "RDLU",
            "ID" => "counts-cells",
            "NAME" => "preorder",
            _ => "",
        };
        format!("{name} {value}").trim_end().to_string()
    });
    options.collect()
}

#[test]
fn no_option_is_ignored_in_silence() {
    // These are heeded, but make no difference to what the sample prints.
    let harmless = [
        "ch17-weak-points --from 2 with --vertices",
        "ch17-weak-points --parent-edge with --vertices",
        "ch17-weak-points --skip-parent with --trace",
        "ch17-weak-points --skip-parent with --vertices",
        "ch19-clock --loop with --both-ways",
        "ch19-clock --loop with --from C",
        "ch19-clock --loop with --trace",
    ];
    let mut ignored = BTreeSet::new();
    for folder in testkit::root().join("listings").read_dir().unwrap().flatten() {
        let program = folder.file_name().into_string().unwrap();
        if !program.starts_with("ch") {
            continue;
        }
        let printed =
            |options: &str| run(&program, "", options, "")["printed"].take();
        let options = options_of(&program);
        for (place, one) in options.iter().enumerate() {
            for other in &options[place + 1..] {
                let both = printed(&format!("{one} {other}"));
                if both.as_str().unwrap().starts_with("error: ") {
                    continue;
                }
                for (kept, dropped) in [(one, other), (other, one)] {
                    if both == printed(kept) {
                        ignored.insert(format!("{program} {dropped} with {kept}"));
                    }
                }
            }
        }
    }
    assert_eq!(Vec::from_iter(ignored), harmless);
}
