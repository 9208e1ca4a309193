//! What `grade` writes for Moodle and Canvas, read back by their importers' rules.

mod common;

use common::{RIGHT, body, lab_in, sandbox_option, toy_course, write, zip};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;

const WORKSHEET: &str = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Last modified (grade)\",\"Feedback comments\"\r\n\
    \"Participant 101\",\"Zoë de_Vries\",Submitted,,10.00,-,\"=1+1; a; b; c; d; e; f; g; h; i, and\r\na \"\"second\"\" line\"\r\n\
    \"Participant 102\",\"Al Li\",Submitted,\"\",10.00,-,\r\n\
    \"Participant 103\",\"Al Li\",Submitted,,10.00,-,\r\n\
    \"Participant 104\",\"Di Day\",\"No submission\",,10.00,-,\r\n\
    \"Participant 105\",\"Ed East\",Submitted,9.00,10.00,-,";

const GRADEBOOK: &str = "Student,ID,SIS Login ID,Section,Quiz (7),Mazes (2) (900),Current Score (2027)\n\
    ,,,,,Manual Posting,\n    Points Possible,,,,5.00,20.00,(read only)\n\
    \"Li, Al\",1,007,A,4.00,,80.00\n\"Bo, Bo\",2,008,A,,,\n\"Cy, Cy\",3,009,A,EX,,\n\
    \"Day, Di\",4,010,A,,,\n\"Student, Test\",99,x,A,,,\n";

fn mark(course: &Path, args: &str) -> String {
    let args = format!("grade class --hand-back back {args} {}", sandbox_option());
    let (code, printed) = lab_in(course, &args);
    assert_eq!(code, 0, "{printed}");
    printed
}

fn unzipped(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entry = |at| {
        let (mut file, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.enclosed_name().unwrap().to_str().unwrap().replace('\\', "/"), bytes)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len())
        .map(entry)
        .collect()
}

fn feedback(course: &Path) -> BTreeMap<String, Vec<u8>> {
    unzipped(&fs::read(course.join("back/2-feedback.zip")).unwrap())
}

fn copy(course: &Path) -> String {
    fs::read_to_string(course.join("back/1-gradebook.csv")).unwrap()
}

fn moodle_course() -> tempfile::TempDir {
    let course = toy_course();
    for (folder, file, source) in [
        ("Zoë de_Vries_101", "one.rs", RIGHT),
        ("Al Li_102", "one.rs", &body("21")),
        ("Al Li_103", "work.rs", &body("21")),
        ("Ed East_105", "two.rs", RIGHT),
        ("Fi Left_106", "one.rs", RIGHT),
    ] {
        write(
            course.path(),
            &format!("class/{folder}_assignsubmission_file/{file}"),
            source,
        );
    }
    write(course.path(), "grades.csv", WORKSHEET);
    course
}

#[test]
fn moodle_gets_each_note_by_its_number_and_only_the_settled_grades() {
    let course = moodle_course();
    let printed = mark(course.path(), "--gradebook grades.csv --weights one=2")
        .replace('\\', "/");
    let mut delivered = Vec::new();
    for (path, note) in feedback(course.path()) {
        let (folder, file) = path.split_once('/').unwrap();
        let parts = Vec::from_iter(folder.split('_'));
        assert_eq!(
            (&parts[2..], file),
            (&["assignsubmission", "file", ""][..], "notes.txt")
        );
        let note = String::from_utf8(note).unwrap();
        let lines = Vec::from_iter(note.lines());
        delivered.push(format!("{}: {}. {}", parts[1], lines[0], lines[2]));
    }
    assert_eq!(
        delivered,
        [
            "102: Al Li (102). Score: 0 of 3 (0%)",
            "103: Al Li (103). Score: none yet, as your teacher must look at the work",
            "101: Zoë de_Vries (101). Score: 2 of 3 (66.67%)",
        ]
    );
    let (filled, _) = WORKSHEET.split_once("\"Participant 103").unwrap();
    let expected = filled
        .replace("Vries\",Submitted,", "Vries\",Submitted,6.67")
        .replace("Submitted,\"\"", "Submitted,0.00");
    assert_eq!(copy(course.path()), expected);
    assert_eq!(
        fs::read_to_string(course.path().join("grades.csv")).unwrap(),
        WORKSHEET
    );
    for said in [
        "Handed in nothing, so left as they were:\n  Di Day (104)\n\n",
        "Ed East (105): 9.00 stays, though the score is 3.33",
        "can't be sent a note for these, so use --feedback:\n  Fi Left (106)\n",
        "in this order:\n  back/1-gradebook.csv\n  back/2-feedback.zip\n",
        "Not in the gradebook:\n  Fi Left (106)\n\n",
    ] {
        assert!(printed.contains(said), "{printed}");
    }
}

#[test]
fn a_translated_worksheet_keeps_its_separator_and_decimal_comma_but_no_title() {
    let course = moodle_course();
    let sheet = |grade| {
        format!(
            "ID;Vollständiger Name;Bewertung;Bestwertung\r\nTeilnehmer/in101;Zoë;{grade};15,00\r\n"
        )
    };
    write(course.path(), "grades.csv", format!("Woche 1;;;\n{}", sheet("")));
    mark(course.path(), "--gradebook grades.csv --column bewertung");
    assert_eq!(copy(course.path()), sheet("\"7,50\""));
}

#[test]
fn canvas_gets_one_reply_to_a_file_of_each_student() {
    let course = toy_course();
    let input = "1\n".repeat(50);
    write(course.path(), "sum/big.in", &input);
    write(course.path(), "sum/big.ans", "50");
    let says = |what| format!("fn main() {{ println!(\"{what}\") }}").into_bytes();
    for (file, bytes) in [
        ("lial_LATE_1_51_essay.pdf", Vec::new()),
        ("lial_LATE_1_52_hw_2_3.rs", says(49)),
        ("team_1_2_53_work.zip", zip(&[("sum.rs", &says(50))])),
        ("cycy_3_text.html", says(50)),
    ] {
        write(&course.path().join("class"), file, bytes);
    }
    write(course.path(), "grades.csv", GRADEBOOK);
    // The essay might have been the work.
    write(course.path(), "decisions.csv", "student,task,decision\n1,sum,hw_2_3.rs");
    let printed =
        mark(course.path(), "--tests sum --gradebook grades.csv --column 900");

    let replies = feedback(course.path());
    let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let ids =
        |name: &str| Vec::from_iter(name.split('_').filter(is_number)).join(" ");
    assert_eq!(
        Vec::from_iter(replies.keys().map(|name| ids(name))),
        ["2 53", "1 52"]
    );
    let [zipped, text] = Vec::from_iter(replies.values())[..] else { panic!() };
    assert!(
        unzipped(zipped)["notes.txt"].starts_with(b"team_1 (2)\nPassed: 1 of 1")
    );
    let text = String::from_utf8_lossy(text);
    assert!(text.contains("The input is in appendix sum\n"), "{text}");
    assert!(text.ends_with(&format!("== appendix sum ==\n\n{input}")), "{text}");

    let expected = "Student,ID,SIS Login ID,Section,Mazes (2) (900)\r\n    Points Possible,,,,20.00\r\n\
        \"Li, Al\",1,007,A,0.00\r\n\"Bo, Bo\",2,008,A,20.00\r\n";
    assert_eq!(copy(course.path()), expected);
    for said in [
        "cycy (3), sum: not a source file",
        "Canvas can't be sent a note for these, so use --feedback:\n  cycy (3)\n",
        "left as they were:\n  Day, Di (4)\n\n",
    ] {
        assert!(printed.contains(said), "{printed}");
    }
}

#[test]
fn what_could_not_go_back_rightly_is_refused_before_marking() {
    let course = moodle_course();
    for (file, text) in [
        ("plain/Al/one.rs", RIGHT),
        ("canvas/lial_1_51_one.rs", RIGHT),
        ("twice/lial_1_51_one.rs", RIGHT),
        ("twice/smithal_1_52_one.rs", RIGHT),
        ("hidden/anon_x7Kp2_51_one.rs", RIGHT),
        ("pandas/Red Pandas_101_assignsubmission_file/one.rs", RIGHT),
        (
            "groups.csv",
            &WORKSHEET
                .replace("Status", "Group")
                .replace("Submitted", "Red Pandas"),
        ),
        ("other.csv", &WORKSHEET.replace("Participant 1", "Participant 2")),
        ("scale.csv", &WORKSHEET.replace("10.00", "\"Poor\nGood\"")),
        ("german.csv", &WORKSHEET.replace("Grade,", "Bewertung,")),
        ("leader/Di Day_101_assignsubmission_file/one.rs", RIGHT),
        ("leaders.csv", &WORKSHEET.replace("Submitted", "Di Day")),
        ("canvas.csv", GRADEBOOK),
        ("kept/1-gradebook.csv", WORKSHEET),
    ] {
        write(course.path(), file, text);
    }
    for (args, cause) in [
        ("plain", "Use --feedback"),
        ("twice", "under two names"),
        ("pandas", "add --gradebook"),
        ("pandas --gradebook groups.csv", "Red Pandas is a group's name"),
        ("class --gradebook other.csv", "nobody in the download"),
        ("hidden --gradebook canvas.csv --column quiz", "nobody in the download"),
        ("class --gradebook scale.csv", "marked in points"),
        ("class --gradebook german.csv", "Give --column"),
        ("class --gradebook grades.csv --column Maximum-grade", "marked in points"),
        ("leader --gradebook leaders.csv", "Di Day is a group's name"),
        ("class --gradebook canvas.csv", "The download is Moodle's"),
        ("canvas --gradebook grades.csv", "The download is Canvas's"),
        (
            "canvas --gradebook canvas.csv",
            r#"one of ["Quiz (7)", "Mazes (2) (900)"]"#,
        ),
        ("class --gradebook kept/1-gradebook.csv", "never replaced"),
        ("class --gradebook grades.csv --out grades.csv", "never replaced"),
        ("class --out kept/feedback.zip", "two things"),
    ] {
        let (code, printed) = lab_in(
            course.path(),
            &format!("grade {args} --hand-back kept --force"),
        );
        assert!(code == 2 && printed.contains(cause), "{args}: {printed}");
        assert!(!printed.contains("Marking"), "{printed}");
    }
    assert_eq!(fs::read_dir(course.path().join("kept")).unwrap().count(), 1);
    write(course.path(), "kept/feedback.zip", "");
    let args = "grade class --gradebook grades.csv --hand-back kept --force";
    assert!(lab_in(course.path(), args).1.contains("from an earlier run"));
}
