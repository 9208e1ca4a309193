//! No chapter's program pours out a trace that nobody could use.

mod common;

use common::{chapter, finish, write};
use maze::{Maze, generate};
use std::process::Command;

fn run(command: &str, input: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "in", input);
    let mut words = command.split(' ');
    let program = chapter(words.next().unwrap());
    finish(Command::new(program).arg("in").args(words).current_dir(&folder))
}

/// Six keys side by side in an open room, and no way to the goal.
fn many_states() -> String {
    let floor = format!("{}\n", ".".repeat(100)).repeat(98);
    format!("100 100\nG#Sabcdef{}\n#{}\n{floor}", ".".repeat(91), ".".repeat(99))
}

#[test]
fn a_trace_past_the_limit_is_refused_with_one_line() {
    let room = generate::corner_to_corner(Maze::without_walls(301, 1000));
    let maze = &maze::write::maze_problem(&room);
    let rescue = &maze::write::rescue_problem(&room);
    let graph = "300000 1\n1 2\n";
    for (command, input) in [
        ("ch03-maze --trace", &maze[..]),
        ("ch04-rescue --trace", rescue),
        ("ch05-path --trace", maze),
        ("ch05-path --draw", maze),
        ("ch06-flood-fill --trace", &maze::write::rooms(&room.maze)),
        ("ch10-many-starts --trace", &maze.replace('S', "A").replace('G', "M")),
        ("ch11-states --trace", &many_states()),
        ("ch13-costs --trace", maze),
        ("ch14-fast --trace", maze),
        ("ch15-graphs --trace", graph),
        ("ch16-order --trace", graph),
        ("ch17-weak-points --trace", graph),
        ("ch17-weak-points --cave --trace", rescue),
        ("ch20-trees --trace", &format!("[{}]", "A,".repeat(300_001))),
    ] {
        let (code, printed) = run(command, input);
        assert_eq!((code, printed.lines().count()), (1, 1), "{command}");
        assert!(printed.contains("has room for 300000"), "{command}: {printed}");
    }
}

#[test]
fn the_limit_holds_back_nothing_else() {
    let (code, printed) = run("ch15-graphs --trace", "299999 1\n1 2\n");
    assert!(code == 0 && printed.contains("components: 299998"));
    assert_eq!(run("ch15-graphs", "300000 1\n1 2\n"), (0, "IMPOSSIBLE\n".into()));
}

#[test]
fn a_cave_has_no_more_cells_than_a_graph_has_vertices() {
    let rows = format!("{}\n", "0".repeat(1000)).repeat(2001);
    let cave = format!("2001 1000\n{rows}1 1 2 2\n");
    let (code, printed) = run("ch17-weak-points --cave", &cave);
    assert!(code == 1 && printed.contains("2,000,000 cells"), "{printed}");
}
