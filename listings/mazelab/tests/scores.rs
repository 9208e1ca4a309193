//! Weights, credit for each test, the teacher's decisions, and what the notes say of them.

mod common;

use common::{RIGHT, WRONG, body, lab_in, sandbox_option, toy_course, write};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;

/// The rows of the marks from the first task on, and all that was printed.
fn mark(course: &Path, args: &str) -> (Vec<String>, String) {
    let args =
        format!("grade class --force --feedback notes {args} {}", sandbox_option());
    let (code, printed) = lab_in(course, &args);
    assert_eq!(code, 0, "{printed}");
    let marks = read(course, "marks.csv").replace('"', "");
    let rows =
        marks.lines().skip(1).map(|row| row.splitn(5, ',').last().unwrap().into());
    (rows.collect(), printed)
}

fn read(course: &Path, file: &str) -> String {
    fs::read_to_string(course.join(file)).unwrap()
}

#[test]
fn each_folder_of_tests_is_a_task_with_credit_for_each_test() {
    let desk = tempfile::tempdir().unwrap();
    for (test, input, answer) in [
        ("sum/1", "1", "1"),
        ("sum/2", "2", "2"),
        ("sum/3", "3", "3"),
        ("sum/4", "4", "1"),
        ("max/data/1", "2", "2"),
    ] {
        write(desk.path(), &format!("{test}.in"), input);
        write(desk.path(), &format!("{test}.out"), answer);
    }
    let input = "std::io::read_to_string(std::io::stdin()).unwrap()";
    for (file, printed) in [("Al/sum", input), ("Al/max", "2"), ("Bo/sum", "1")] {
        let source = format!("fn main() {{ println!(\"{{}}\", {printed}) }}");
        write(desk.path(), &format!("class/{file}.rs"), source);
    }
    let labelled = format!("fn main() {{ println!(\"Sum: {{}}\", {input}) }}");
    write(desk.path(), "class/Cy/sum.rs", labelled);
    let (rows, printed) =
        mark(desk.path(), "--tests sum --tests max/data --weights SUM=6,max=0.5");
    assert!(printed.contains("without the text it would earn 75%"), "{printed}");
    assert_eq!(
        rows,
        ["wrong answer,pass,,5", "wrong answer,missing,,0", "extra text,missing,,"]
    );
    let note = read(desk.path(), "notes/Cy.txt").replace('\n', " ");
    assert!(
        note.contains("On 3 of those, it prints the right answer with"),
        "{note}"
    );
    assert!(
        read(desk.path(), "notes/Al.txt")
            .contains("== sum: wrong answer, 4.5 of 6 ==")
    );
}

fn unsettled_course() -> tempfile::TempDir {
    let course = toy_course();
    for (file, source) in [
        ("Al_1_assignsubmission_file/one.rs", &*body("21")),
        ("Al_1_assignsubmission_file/final/one.rs", RIGHT),
        ("Al_2_assignsubmission_file/one.rs", &body("21")),
        ("Zoë_3_assignsubmission_file/my work.rs", &body("21")),
    ] {
        write(&course.path().join("class"), file, source);
    }
    course
}

#[test]
fn decisions_settle_marks_and_outlast_marking_again() {
    let course = unsettled_course();
    let course = course.path();
    let (rows, _) = mark(course, "--weights one=4,two=0");
    assert_eq!(
        rows,
        [
            "several versions,missing,,",
            "wrong answer,missing,,0",
            "unclear name,unclear name,,"
        ]
    );
    let form = read(course, "decisions.csv");
    let cells = form.replace('"', "");
    let cells = cells.lines().map(|line| Vec::from_iter(line.split(',')));
    assert_eq!(
        Vec::from_iter(
            cells.map(|cells| [&cells[..3], &cells[4..]].concat().join(","))
        ),
        [
            "\u{feff}student,task,mark,comment for student,decision",
            "Al (1),one,several versions,,",
            "Zoë (3),one,unclear name,,"
        ]
    );

    let typed = form.replacen("\"\"\n", "final\\ONE.rs\n", 1).replacen(
        "\"\"\n",
        "my work.rs\n",
        1,
    ) + "2,one,,,,1.5\nzoë,two,,,,PASS\n";
    let resaved = "Week 1;;\r\nDecision;Student;Task\r\n\r\n37,5 %;2;One\r\nfinal/one.rs;1;one\r\n\
                   my work.rs;Zoë;one\r\n100%;3;two\r\nfail;Nobody;maze\r\n";
    for decisions in [&typed, resaved] {
        write(course, "decisions.csv", decisions);
        let (rows, printed) = mark(course, "--weights one=4,two=0");
        assert_eq!(
            rows,
            ["pass,missing,,4", "decided,missing,,1.5", "wrong answer,pass,,0"]
        );
        assert!(
            printed.contains("Al (2), one: 1.5 of 4, in place of wrong answer"),
            "{printed}"
        );
        assert_eq!(read(course, "decisions.csv"), decisions);
    }
    assert!(
        read(course, "notes/Al 2.txt").contains("Your teacher decided this mark")
    );
    let note = read(course, "notes/Zoë 3.txt");
    assert!(
        note.ends_with("0 of 0 ==\n\nYour teacher decided this mark.\n"),
        "{note}"
    );
}

#[test]
fn a_decision_and_its_comment_hold_only_for_the_files_that_they_were_made_on() {
    let course = toy_course();
    let course = course.path();
    for file in ["class/Al/one.txt", "class/Bo/one.txt"] {
        write(course, file, RIGHT);
    }
    mark(course, "--only one");
    let form = read(course, "decisions.csv");
    write(
        course,
        "decisions.csv",
        form.replace("\"\",\"\"", "\"Send code, please.\",fail"),
    );
    assert_eq!(mark(course, "--only one").0, ["decided,,0", "decided,,0"]);
    assert!(
        read(course, "notes/Al.txt")
            .contains("Your teacher says: Send code, please.")
    );

    write(course, "class/Al/one.rs", RIGHT);
    write(course, "class/Bo/one.txt", format!(" {RIGHT}"));
    let (rows, printed) = mark(course, "--only one");
    assert_eq!(rows, ["decide again,,", "decide again,,"]);
    assert!(!read(course, "notes/Al.txt").contains("Send code"));
    let version = &printed.split_once("Al, one: pass, version ").unwrap().1[..9];
    write(
        course,
        "decisions.csv",
        format!("student,task,version,decision\nAl,one,{version},50%"),
    );
    assert_eq!(mark(course, "--only one").0[0], "decided,,0.5");
}

#[test]
fn a_file_with_no_versions_opens_but_fails_no_work_that_may_be_new() {
    let course = toy_course();
    for (file, source) in [
        ("Al/one.rs", RIGHT),
        ("Bo/one.py", ""),
        ("Cy/one.pdf", ""),
        ("Di/one.rs", RIGHT),
    ] {
        write(&course.path().join("class"), file, source);
    }
    let old = "student,task,mark,decision,comment\nAl,one,,fail,\nBo,one,needs Rust,fail,lazy\n\
               Cy,one,needs Rust,fail,\nDi,one,unclear name,pass,\n";
    write(course.path(), "decisions.csv", old);
    let (rows, _) = mark(course.path(), "--only one");
    assert_eq!(rows, ["decide again,,", "decided,,0", "decide again,,", "pass,,1"]);
    assert!(!read(course.path(), "notes/Bo.txt").contains("lazy"));
}

#[test]
fn a_weight_or_a_decision_that_is_in_doubt_is_refused() {
    let course = unsettled_course();
    for (args, decisions, cause) in [
        ("--weights one=two", "", "is no weight"),
        ("--weights one=-1", "", "is no weight"),
        ("--weights three=1", "", "not being marked"),
        ("--weights one=1,one=2", "", "twice"),
        ("--weights one=0,two=0", "", "every weight is 0"),
        ("--decisions typo.csv", "", "cannot read typo.csv"),
        ("--out decisions.csv", "", "never replaced"),
        (
            "",
            "Al,one,pass",
            "line 2: \"Al\" could be any of [\"Al (1)\", \"Al (2)\"]",
        ),
        ("", "Bo,one,pass", "no student \"Bo\""),
        ("", "1,uno,pass", "no task \"uno\""),
        ("", "1,one,7", "its weight is 1"),
        ("", "1,one,0,5", "more cells than headings"),
        ("", "1,one,pass\n1,one,fail", "line 3: an earlier line"),
        ("", "3,one,good", "files: [\"my work.rs\"]"),
    ] {
        write(
            course.path(),
            "decisions.csv",
            format!("student,task,decision\n{decisions}"),
        );
        let (code, printed) =
            lab_in(course.path(), &format!("grade class --force {args}"));
        assert!(code == 2 && printed.contains(cause), "{printed}");
        assert!(!printed.contains("Marking"), "{printed}");
    }
}

#[test]
fn work_that_was_not_run_scores_nothing_only_if_there_is_none() {
    let course = toy_course();
    let unlinked =
        body("unsafe extern \"C\" { safe fn nowhere() -> u32; } nowhere()");
    let cases = [
        ("file/two.rs", RIGHT, "missing,,0", "No file for this task"),
        ("file/one.rs", WRONG, "not started,,0", "unchanged"),
        ("file/one.rs", "oops", "does not compile,,0", "cargo lab check one"),
        ("file/homework.pdf", "", "not a source file,,", "documents"),
        ("onlinetext/onlinetext.html", RIGHT, "not a source file,,", "Typed text"),
        ("file/work.7z", "", "missing or zipped,,", "unpacked"),
        ("file/one.py", "", "needs Rust,,", "must be in Rust"),
        ("file/one.rs", &" ".repeat(2 << 20), "over 1 MB,,", "not built"),
        ("file/one.rs", &unlinked, "could not be marked,,", "tell your teacher"),
    ];
    for (at, (file, source, ..)) in cases.iter().enumerate() {
        write(
            course.path(),
            &format!("class/S_{at}_assignsubmission_{file}"),
            source,
        );
    }
    let (rows, _) = mark(course.path(), "--only one");
    for (at, (.., row, words)) in cases.iter().enumerate() {
        let note =
            read(course.path(), &format!("notes/S {at}.txt")).replace('\n', " ");
        assert_eq!(rows[at], *row);
        assert!(note.contains(words), "{note}");
        assert_eq!(note.contains("no mark yet"), row.ends_with(','), "{note}");
    }
}

#[test]
fn a_task_with_no_file_waits_if_any_other_file_may_be_its_work() {
    let desk = tempfile::tempdir().unwrap();
    for test in ["sum/1.in", "sum/1.out", "max/1.in", "max/1.out"] {
        write(desk.path(), test, "");
    }
    let cases = [
        ("homework.txt", "pass,not a source file,,"),
        ("Untitled", "pass,not a source file,,"),
        ("part 2/answer.PDF", "pass,not a source file,,"),
        ("maze.rs", "pass,unclear name,,"),
        ("test.rs", "pass,unclear name,,"),
        ("README.md", "pass,missing,,1"),
        ("inputs/big.txt", "pass,missing,,1"),
        ("sum (1).rs", "pass,missing,,1"),
    ];
    for (at, (file, _)) in cases.iter().enumerate() {
        let folder =
            desk.path().join(format!("class/S_{at}_assignsubmission_file"));
        write(&folder, "sum.rs", "fn main() {}");
        let is_an_input = file.starts_with("inputs");
        write(
            &folder,
            file,
            if is_an_input { "3 4" } else { "fn main() { todo!() }" },
        );
    }
    let (rows, printed) = mark(desk.path(), "--tests sum --tests max");
    assert_eq!(rows, cases.map(|(_, row)| row));
    for said in
        ["S (0): homework.txt (not a source file)", "Not tried: sum (1).rs."]
    {
        assert!(printed.contains(said), "{printed}");
    }
}

#[test]
fn a_file_that_the_work_loads_is_not_called_unmarked() {
    let course = toy_course();
    let loads = format!("mod help; {}", body("help::answer()"));
    for (file, source) in [
        ("Al/one.rs", &*loads),
        ("Al/help.rs", &body("include!(\"one.txt\")")),
        ("Al/one.txt", "22"),
        ("bo_2_51_one.rs", &loads),
        ("bo_2_52_help-1.rs", RIGHT),
    ] {
        write(&course.path().join("class"), file, source);
    }
    let (rows, printed) = mark(course.path(), "--only one");
    assert_eq!(rows, ["pass,,1", "pass,,1"]);
    assert!(!course.path().join("decisions.csv").exists());
    assert!(!printed.contains("Not marked"), "{printed}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_draft_and_no_mix_of_old_and_new() {
    use std::process::{Command, Stdio};
    const STUDENTS: usize = 300;
    let course = toy_course();
    let course = course.path();
    for at in 0..STUDENTS {
        write(course, &format!("class/S{at}/README.md"), "");
        write(course, &format!("notes/S{at}.txt"), "old");
    }
    write(course, "marks.csv", "old");
    let notes = || fs::read_dir(course.join("notes")).unwrap().flatten();
    let mut grade =
        common::lab().command("grade class --force --feedback notes --no-sandbox");
    let mut grade =
        grade.current_dir(course).stdout(Stdio::null()).spawn().unwrap();
    while grade.try_wait().unwrap().is_none() {
        if notes().count() > STUDENTS + 20 {
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", grade.id())])
                .status()
                .unwrap();
            break;
        }
    }
    grade.wait().unwrap();
    let is_old = read(course, "marks.csv") == "old";
    assert_eq!(notes().count(), STUDENTS);
    assert!(notes().all(|it| (fs::read(it.path()).unwrap() == b"old") == is_old));
}

#[test]
fn a_comment_on_earlier_work_holds_no_mark_back() {
    let course = toy_course();
    write(&course.path().join("class"), "Al/one.rs", RIGHT);
    let rows =
        "student,task,version,comment for student,decision\nAl,one,v0,Late.,\n";
    write(course.path(), "decisions.csv", rows);
    assert!(mark(course.path(), "--only one").0[0].starts_with("pass"));
}
