mod common;

use common::{lab_in, write};
use pretty_assertions::assert_eq;
use std::fs;

fn names(roster: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    make(roster, "").map(|(names, _)| names)
}

/// The names on the sheets, as HTML, and what was printed. Or else the message.
fn make(
    roster: impl AsRef<[u8]>,
    options: &str,
) -> Result<(Vec<String>, String), String> {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "class", roster);
    let (code, printed) =
        lab_in(folder.path(), &format!("worksheet --roster class {options}"));
    if code != 0 {
        return Err(printed);
    }
    let page = fs::read_to_string(folder.path().join("worksheets/worksheets.html"))
        .unwrap();
    let names = page
        .split("<bdi>")
        .skip(1)
        .map(|rest| rest.split("</bdi>").next().unwrap().into());
    Ok((names.collect(), printed))
}

#[test]
fn a_roster_may_be_a_list_or_a_spreadsheet() {
    for roster in [
        "Name\nZoë Ames\n李 明",
        "\u{feff}Name\r\nZoë Ames \r\n\r\n李 明\r\n",
        "Name,,\nZoë Ames,,\n,,\n李 明,,\n",
        "Class 7B\n\nNAME\n----\nZoë Ames\n李 明\n",
        "id,Name,email\n1,Zoë Ames,z@example.org\n2,\"李 明\",\n",
        "Students;;\nFirst name;Last name;mark\nZoë;Ames;1,5\n;;\n李;明;2\n",
        "mark\tStudent\n1\tZoë Ames\n2\t李 明\n",
        "Name,mark\nZoë Ames,1\n李 明,2\nTotal,3\n",
        "Name,Role,Username\rZoë Ames,Student,za\r李 明,Student,lm\r",
        "Name,note\nZoë Ames,\"34 - late, ill\"\n李 明,\n",
        "Last name, First name\nAmes, Zoë\n明, 李\n",
        // Moodle's grades and its grading worksheet, and Canvas with the names apart.
        "\"First name\",\"Last name\",\"ID number\"\nZoë,Ames,1\n李,明,2\n",
        "Identifier,\"Full name\",Status\nP 1,Zoë Ames,\nP 2,李 明,\n",
        "LastName,FirstName,ID\n    Points Possible,,\nAmes,Zoë,1\n明,李,2\nStudent,Test,3\n",
    ] {
        assert_eq!(names(roster).unwrap(), ["Zoë Ames", "李 明"], "{roster}");
    }
}

#[test]
fn exports_give_their_students_and_nobody_else() {
    let canvas = names(include_str!("rosters/canvas.csv")).unwrap();
    assert_eq!((canvas.len(), &*canvas[0]), (6, "Doe, Jane"));
    assert_eq!(canvas[2..4], ["Wang, Wei", "Wang, Wei"]);
    assert_eq!(
        names(include_str!("rosters/ghclassroom.csv")).unwrap(),
        ["Jane Doe", "Omar Haddad", "Li Na", "Sam Roe", "Priya Shah"]
    );
    assert_eq!(
        names(include_str!("rosters/quoted.csv")).unwrap(),
        ["Lovelace, Ada", "Turing,Alan"]
    );
    assert_eq!(
        names(include_str!("rosters/firstnames.csv")).unwrap(),
        ["Ada Lovelace", "Byron Lovelace"]
    );
}

#[test]
fn columns_can_be_chosen() {
    let german = include_str!("rosters/german.csv");
    for options in ["--column Vorname --column Name", "--column vorname,name"] {
        assert_eq!(
            make(german, options).unwrap().0,
            ["Ada Lovelace", "Alan Turing"]
        );
    }
    for options in ["--column Nom", "--column Name,Nom"] {
        let message = make(german, options).unwrap_err();
        assert!(
            message.contains("\"Nom\"") && message.contains("Klasse"),
            "{message}"
        );
    }
    assert_eq!(make("Nom\nAda\n", "--column Nom").unwrap().0, ["Ada"]);
}

#[test]
fn every_filled_row_without_a_sheet_is_reported() {
    let roster = "7B\n\nName,mark\nAnn,1\n,2\n,\nBo,\nTotal,3\n";
    let (names, printed) = make(roster, "").unwrap();
    assert_eq!(names, ["Ann", "Bo"]);
    for place in ["line 1,", "line 5,", "line 8,"] {
        assert!(printed.contains(place), "{place}: {printed}");
    }
    assert_eq!(printed.matches("Skipped").count(), 3);
}

#[test]
fn a_list_needs_a_heading_to_tell_its_title_from_its_names() {
    for roster in [
        "Algorithms class list\nAda Lovelace\n",
        include_str!("rosters/title.txt"),
        include_str!("rosters/marks-after-names.txt"),
        include_str!("rosters/private-cols.txt"),
    ] {
        assert!(names(roster).unwrap_err().contains("put the line `Name`"));
    }
    let mended = "Algorithms class list\nName\nAda Lovelace\n";
    assert_eq!(names(mended).unwrap(), ["Ada Lovelace"]);
}

#[test]
fn a_mark_or_a_note_beside_a_name_is_refused() {
    for beside in [
        " 34",
        "34",
        " ٣٤",
        " B+",
        " B-",
        "  B",
        "\tB",
        ";B",
        " | B",
        " - ill",
        "- ill",
        " – ill",
        "—ill",
        " (ill)",
        "（病）",
        ": ill",
        " *",
        " ✓",
        " <b>",
    ] {
        for (heading, options) in
            [("Name", ""), ("Name", "--column Name"), ("Nom", "--column Nom")]
        {
            let roster = format!("{heading}\nBo\nAda Lovelace{beside}\n");
            let message = make(&roster, options).unwrap_err();
            assert!(message.contains("line 3: "), "{roster}: {message}");
        }
    }
}

#[test]
fn names_of_many_kinds_are_printed_as_written() {
    for name in [
        "Jean-Luc O’Neil Jr.",
        "Gerard ’t Hooft",
        "Zoe\u{308}\u{a0}Ames",
        "山田\u{3000}太郎",
        "ジョン・スミス",
        "लक्ष्मी शर्मा",
        "علی\u{200c}رضا",
    ] {
        assert_eq!(names(format!("Name\n{name}\n")).unwrap(), [name]);
    }
}

#[test]
fn an_id_is_printed_only_from_a_column_that_is_not_of_names() {
    let roster = "Name,ID\nAnn34,s1001\nBo,bo@example.org\n";
    assert_eq!(make(roster, "--column ID").unwrap().0, ["s1001", "bo@example.org"]);
    assert!(make(roster, "--column Name").unwrap_err().contains("line 2: "));
    assert_eq!(names("identifier,github_username\n1001,ann\n").unwrap(), ["1001"]);
}

#[test]
fn a_doubtful_roster_gets_a_message() {
    for (roster, cause) in [
        (&b"Zo\xeb\n"[..], "save it as UTF-8"),
        (b"\n", "is empty"),
        (b"Name,,Name\nAnn,,Cy\n", "isn't clear which columns"),
        (b"Name,9B\nNo,Student\n1,Ann\n", "line 3: \"1\" is not a name"),
        (b"Name\nAnn Ames, dyslexia\n", "line 2: there are more cells"),
        (b"Name\nAnn\nClass B\nName\nBo\n", "line 4: a second list"),
        (b"First,Last\nAnn,Ames\nFirst,Last\n", "line 3: a second list"),
        (b"Nom;Classe\nAnn;9\n", r#"["Nom", "Classe"]"#),
        (b"First name,Nachname\nAnn,Ames\n", "--column"),
        (b"Name,mark\n\nAmes, Ann,3\n", "line 3: there are more cells"),
        (b"Name,note\nAnn,\"late\nBo,\n", "line 2: a quotation mark"),
        (b"Name,note\nAnn,\"\nBo,\"\n", "line 2: a quotation mark"),
        (b"\"Ann\nBo\n\"Cy\n", "line 1: a quotation mark"),
        (include_bytes!("rosters/stray-quote.txt"), "line 2: a quotation mark"),
        (include_bytes!("rosters/german.csv"), r#"["Name", "Vorname", "Klasse"]"#),
        (b"Name\n", "this one has 0"),
        (format!("Name\n{}", "Ann\n".repeat(501)).as_bytes(), "from 1 to 500"),
    ] {
        assert!(
            names(roster).is_err_and(|message| message.contains(cause)),
            "{cause}"
        );
    }
}

#[test]
fn only_the_key_tells_how_to_make_the_same_set_again() {
    let folder = tempfile::tempdir().unwrap();
    let make = |options: &str| {
        lab_in(folder.path(), &format!("worksheet --count 5 --force {options}"));
        let read =
            |name| fs::read_to_string(folder.path().join("worksheets").join(name));
        ["worksheets.html", "answers.html"].map(|name| read(name).unwrap())
    };
    let [sheets, key] = make("");
    let options = |key: &str| {
        let code = key.split("<code>").nth(1).unwrap();
        code.split('<').next().unwrap().replace("&quot;", "").replace('"', "")
    };
    assert!(!sheets.contains("seed") && make("")[0] != sheets);
    assert!(make(&options(&key))[0] == sheets);

    write(folder.path(), "mine", "S...\n.##.\n...G\n");
    for first in ["--size 6x7 --order rdlu", "--maze mine --to 1,4 --order RDLU"] {
        let [sheets, key] = make(first);
        assert!(sheets.contains("right, down, left, up") && !sheets.contains("--"));
        assert_eq!(sheets.contains("DFS miss"), first.contains("size"));
        assert!(make(&options(&key)) == [sheets, key]);
    }
}

#[test]
fn a_mazes_key_is_a_line_for_each_task() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "mine", "S..\n.#.\n..G\n");
    lab_in(folder.path(), "worksheet --count 2 --maze mine --from 1,2 --to 2,3");
    let key =
        fs::read_to_string(folder.path().join("worksheets/answers.html")).unwrap();
    let lines =
        key.lines().filter_map(|line| line.strip_prefix("<p class=\"line\">"));
    let plain = |line: &str| {
        line.replace("<b>", "").replace("</b>", "").replace("</p>", "")
    };
    assert_eq!(
        Vec::from_iter(lines.map(plain)),
        [
            "1. 1 0 1 / 2 # 2 / 3 4 3",
            "2. (1,2) (1,3) (1,1); (1,3) (1,1) (2,3); (1,1) (2,3) (2,1); \
             (2,3) (2,1) (3,3); (2,1) (3,3) (3,1); (3,3) (3,1) (3,2)",
            "3. · 1 2 / · # 3 / · · ·",
            "4. BFS 2, DFS 2 by RD"
        ]
    );
}

#[test]
fn an_earlier_key_is_kept_and_nothing_is_written_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "worksheets/answers.html", "mine");
    assert_eq!(lab_in(folder.path(), "worksheet --count 2").0, 2);
    assert!(!folder.path().join("worksheets/worksheets.html").exists());
    assert_eq!(lab_in(folder.path(), "worksheet --count 2 --force").0, 0);
}

#[test]
fn what_cannot_be_set_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "wide", "S...........G\n");
    write(folder.path(), "cut", "S.....#G\n");
    for (options, cause) in [
        ("--maze wide", "13 columns"),
        ("--maze cut", "no way"),
        ("--maze cut --to 1,1", "the start is the goal"),
        ("--maze cut --size 6", "cannot be used with"),
        ("--to 1,1", "need --maze"),
        ("--maze cut --from S", "a row and a column"),
        ("--size 4x6", "from 5 to 12"),
        ("--size 13", "from 5 to 12"),
        ("--order RRLU", "once each"),
        ("--seed 7 --order RDLU", "--seed B7"),
    ] {
        let (code, message) =
            lab_in(folder.path(), &format!("worksheet --count 2 {options}"));
        assert!(code == 2 && message.contains(cause), "{options}: {message}");
    }
    assert!(!folder.path().join("worksheets").exists());
}
