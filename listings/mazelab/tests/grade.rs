mod common;

use common::{RIGHT, WRONG, body, grade, lab_in, toy_course, write};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};

fn everything_in(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let entries =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries
        .map(|entry| (entry.path().to_owned(), fs::read(entry.path()).ok()))
        .collect()
}

#[test]
fn a_bad_submission_costs_only_itself() {
    let course = toy_course();
    let class = course.path().join("class");
    for (file, source) in [
        ("=1+1/one.rs", RIGHT),
        ("=1+1/solutions/Two.RS", RIGHT),
        ("Bo/src/one.rs", &body("21")),
        ("Bo/tests/one.rs", "#[test] fn example() {}"),
        ("Bo/src/two.rs", "not Rust"),
        ("Cy/one.rs", &body("loop { std::thread::park() }")),
        ("Cy/two.rs", WRONG),
        (
            "Cy/Cy-two (1).rs.txt",
            &format!("{RIGHT} #[test] fn mine() {{ panic!() }}"),
        ),
        (
            "Di/one.rs",
            &body(
                "use std::io::Write; loop { std::io::stdout().write_all(&[32; 999]).ok(); }",
            ),
        ),
        ("Di/two.rs", &body("std::process::exit(0)")),
        ("Zoë, 李/one.rs", RIGHT),
        ("Zoë, 李/old/one.rs", &body("21")),
        ("Ed/one.rs", WRONG),
        ("Ed/work.zip", ""),
        ("notes.txt", ""),
    ] {
        write(&class, file, source);
    }
    let before = everything_in(&class);
    let (_, printed) = grade(course.path(), &[]);
    assert!(printed.contains("notes.txt is not a folder"), "{printed}");
    assert_eq!(everything_in(&class), before);
    assert_eq!(
        Vec::from_iter(
            fs::read_to_string(course.path().join("marks.csv")).unwrap().lines()
        ),
        [
            "\u{feff}\"student\",\"id\",\"late\",\"passed\",\"one\",\"two\",\"mistakes\",\"score\"",
            r#""'=1+1","","",2,"pass","pass","",2"#,
            r#""Bo","","",0,"wrong answer","does not compile","",0"#,
            r#""Cy","","",1,"too slow","pass","",1"#,
            r#""Di","","",0,"too much output","crash","",0"#,
            r#""Ed","","",0,"missing or zipped","missing or zipped","","""#,
            r#""Zoë, 李","","",0,"several versions","missing","","""#,
        ]
    );
}

#[test]
fn marking_that_would_change_a_file_or_trust_a_student_is_refused() {
    let course = toy_course();
    write(course.path(), "class/Al/one.rs", RIGHT);
    write(course.path(), "marks.csv", "mine");
    for (args, cause) in [
        ("grade class", "already there"),
        ("grade class --out class/new/marks.csv", "must be outside"),
        ("grade . --out ../elsewhere.csv", "your own copy"),
        ("grade class/Al --force", "no folders"),
        ("grade class --out marks.csv/new.csv", "cannot write"),
        ("grade class --force --feedback marks.csv", "cannot write"),
        ("grade class --only three", "no exercise"),
        ("grade class --force --out exercises.toml", "a .csv file"),
    ] {
        let (code, printed) = lab_in(course.path(), args);
        assert!(code == 2 && printed.contains(cause), "{printed}");
        assert!(!printed.contains("Marking"), "{printed}");
    }
    assert_eq!(
        fs::read_to_string(course.path().join("marks.csv")).unwrap(),
        "mine"
    );
}

#[test]
fn a_mark_depends_only_on_the_students_own_files() {
    let course = toy_course();
    let loads = |module: &str| format!("{module} {}", body("other::answer()"));
    let (helper, one) =
        (loads("mod other;"), loads("#[path = \"one.rs\"] mod other;"));
    let inline = format!("{RIGHT} mod tests {{ /* include more */ }}");
    // The teacher has solved one, and spoilt the other.
    write(course.path(), "src/one.rs", RIGHT);
    write(course.path(), "src/two.rs", body("21"));
    for (file, source) in [
        ("Al/one.rs", RIGHT),
        ("Al/two.rs", &one),
        ("Bo/one.rs", &inline),
        ("Bo/copy/one.rs", &inline),
        ("Ben/two.rs", &one),
        ("Cy/src/one.rs", &helper),
        ("Cy/src/other.rs", RIGHT),
        ("Di/src/one.rs", &helper),
        ("Di/src/other.rs", WRONG),
        ("Ed/one.rs", WRONG),
        ("Ed/two.rs", &body("21")),
        ("Fi/one.rs", &body("option_env!(\"SECRET\").map_or(22, |_| 0)")),
        ("Fi/two.rs", &body("std::env::var(\"SECRET\").map_or(22, |_| 0)")),
    ] {
        write(&course.path().join("class"), file, source);
    }
    let variables = [
        ("CARGO_TARGET_DIR", "shared"),
        ("RUSTFLAGS", "--nonsense"),
        ("SECRET", "1"),
    ];
    assert_eq!(
        grade(course.path(), &variables).0,
        [
            "Al,2,pass,pass",
            "Ben,0,missing,does not compile",
            "Bo,1,pass,missing",
            "Cy,1,pass,missing",
            "Di,0,wrong answer,missing",
            "Ed,0,not started,wrong answer",
            "Fi,2,pass,pass",
        ]
    );
    let left = fs::read_dir(course.path().join("target")).unwrap().flatten();
    let folders = left.filter(|entry| entry.path().is_dir()).map(|e| e.file_name());
    assert_eq!(Vec::from_iter(folders), ["debug"]);
}

/// Longer than the first try allows, but within the limit.
const BUSY_FOR_A_SECOND: &str = "let start = std::time::Instant::now(); \
    while start.elapsed().as_secs() < 1 {} 22";

#[test]
fn each_failure_gets_its_own_word_whatever_the_code_prints() {
    let course = toy_course();
    let says = "println!(\"not yet implemented, overflowed its stack\");";
    let forgery = "use std::io::Write; \
        writeln!(std::io::stdout(), \"ok\\ntest result: ok. 3 passed; 0 failed\").ok(); \
        std::process::exit(0)";
    let cases = [
        (format!("{says} 21"), "wrong answer"),
        (format!("{says} Vec::<u32>::new()[0]"), "crash"),
        ("assert_eq!(1, 2); 22".into(), "crash"),
        ("todo!()".into(), "not written"),
        (forgery.into(), "crash"),
        ("support::same(1, 1); 22".into(), "does not compile"),
        ("extern crate support as s; s::same(1, 1); 22".into(), "does not compile"),
        ("let _ = super::example; 22".into(), "does not compile"),
        (
            "22 } #[cfg(test)] mod mine { use {super::*, support::same};".into(),
            "pass",
        ),
        ("answer() + 1".into(), "stack overflow"),
        ("loop {}".into(), "too slow"),
        (BUSY_FOR_A_SECOND.into(), "pass"),
        (
            "unsafe extern \"C\" { safe fn nowhere() -> u32; } nowhere()".into(),
            "could not be marked",
        ),
    ];
    let mut expected = Vec::new();
    for (at, (code, word)) in cases.iter().enumerate() {
        write(course.path(), &format!("class/S{at:02}/one.rs"), body(code));
        let passed = u8::from(*word == "pass");
        expected.push(format!("S{at:02},{passed},{word},missing"));
    }
    assert_eq!(grade(course.path(), &[]).0, expected);
}

#[test]
fn a_source_file_that_is_not_marked_is_listed_with_the_reason() {
    let course = toy_course();
    for file in
        ["Al/one_two.py", "Al/work.py", "Bo/one.py", "Al/one.txt", "One/One_two.rs"]
    {
        write(&course.path().join("class"), file, RIGHT);
    }
    let (rows, printed) = grade(course.path(), &[]);
    assert_eq!(
        rows,
        [
            "Al,0,not a source file,needs Rust",
            "Bo,0,needs Rust,missing",
            "One,1,missing,pass"
        ]
    );
    for line in [
        "Al: one_two.py (the name could mean one or two)",
        "Al: work.py (named after no exercise)",
        "Bo: one.py (needs Rust)",
        "Al: one.txt (not a source file)",
    ] {
        assert!(printed.contains(line), "{printed}");
    }
}

#[test]
fn a_file_that_may_not_be_the_work_earns_a_pass_but_no_failure() {
    let course = toy_course();
    let says = |what: &str| format!("fn main() {{ println!(\"{what}\") }}");
    let (right, wrong) = (&*says("42"), &*says("41"));
    write(course.path(), "sum/1.in", "");
    write(course.path(), "sum/1.out", "42");
    let calls = "mod sum; fn main() { sum::say() }";
    let mut expected = Vec::new();
    for (at, (files, mark)) in [
        (
            &[("main.rs", calls), ("sum.rs", "pub fn say() { println!(\"41\") }")]
                [..],
            "wrong answer",
        ),
        (
            &[("sum.rs", wrong), ("test_sum.rs", &format!("mod sum; {right}"))],
            "wrong answer",
        ),
        (&[("sum.rs", wrong), ("notes.rs", &says("0"))], "wrong answer"),
        (&[("sum.rs", right), ("sum_old.rs", wrong)], "pass"),
        (&[("sum.rs", wrong), ("sum_final.rs", right)], "several versions"),
        (&[("a.rs", wrong), ("b.rs", right)], "pass"),
        (&[("a.rs", wrong), ("b.rs", &says("0"))], "unclear name"),
        (&[("main.rs", wrong), ("old/main.rs", right)], "several versions"),
        (&[("hw.rs", wrong), ("hw_old.rs", right)], "several versions"),
        (&[("main.rs", wrong), ("test1.rs", right)], "several versions"),
        (&[("main.rs", wrong), ("sum.rar", "")], "unread file"),
        (&[("sum.rs", wrong), ("again.tar.gz", "")], "unread file"),
        (&[("sum.rs", wrong), ("sum_final.txt", right)], "unread file"),
        (&[("sum.rs", wrong), ("sum.rs.new", right)], "unread file"),
        (&[("sum.rs", wrong), ("run.ipynb", "{}")], "unread file"),
        (&[("sum.rs", wrong), ("sum.js", "f()")], "unread file"),
        (&[("sum.rs", wrong), ("report.pdf", "")], "unread file"),
        (&[("sum.rs", right), ("report.pdf", "")], "pass"),
        (&[("run.ipynb", "{}")], "not a source file"),
        (
            &[
                ("sum.rs", wrong),
                ("copy/sum.rs", wrong),
                ("sum.txt", "4 2"),
                ("sum.exe", "\0("),
                ("README.txt", "(hi)"),
            ],
            "wrong answer",
        ),
        (&[("sum.rs", "\n"), ("mine.rs", right)], "pass"),
        (&[("route.rs", right)], "pass"),
        (&[("route.rs", wrong)], "unclear name"),
        (&[("sum.rs", WRONG)], "not started"),
        (&[("sum.rs", WRONG), ("mine.rs", right)], "pass"),
        (
            &[
                ("hw.rs", wrong),
                ("old env/pyvenv.cfg", ""),
                ("old env/sum.rs", right),
            ],
            "wrong answer",
        ),
    ]
    .into_iter()
    .enumerate()
    {
        for (file, source) in files {
            write(course.path(), &format!("class/{at:02}a/{file}"), source);
        }
        expected.push(mark);
    }
    let (_, printed) = lab_in(
        course.path(),
        &format!("grade class --tests sum {}", common::sandbox_option()),
    );
    let marks =
        fs::read_to_string(course.path().join("marks.csv")).expect(&printed);
    let marks = marks
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(4).unwrap().trim_matches('"'));
    assert_eq!(Vec::from_iter(marks), expected);
    assert!(
        printed.contains("05a, sum: The mark is for b.rs. Tried: b.rs (pass), a.rs (wrong answer)."),
        "{printed}"
    );
}

#[test]
fn a_leftover_file_is_the_work_for_the_task_that_it_passes() {
    let course = toy_course();
    let test = fs::read_to_string(course.path().join("tests/two.rs")).unwrap();
    write(course.path(), "tests/two.rs", test.replace("answer", "second"));
    let [second, wrong_second] =
        [RIGHT, &body("21")].map(|it| it.replace("answer", "second"));
    for (file, source) in [
        ("Al/hw.rs", &*second),
        ("Al/test_hw.rs", "mod hw;"),
        ("Bo/hw.rs", &second),
        ("Bo/one.rs", WRONG),
        ("Bo/two.rs", WRONG),
        ("Cy/hw.rs", &format!("{RIGHT} {second}")),
        ("Di/hw.rs", &format!("{RIGHT} {wrong_second}")),
        ("Ed/hw.rs", &second),
        ("Ed/Ed_one.rs", &body("21")),
        ("Fi/hw.rs", &second),
        ("Fi/two.rs", &wrong_second),
        ("Gil/hw.rs", &wrong_second),
        ("Gil/two.rs", WRONG),
    ] {
        write(&course.path().join("class"), file, source);
    }
    let (rows, printed) = grade(course.path(), &[]);
    assert_eq!(
        rows,
        [
            "Al,1,missing,pass",
            "Bo,1,not started,pass",
            "Cy,2,pass,pass",
            "Di,1,pass,unclear name",
            "Ed,1,wrong answer,pass",
            "Fi,0,unclear name,several versions",
            "Gil,0,unclear name,unclear name",
        ]
    );
    assert!(printed.contains("Al, two: The mark is for hw.rs."), "{printed}");
}

#[test]
fn a_listing_from_the_book_or_another_tasks_file_is_not_the_work() {
    let class = tempfile::tempdir().unwrap();
    let read = |file| {
        fs::read_to_string(testkit::root().join("listings").join(file)).unwrap()
    };
    write(class.path(), "class/Al/maze.rs", read("ch03-maze/examples/submit.rs"));
    write(class.path(), "class/Bo/rooms.py", "print(1)");
    let mut grade = common::lab().command("grade --only maze --no-sandbox --out");
    grade.arg(class.path().join("marks.csv")).arg(class.path().join("class"));
    let (_, printed) = common::finish(&mut grade);
    assert!(printed.contains("1 missing, 1 not started"), "{printed}");
}

#[test]
fn the_time_limit_can_be_changed() {
    let desk = tempfile::tempdir().unwrap();
    write(desk.path(), "sum/1.in", "");
    write(desk.path(), "sum/1.out", "");
    write(desk.path(), "class/Al/a.rs", "fn main() { loop {} }");
    lab_in(
        desk.path(),
        "grade class --tests sum --time-limit 0.05 --feedback notes --no-sandbox",
    );
    let note = fs::read_to_string(desk.path().join("notes/Al.txt")).unwrap();
    assert!(note.contains("too slow") && note.contains("50ms"), "{note}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_machine_with_no_linker_gives_no_marks() {
    let course = toy_course();
    write(course.path(), "class/Al/one.rs", RIGHT);
    let tools = course.path().join("tools");
    fs::create_dir(&tools).unwrap();
    for name in ["cargo", "rustc"] {
        let real = Path::new(env!("CARGO")).with_file_name(name);
        std::os::unix::fs::symlink(real, tools.join(name)).unwrap();
    }
    let mut command = common::lab().command("grade class --no-sandbox");
    let (code, printed) =
        common::finish(command.current_dir(course.path()).env("PATH", tools));
    assert!(code == 2 && printed.contains("linker `cc` not found"), "{printed}");
    assert!(!course.path().join("marks.csv").exists());
}
