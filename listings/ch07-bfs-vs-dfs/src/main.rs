mod tables;

use ch07_bfs_vs_dfs::kinds::kinds;
use maze::program::{Args, or_exit};
use maze::{Direction, read};

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[&["FILE", "--order LETTERS"], &["--backtracking"]],
    );
    if args.has("--backtracking") {
        tables::count_visits();
        return;
    }

    let order = or_exit(Direction::order(args.value("--order").unwrap_or("DRUL")));
    if args.has_file() {
        let trip = args.read(read::either_problem, mazes::DETOUR);
        tables::compare(&[("this file", trip)], order);
    } else {
        tables::compare(&kinds(), order);
    }
}

const HELP: &str = "\
Runs BFS and DFS on the same mazes, and counts what each does.

Usage: cargo run -p ch07-bfs-vs-dfs -- [FILE] [--order LETTERS]
       cargo run -p ch07-bfs-vs-dfs -- --backtracking

  --order LETTERS   try neighbours in this order; the default is DRUL
  --backtracking    count the visits of backtracking DFS in open rooms

With no FILE it uses four mazes of its own. A FILE has the number of rows and of
columns, then the rows: '#' is wall, '.' floor, 'S' the start and 'G' the goal.
Chapter 4's format works too.
";
