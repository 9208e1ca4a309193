mod common;

use common::{lab, lab_in, write};
use maze::{Cell, Maze, generate, read};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use testkit::{oracle, random};

/// One maze, 4 steps long, in each format.
const LABYRINTH: &str = "3 4\n#A#B\n#...\n####\n";
const PACMAN: &str = "%P%.\n%   \n%%%%\n";
const CS50: &str = "#A#B\n#\n####\n";
const MOVING_AI: &str = "type octile\nheight 3\nwidth 4\nmap\n@.WG\nT.S.\nO@@@\n";
const INDENTED: &str = "    A ##\n    # ##\n    #  #\n    ## #\n    B  #\n";
const ENDS: &str = "--from 1,2 --to 1,4";

fn solve(text: impl AsRef<[u8]>, options: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "maze", text);
    lab_in(folder.path(), &format!("solve maze {options}"))
}

#[track_caller]
fn solution(text: &str, options: &str) -> Value {
    let (code, printed) = solve(text, &format!("--json {options}"));
    assert_eq!(code, 0, "{printed}\n{text}");
    serde_json::from_str(&printed).unwrap()
}

#[test]
fn every_format_gives_the_same_path_however_it_is_saved() {
    let expected =
        json!({ "steps": 4, "path": [[1, 2], [2, 2], [2, 3], [2, 4], [1, 4]] });
    for (text, options) in [
        ("3 4\n#S#G\n#...\n####\n", ""),
        ("3 4\n1 0 1 0\n1 0 0 0\n1 1 1 1\n1 2 1 4\n", ""),
        ("3 4\n1 0 1 0\n1 0 0 0\n1 1 1 1\n", ENDS),
        ("3 4\n#.#.\n#...\n####\n", ENDS),
        ("#S#G\n#...\n####\n", ""),
        (LABYRINTH, ""),
        (PACMAN, ""),
        (CS50, ""),
        (MOVING_AI, ENDS),
    ] {
        for saved in [
            text.to_string(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            format!("# My first maze\n\n{text}\n\n"),
            text.replace('\n', "  \n"),
            text.replace('\n', "\n\n"),
            text.to_lowercase(),
            text.lines().flat_map(|line| ["    ", line, "\n"]).collect(),
            text.lines().flat_map(|line| ["\t", line, "\n"]).collect(),
        ] {
            // A blank row in a maze with no border is tried below.
            if text != CS50 || !saved.starts_with("#A#B\n\n") {
                assert_eq!(solution(&saved, options), expected, "{saved}");
            }
        }
    }
}

#[test]
fn a_doubtful_file_gets_a_message_and_no_answer() {
    for (text, options, cause) in [
        ("2 2\nSG\nAB\n", "", "ends of two kinds"),
        ("%P.%\n%.%%\n", "", "the '.' at (1,3) or the one at (2,2)"),
        ("#A \n##\n#B\n", "", "line 1: the answer is 4 if"),
        ("A#B\n\n###\n", "", "line 2: the answer is 4 if"),
        (INDENTED, "", "the answer is 6 if that margin is floor, and 8 if not"),
        ("  P%\n  %%\n  .%\n", "", "every row is indented"),
        ("  #A#\n  #?B\n", "", "line 2, column 4"),
        ("version 1\n0\ta.map\t4\t4\t0\t0\t1\t1\t2\n", "", "give the .map file"),
        ("version 1.0\n0 a.map 4 4 0 0 1 1 2\n", "", "give the .map file"),
        ("A # B\n# # #\n", "", "every second character"),
        ("S.#\n. G\n", "", "line 2 has 2 cells, not 3"),
        (mazes::KEYS, ENDS, "for keys and doors"),
        ("3 3\n#A#\n.M.\n###\n", "", "line 3, column 2"),
        (MOVING_AI, "", "give --from and --to"),
        (MOVING_AI, "--from 1,3 --to 1,4", "not on floor"),
        (&MOVING_AI.replace("height 3", "height 9999"), ENDS, "limit of 5,000"),
        (&"#".repeat(5001), "", "limit of 5,000"),
        (LABYRINTH, "--to 4,1", "(4,1) is outside"),
        (LABYRINTH, "--from 0,1", "counted from 1"),
    ] {
        let (code, printed) = solve(text, options);
        assert!(
            code == 2 && printed.starts_with("error") && printed.contains(cause),
            "{printed}"
        );
    }
}

#[test]
fn answers_agree_with_the_oracle() {
    random::check(random::trips(8), |trip| {
        let answer = solution(&maze::write::rescue_problem(&trip), "");
        assert_eq!(answer["steps"], json!(oracle::fewest_steps(&trip)));
        let path: Vec<(usize, usize)> =
            serde_json::from_value(answer["path"].clone()).unwrap();
        let path = Vec::from_iter(
            path.iter().map(|&(row, col)| Cell::new(row - 1, col - 1)),
        );
        assert_eq!(
            path.len(),
            answer["steps"].as_u64().map_or(0, |n| n as usize + 1)
        );
        if !path.is_empty() {
            oracle::assert_is_path(&trip, &path);
        }
    });
}

#[test]
fn a_big_maze_gets_a_pointer_and_a_picture_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| lab_in(folder.path(), args);
    assert_eq!(run("generate --kind open --size 150 --out big.txt").0, 0);
    assert!(run("solve big.txt").1.ends_with("--svg maze.svg\n298 steps\n"));

    write(folder.path(), "mine.svg", "mine");
    let picture =
        || std::fs::read_to_string(folder.path().join("mine.svg")).unwrap();
    assert_eq!(
        (run("solve big.txt --svg mine.svg").0, run("generate --out mine.svg").0),
        (2, 2)
    );
    assert_eq!(picture(), "mine");
    assert_eq!(run("solve big.txt --svg mine.svg --force").0, 0);
    assert!(picture().contains("points=\"0.5,0.5 "));
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let is_coloured = |variables: &[&str]| {
        let mut command = lab().command("solve listings/mazes/small.txt");
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stdout.contains(&0x1b)
    };
    let settings = [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]];
    assert_eq!(settings.map(is_coloured), [false, true, false]);
}

#[test]
fn a_generated_maze_has_its_size_and_a_way_through() {
    for kind in ["perfect", "random", "open", "snake"] {
        for (rows, cols) in [(1, 40), (40, 1), (2, 2), (8, 14), (9, 7)] {
            let [maze, rescue] = ["maze", "rescue"].map(|format| {
                let args = format!(
                    "generate --kind {kind} --size {rows}x{cols} --format {format}"
                );
                read::either_problem(
                    &String::from_utf8(lab().run(&args, "").stdout).unwrap(),
                )
                .unwrap()
            });
            assert_eq!((maze.maze.rows(), maze.maze.cols()), (rows, cols));
            assert!(oracle::fewest_steps(&maze).is_some(), "{kind} {rows} {cols}");
            assert_eq!(maze, rescue);
        }
    }
}

#[test]
fn a_trace_shows_the_front_of_the_queue_and_the_top_of_the_stack() {
    random::check(random::maze_trips(12), |trip| {
        let printed = solve(maze::write::maze_problem(&trip), "--trace").1;
        let mut lines = printed.lines().skip(1);
        let (mut queue, mut marked) = (vec![trip.start], vec![trip.start]);
        while queue.first().is_some_and(|&front| front != trip.goal) {
            for next in trip.maze.open_neighbours(queue.remove(0)) {
                if !marked.contains(&next) {
                    marked.push(next);
                    queue.push(next);
                }
            }
            let expected = match queue.len() {
                0 => "empty".into(),
                1..=8 => maze::write::cells(&queue),
                n => format!(
                    "{} and {} more",
                    maze::write::cells(&queue[..8]),
                    n - 8
                ),
            };
            assert_eq!(lines.next().unwrap()[26..], expected);
        }
        assert_eq!(lines.next(), Some(""));
    });
    let printed = solve("S.........G\n", "--trace --dfs").1;
    assert!(printed.contains(
        "2 more, then (1,3) (1,4) (1,5) (1,6) (1,7) (1,8) (1,9) (1,10)\n"
    ));
}

#[test]
fn a_picture_can_show_the_bare_maze_or_its_distances() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "in", "S#G#.\n...##\n");
    let words = |show| {
        lab_in(folder.path(), &format!("solve in --svg {show} --show {show}"));
        let svg = std::fs::read_to_string(folder.path().join(show)).unwrap();
        let texts = svg.split("</text>").filter_map(|text| text.rsplit('>').next());
        Vec::from_iter(texts.filter(|text| !text.trim().is_empty())).join(" ")
    };
    assert_eq!(words("maze"), "1 2 1 2 3 4 5 S G");
    assert_eq!(words("distances"), "1 2 1 2 3 4 5 0 S 4 G 1 2 3");
    let (code, message) =
        solve(format!("S{}G", ".".repeat(49)), "--svg a --show maze");
    assert!(code == 2 && message.contains("51 columns"), "{message}");
}

#[test]
fn past_its_limit_a_trace_or_a_picture_is_refused_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let run = |rows, options: &str| {
        let room = generate::corner_to_corner(Maze::without_walls(rows, 1000));
        write(folder.path(), "in", maze::write::maze_problem(&room));
        lab_in(folder.path(), &format!("solve in --to 1,2 {options}"))
    };
    for (rows, options, limit, instead) in [
        (
            301,
            "--trace --svg out",
            "--trace has room for 300000 cells",
            "use --svg",
        ),
        (301, "--trace --dfs", "this maze has 301000", "use --svg"),
        (1501, "--trace", "--trace has room", "use --json"),
        (
            1501,
            "--svg out --json",
            "--svg has room for 1500000 cells",
            "use --json",
        ),
    ] {
        let (code, printed) = run(rows, options);
        assert_eq!((code, printed.lines().count()), (2, 1), "{printed}");
        assert!(printed.contains(limit) && printed.contains(instead), "{printed}");
        assert!(!folder.path().join("out").exists());
    }
    assert!(run(300, "--trace").1.starts_with("turn"));
    assert_eq!(run(1500, "--svg out").1, "The picture is in out.\n1 step\n");
    assert!(run(1501, "").1.ends_with("add --json\n1 step\n"));
}
