//! A teacher's secret tests and checkers. The ignored tests need Python, GCC and a JDK.

mod common;

use common::{lab_in, sandbox_option, write};
use std::fs;
use tempfile::TempDir;

fn desk(files: &[(&str, &str)]) -> TempDir {
    let desk = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| write(desk.path(), name, text));
    desk
}

/// The name and the text of every file that the students get.
fn handed_back(desk: &TempDir, tests: &str) -> String {
    let sandbox = sandbox_option();
    let args =
        format!("grade class --tests {tests} --feedback notes --force {sandbox}");
    let (code, printed) = lab_in(desk.path(), &args);
    assert_eq!(code, 0, "{printed}");
    let notes = fs::read_dir(desk.path().join("notes")).unwrap().map(|file| {
        let path = file.unwrap().path();
        let name = path.file_name().unwrap().display();
        format!("{name}\n{}", fs::read_to_string(&path).unwrap())
    });
    notes.collect()
}

/// Echoes its input on both streams, and exits with any number that comes first.
const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{input}");
    eprint!("{input}");
    std::process::exit(input.lines().next().unwrap().parse().unwrap_or(0));
}"#;

/// Accepts an echo of the answer, quotes all that it sees, and breaks on `boom`.
const TELLTALE: &str = r#"use std::{env, fs, io, process};
fn main() {
    let args = Vec::from_iter(env::args());
    let answer = fs::read_to_string(&args[2]).unwrap();
    let output = io::read_to_string(io::stdin()).unwrap();
    fs::write(args[3].clone() + "teammessage.txt", format!("team {answer}")).unwrap();
    fs::write(args[3].clone() + "judgemessage.txt", format!("private {:?}", &args[4..])).unwrap();
    assert!(!output.contains("boom"), "{output}");
    process::exit(if output == answer { 42 } else { 43 });
}"#;

#[test]
fn nothing_of_a_secret_test_reaches_a_student() {
    let long = "hush\n".repeat(40);
    let desk = desk(&[
        ("class/Al/echo.rs", ECHO),
        ("echo/sample/1.in", "same\n"),
        ("echo/sample/1.ans", "same\n"),
        ("echo/Secret/deep/hush.in", &long),
        ("echo/Secret/deep/hush.ans", "hush hush\n"),
    ]);
    for tests in ["echo", "echo/Secret", "echo/Secret/deep"] {
        let notes = handed_back(&desk, tests);
        assert!(!notes.contains("hush") && !notes.contains(".in"), "{notes}");
        assert!(
            notes.contains("secret test, your program gave a wrong"),
            "{notes}"
        );
    }

    write(desk.path(), "echo/Secret/deep/hush.in", "117\nhush\n");
    let notes = handed_back(&desk, "echo");
    assert!(!notes.contains("hush") && !notes.contains("117"), "{notes}");
    assert!(
        notes.contains("crashed") && notes.contains("passes 1 of 2"),
        "{notes}"
    );
    let (_, shown) = lab_in(desk.path(), "judge --tests echo class/Al/echo.rs");
    assert!(shown.contains("hush.in") && shown.contains("hush hush"), "{shown}");

    write(desk.path(), "echo/sample/2.in", "a longer test, which is open\n");
    write(desk.path(), "echo/sample/2.ans", "other\n");
    let notes = handed_back(&desk, "echo");
    assert!(notes.contains("which is open") && !notes.contains("hush"), "{notes}");
    assert!(notes.contains("fails 2 (1 open, 1 secret)"), "{notes}");
}

#[test]
fn a_checker_tells_a_student_only_of_open_tests_and_never_breaks_a_mark() {
    let desk = desk(&[
        ("class/Al/echo.rs", ECHO),
        ("p/problem.yaml", "validation: custom\nvalidator_flags: near 2\n"),
        ("p/output_validators/mine/check.rs", TELLTALE),
        ("p/data/secret/hush.in", "hush\n"),
        ("p/data/secret/hush.ans", "hush hush\n"),
    ]);
    let notes = handed_back(&desk, "p/data");
    assert!(notes.contains("wrong answer") && !notes.contains("hush"), "{notes}");
    let (_, shown) = lab_in(desk.path(), "judge --tests p class/Al/echo.rs");
    assert!(shown.contains(r#"private ["near", "2"]"#), "{shown}");

    write(desk.path(), "p/data/sample/1.in", "this\n");
    write(desk.path(), "p/data/sample/1.ans", "that\n");
    let notes = handed_back(&desk, "p");
    assert!(notes.contains("team that") && !notes.contains("private"), "{notes}");

    write(desk.path(), "p/data/secret/hush.in", "hush boom\n");
    let notes = handed_back(&desk, "p");
    assert!(
        notes.contains("could not be marked") && !notes.contains("hush"),
        "{notes}"
    );
}

#[test]
fn a_checker_that_cannot_be_used_gets_one_message() {
    let rejects = "fn main() { std::process::exit(43) }";
    for (checker, source, test, message) in [
        ("a.rs", "fn main() { oops }", "1", "cannot find value `oops`"),
        ("a.rs", "fn main() {}", "1", "must exit with 42 or 43"),
        ("a.rs", rejects, "sample/1", "rejects your own answer to sample"),
        ("a.rs", rejects, "secret/1", "rejects all your own answers"),
        ("a.hs", "main = return ()", "1", "must be one program"),
        ("run", "#!/bin/sh", "1", "`build` and `run`"),
    ] {
        let desk = desk(&[
            ("echo.rs", ECHO),
            (&format!("p/output_validator/{checker}"), source),
            (&format!("p/{test}.in"), "1\n"),
            (&format!("p/{test}.ans"), "1\n"),
        ]);
        let (code, printed) = lab_in(desk.path(), "judge --tests p echo.rs");
        assert!(code == 2 && printed.contains(message), "{printed}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_books_checker_accepts_any_shortest_path() {
    let desk = desk(&[
        ("p/output_validator/check.py", include_str!("../examples/check.py")),
        ("p/1.in", "A B\nA C\nB D\nD C\nB C\nD E\n"),
        ("p/1.ans", "A B D\n"),
    ]);
    for (path, expected, words) in [
        ("A B D", 0, "Accepted"),
        ("A C D", 0, "Accepted"),
        ("A B C D", 1, "wrong length"),
        ("A E D", 1, "not an edge"),
        ("", 1, "One answer:  A B D"),
    ] {
        write(desk.path(), "a.py", format!("print('{path}')"));
        let (code, printed) = lab_in(desk.path(), "judge --tests p a.py");
        assert!(code == expected && printed.contains(words), "{path}: {printed}");
    }
}

#[test]
#[ignore = "needs Python, GCC and a JDK"]
fn a_checker_has_its_helpers_and_an_answer_may_be_only_a_hint() {
    let c = "#include <stdio.h>\n#include \"validate.h\"\n\
             int main(void) { return getchar() == 'y' ? YES : 43; }";
    let java = "public class Check { public static void main(String[] a) throws Exception { \
                System.exit(System.in.read() == 'y' ? Codes.YES : 43); } }";
    let python = "from codes import YES\nexit(YES if input() == 'yes' else 43)";
    for [(main, source), (helper, text)] in [
        [("check.c", c), ("validate.h", "#define YES 42")],
        [("check.cc", c), ("validate.h", "#define YES 42")],
        [
            ("Check.java", java),
            ("Codes.java", "class Codes { static int YES = 42; }"),
        ],
        [("__main__.py", python), ("codes.py", "YES = 42")],
    ] {
        let desk = desk(&[
            (&format!("p/output_validator/{main}"), source),
            (&format!("p/output_validator/{helper}"), text),
            ("p/data/sample/1.in", "yes\n"),
            ("p/data/sample/1.out", "yes\n"),
            ("p/data/sample/1.ans", "hint\n"),
            ("p/data/secret/2.in", "no\n"),
            ("p/data/secret/2.ans", "hint\n"),
            ("a.py", "print(input())"),
        ]);
        let (_, printed) = lab_in(desk.path(), "judge --tests p/data a.py");
        assert!(printed.contains("passes 1 of 2"), "{main}: {printed}");
        assert!(!printed.contains("hint"), "{main}: {printed}");
    }
}
