//! The introduction's picture, the playground, and each chapter's table of exercises.

#[path = "../../runner/src/fingerprint.rs"]
mod fingerprint;

use ch07_bfs_vs_dfs::kinds::kinds;
use ch07_bfs_vs_dfs::{breadth_first, depth_first};
use engine::graph::read::{self, Choices, Form};
use engine::graph::search::{Options, Search};
use figures::replay::{self, Event, Queue, Stack, after_turn};
use figures::{Board, figure, overview, widget};
use maze::{Cell, DIRECTIONS, Maze, Trip, write};
use serde::Deserialize;
use testkit::root;

/// Each name after the `;` is the table of the chapter whose number it ends in.
macro_rules! snapshots {
    ($($figure:ident),+; $($table:ident),+ $(,)?) => {
        testkit::snapshots![$($figure,)+ $($table),+];

        const TABLES: &[&str] = &[$(stringify!($table)),+];

        $(fn $table() -> String {
            exercise_table(stringify!($table))
        })+
    };
}

snapshots![
    introduction, playground, graph_playground, forms;
    exercises_1,
    exercises_2,
    exercises_3,
    exercises_4,
    exercises_5,
    exercises_6,
    exercises_7,
    exercises_8,
    exercises_9,
    exercises_10,
    exercises_11,
    exercises_12,
    exercises_13,
    exercises_14,
    exercises_15,
    exercises_16,
    exercises_17,
    exercises_18,
    exercises_19,
    exercises_20,
    exercises_21,
];

fn introduction() -> String {
    let maze = Maze::without_walls(9, 9);
    let trip = Trip { maze, start: Cell::new(4, 4), goal: Cell::new(0, 0) };
    let mut board = Board::maze(&trip.maze);
    board.tag(trip.start, "S");

    let mut found: Vec<(Cell, u32)> = Vec::new();
    for entry in ch05_path::search(&trip, DIRECTIONS).queue {
        found.push((entry.cell, entry.parent.map_or(0, |at| found[at].1 + 1)));
    }
    let bfs =
        replay::breadth_first(&board, &found, Some(trip.goal), Queue::Waiting);

    let mut order = depth_first(&trip, DIRECTIONS).expanded;
    order.push(trip.goal);
    let dfs = replay::depth_first(&board, &order, Some(trip.goal), Stack::Plain);
    let dfs = dfs.iter().filter(|frame| frame.event == Event::Take).nth(23);
    figure(
        "From the middle of a room, BFS has covered a diamond around the start. \
         DFS has followed one long winding line.",
        [
            after_turn(&bfs, 13).without_strip().panel("Breadth-first"),
            dfs.unwrap().picture.without_strip().panel("Depth-first"),
        ],
    )
}

/// The playground's ready-made mazes, in the listings' own format.
fn playground() -> String {
    let mut presets = vec![
        ("chapter 7's detour", mazes::DETOUR.to_string()),
        ("chapter 3's maze", mazes::MAZE.to_string()),
        ("chapter 4's rescue", mazes::RESCUE.to_string()),
        ("chapter 13's mud", mazes::MUD.to_string()),
    ];
    presets.extend(kinds().map(|(name, trip)| (name, write::maze_problem(&trip))));

    let (kind, trip) = &kinds()[2];
    let reports = [
        ("BFS", breadth_first(trip, DIRECTIONS)),
        ("DFS", depth_first(trip, DIRECTIONS)),
    ];
    let panels = reports.map(|(name, report)| {
        let title = format!("{name}: {kind}");
        overview(&title, trip, &report.expanded, &report.path.unwrap())
    });
    let still = figure("Both searches among scattered walls.", panels);
    widget::playground(still, &presets)
}

/// The searches, and the ready-made graphs, each with the search that it is for.
fn graph_playground() -> String {
    let read = |text: &str, directed| {
        read::graph(text, &Choices { directed, ..Choices::default() }).unwrap()
    };
    let plain = |text, directed| read(text, Some(directed)).to_text();
    let letters = "A B\nA C\nB D\nB E\nC E\nC F\nD G\nE G\n";
    let roads = "A B 4\nA C 1\nC B 2\nB D 1\nC E 7\nD E 3\nD F 6\nE F 1\n";
    let streets =
        "A -> B\nB -> C\nC -> A\nC -> D\nD -> E\nE -> D\nB -> F\nF -> E\n";
    let odd_cycle = include_str!("../../../mazes/odd-cycle.txt");
    let presets = [
        ("seven letters", letters.to_string(), "bfs"),
        ("chapter 15's odd cycle", plain(odd_cycle, false), "teams"),
        ("chapter 16's tasks", plain(mazes::TASKS, true), "kahn"),
        ("one-way streets", streets.to_string(), "strong"),
        ("chapter 17's weak points", plain(mazes::WEAK_POINTS, false), "bridges"),
        ("roads with lengths", roads.to_string(), "dijkstra"),
    ];
    let searches = Search::ALL.map(|search| (search.name(), search.title()));
    let forms = read::FORMS.each_ref().map(|form| (form.name, form.title));
    let data = serde_json::json!({ "name": "Graph playground", "searches": searches, "forms": forms, "presets": presets });

    let graph = read(letters, None);
    let report = Search::Bfs.run(&graph, Options::default()).unwrap();
    let still = figure(&report.conclusion(), report.stepper(None).unwrap().still);
    widget::in_page("graph-playground", &still, &data.to_string())
}

/// The reader's forms, each with its example and what that is read as.
fn forms() -> String {
    // The commonest comes first.
    let first = read::FORMS.iter().position(|form| form.name == "edges").unwrap();
    let rows = read::FORMS[first..].iter().chain(&read::FORMS[..first]).map(
        |Form { name, title, example, .. }| {
            let choices =
                Choices { form: Some(name.to_string()), ..Choices::default() };
            let lists =
                read::graph(example, &choices).unwrap().first_lists().join("\n");
            let [example, lists] = [example, &*lists].map(|text| {
                text.replace('&', "&amp;")
                    .replace('<', "&lt;")
                    .replace('\n', "&#10;")
            });
            format!(
                "<tr><td><code>{name}</code><br>{title}</td>\
             <td><pre>{example}</pre></td><td><pre>{lists}</pre></td></tr>\n"
            )
        },
    );
    format!(
        "<div class=\"table-wrapper\"><table class=\"forms\">\n\
         <thead><tr><th>Form</th><th>Example</th><th>Neighbours</th></tr></thead>\n{}\
         </table></div>",
        String::from_iter(rows)
    )
}

#[derive(Deserialize)]
struct Exercise {
    name: String,
    chapter: u32,
    task: String,
    difficulty: String,
    minutes: u32,
    #[serde(default)]
    starters: Vec<String>,
}

const POINTS_AT_CODE: [&str; 4] =
    ["repair", "code below", "is below", "here already"];

impl Exercise {
    fn table(&self) -> String {
        format!("exercises_{}", self.chapter)
    }

    /// The comment at the top of the starter, and the code too if the task is about it.
    fn task_in(&self, starter: &str) -> String {
        let task = top_comment(starter);
        let words = format!("{} {task}", self.task).to_lowercase();
        if !POINTS_AT_CODE.iter().any(|phrase| words.contains(phrase)) {
            return task;
        }
        let code = starter.lines().skip_while(|line| line.starts_with("//!"));
        format!(
            "{task}\n```rust\n{}\n```\n",
            Vec::from_iter(code).join("\n").trim()
        )
    }

    /// Once someone has worked in the file, the book keeps the task that it has.
    fn folded_task(&self) -> String {
        let read = |path: String| {
            let bytes = std::fs::read(root().join(path)).unwrap_or_default();
            String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
        };
        let name = &self.name;
        let start = format!(
            "\n<details>\n<summary id=\"exercise-{name}\">\
             The task of <code>{name}</code></summary>\n\n"
        );
        let end = "\n</details>\n";
        let source = read(format!("listings/exercises/src/{name}.rs"));
        let book = read(format!(
            "listings/tools/pages/tests/snapshots/{}.snap",
            self.table()
        ));
        let is_starter = self.starters.contains(&fingerprint::fingerprint(&source));
        let task = match book
            .split_once(&start)
            .and_then(|(_, rest)| rest.split_once(end))
        {
            Some((kept, _)) if !is_starter => kept.to_string(),
            _ => self.task_in(&source),
        };
        assert!(!task.is_empty(), "{name}.rs must start with its task");
        format!("{start}{task}{end}")
    }
}

/// As Markdown. A heading would join the chapter's own, so it is made bold.
fn top_comment(source: &str) -> String {
    let (mut text, mut in_fence) = (String::new(), false);
    for line in source.lines().map_while(|line| line.strip_prefix("//!")) {
        let line = line.strip_prefix(' ').unwrap_or(line);
        in_fence ^= line.starts_with("```");
        text += &match line {
            // mdBook takes a bare fence for Rust, and hides its `#` lines.
            "```" if in_fence => "```text\n".to_string(),
            _ if !in_fence && line.starts_with('#') => {
                format!("**{}**\n", line.trim_start_matches(['#', ' ']))
            }
            _ => format!("{line}\n"),
        };
    }
    text
}

#[test]
fn a_task_keeps_its_walls_and_adds_no_heading() {
    let source = "//! # Input\n//! ```\n//! # .\n//! ```\n\n//! Not this.";
    assert_eq!(top_comment(source), "**Input**\n```text\n# .\n```\n");
}

fn exercises() -> Vec<Exercise> {
    #[derive(Deserialize)]
    struct Catalogue {
        exercise: Vec<Exercise>,
    }
    let file = root().join("listings/exercises/exercises.toml");
    let text = std::fs::read_to_string(file).unwrap();
    toml::from_str::<Catalogue>(&text).unwrap().exercise
}

fn exercise_table(wanted: &str) -> String {
    let mut table = String::from(
        "| Exercise | Task | Difficulty | Minutes |\n|---|---|---|--:|\n",
    );
    let mut tasks = String::new();
    for exercise in exercises().iter().filter(|exercise| exercise.table() == wanted)
    {
        tasks += &exercise.folded_task();
        let Exercise { name, task, difficulty, minutes, .. } = exercise;
        let link = format!(r##"<a href="#exercise-{name}">`{name}`</a>"##);
        table += &format!("| {link} | {task} | {difficulty} | {minutes} |\n");
    }
    table + &tasks
}

#[test]
fn every_exercise_is_in_a_table() {
    for table in exercises().iter().map(Exercise::table) {
        assert!(TABLES.contains(&table.as_str()), "add `{table}` to `snapshots!`");
    }
}
