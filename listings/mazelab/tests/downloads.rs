//! `grade` on a class's work as it is downloaded, and the notes that go back.

mod common;

use common::{
    RIGHT, body, finish, grade, lab, lab_in, sandbox_option, toy_course, write, zip,
};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;

/// The rows of the marks, and all that was printed.
fn mark(course: &Path, args: &str) -> (Vec<String>, String) {
    let (code, printed) =
        lab_in(course, &format!("grade {args} {}", sandbox_option()));
    assert_eq!(code, 0, "{printed}");
    (common::rows(course), printed)
}

#[test]
fn moodles_zip_keeps_twins_together_and_namesakes_apart() {
    let course = toy_course();
    let wrong = body("21");
    let download = zip(&[
        ("Al Li_101_assignsubmission_file/hw.rs", RIGHT.as_bytes()),
        ("Al Li_101_assignsubmission_onlinetext/onlinetext.html", b"Sorry"),
        ("Al Li_102_assignsubmission_file_/one.rs", wrong.as_bytes()),
        (
            "Bo_103_assignsubmission_file_one.rs",
            RIGHT.replace(' ', "\n").as_bytes(),
        ),
        ("Cy_104_assignsubmission_file/one.js", b""),
        ("Di_105_assignsubmission_file/two.rs", RIGHT.as_bytes()),
        ("Ed_106_assignsubmission_file/one.rs", &[b' '; 2 << 20]),
    ]);
    write(course.path(), "class.zip", download);
    let (rows, printed) = mark(course.path(), "class.zip --only one");
    assert_eq!(
        rows,
        [
            "Al Li,101,,1,pass",
            "Al Li,102,,0,wrong answer",
            "Bo,103,,1,pass",
            "Cy,104,,0,needs Rust",
            "Di,105,,0,missing",
            "Ed,106,,0,over 1 MB",
        ]
    );
    assert!(printed.contains("two.rs (not asked for)"), "{printed}");
}

#[test]
fn canvass_files_are_gathered_and_a_bad_zip_costs_only_its_student() {
    let course = toy_course();
    let work = zip(&[("src/one.rs", RIGHT.as_bytes())]);
    let nested = zip(&[("a.zip", &work)]);
    let many = Vec::from_iter((0..20_001).map(|n| format!("{n}/")));
    let many = Vec::from_iter(many.iter().map(|name| (&**name, &b""[..])));
    for (file, bytes) in [
        (
            "al_LATE_1_51_one-1.rs",
            format!("mod help; {}", body("help::answer()")).into(),
        ),
        ("al_LATE_1_52_help-0b1e4a52-7c3d-4f60-9a11-5d2c8e7f3b90.rs", RIGHT.into()),
        ("bo_2_53_work.zip", nested.clone()),
        ("cy_3_54_work.zip", zip(&[("b.zip", &nested)])),
        ("di_4_55_work.zip", work[..40].to_vec()),
        ("ed_5_56_work.zip", zip(&[("../../../src/new.rs", b"")])),
        ("fi_6_57_work.zip", zip(&many)),
    ] {
        write(&course.path().join("class"), file, bytes);
    }
    let (rows, printed) = grade(course.path(), &[]);
    assert_eq!(
        rows,
        [
            "al,1,late,1,pass,missing",
            "bo,2,,1,pass,missing",
            "cy,3,,0,missing or zipped,missing or zipped",
            "di,4,,0,missing or zipped,missing or zipped",
            "ed,5,,0,not a source file,not a source file",
            "fi,6,,0,missing or zipped,missing or zipped",
        ]
    );
    assert!(printed.contains("over 20,000 files"), "{printed}");
    assert!(!course.path().join("src/new.rs").exists());
}

#[test]
fn a_wrapper_is_not_a_student_and_a_bad_entry_costs_only_its_own() {
    let course = toy_course();
    let long = format!("Homework 1/Bo/one {}.rs", "é".repeat(200));
    let mut download = zip(&[
        ("Homework 1/Al/one.rs", RIGHT.as_bytes()),
        (&long, RIGHT.as_bytes()),
        ("Homework 1/Cy/one.rs", RIGHT.as_bytes()),
        ("index.html", b""),
    ]);
    // A file's bytes follow its name.
    let name = download.windows(9).position(|bytes| bytes == b"Cy/one.rs").unwrap();
    download[name + 12] ^= 0xff;
    write(course.path(), "class.zip", download);
    let (rows, _) = mark(course.path(), "class.zip --only one");
    assert_eq!(rows, ["Al,,,1,pass", "Bo,,,1,pass", "Cy,,,0,missing or zipped"]);

    for project in ["one/src/lib.rs", "two/src/lib.rs"] {
        write(course.path(), &format!("alone/Di/{project}"), RIGHT);
    }
    assert_eq!(mark(course.path(), "alone --force").0, ["Di,,,2,pass,pass"]);
}

#[test]
fn a_problem_takes_the_one_program_whatever_its_name() {
    let course = toy_course();
    let program = "fn main() { println!(\"none\") }";
    for file in ["al-li/first_maze.rs", "bo/hw.rs", "cy/a.go", "di/a.rs"] {
        write(course.path(), &format!("hw-1-submissions/hw-1-{file}"), program);
    }
    write(course.path(), "hw-1-submissions/hw-1-di/b.rs", "fn main() {}");
    let (rows, _) = mark(course.path(), "hw-1-submissions --only maze");
    assert_eq!(
        rows,
        [
            "al-li,,,0,wrong answer",
            "bo,,,0,wrong answer",
            "cy,,,0,other language",
            "di,,,0,unclear name",
        ]
    );
}

#[test]
fn a_language_that_is_not_installed_says_so_and_needs_no_rust() {
    let course = toy_course();
    write(course.path(), "class/Al/maze.py.txt", "print(1)");
    let mut command = lab().command("grade class --only maze --no-sandbox");
    let (_, printed) =
        finish(command.current_dir(course.path()).env("PATH", course.path()));
    let marks =
        fs::read_to_string(course.path().join("marks.csv")).expect(&printed);
    // Windows looks for programs beyond the PATH.
    assert!(cfg!(windows) || marks.contains("language not installed"), "{marks}");
}

#[test]
fn each_note_has_a_safe_name_and_only_its_students_work() {
    let course = toy_course();
    let at = |name: &str| course.path().join(name);
    let input = "1\n".repeat(50);
    write(course.path(), "sum/big.in", &input);
    write(course.path(), "sum/big.ans", "50");
    let wrong = b"fn main() { println!(\"49\") }";
    write(
        course.path(),
        "class.zip",
        zip(&[
            ("A.B/mine.rs", wrong),
            ("a_b/secret.rs", wrong),
            ("Con_assignsubmission_file/hw.rs", b"fn main() { oops }"),
        ]),
    );
    let args = "class.zip --tests sum --feedback notes";
    mark(course.path(), args);
    let note = |name: &str| fs::read_to_string(at("notes").join(name)).unwrap();
    let first = note("A_B.txt");
    assert!(first.contains("The input is in A_B.sum.in\n"), "{first}");
    assert!(!first.contains("secret") && !first.contains("a_b"), "{first}");
    assert_eq!(note("a_b (2).sum.in"), input);
    let refused = note("Con (2).txt");
    assert!(refused.contains("cannot find value `oops`"), "{refused}");
    assert!(!refused.contains(course.path().to_str().unwrap()), "{refused}");
    assert!(!at("failing-input.txt").exists());

    write(course.path(), "class/Al/one.rs", RIGHT);
    for (args, cause) in [
        (&*format!("{args} --out new.csv"), "already there"),
        ("class --force --feedback class/notes", "must be outside"),
        ("class.zip --force --out class.zip", "must be outside"),
    ] {
        let (code, printed) = lab_in(course.path(), &format!("grade {args}"));
        assert!(code == 2 && printed.contains(cause), "{printed}");
    }
}
