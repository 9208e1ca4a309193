mod tables;

use maze::program::{Args, or_exit};
use maze::read;

fn main() {
    let args =
        Args::parse_groups(HELP, &[&["--certify"], &["--count"], &["--mark-late"]]);
    let trip = or_exit(read::maze_problem(mazes::SMALL));

    if args.has("--certify") {
        tables::verdicts(&trip.maze, trip.start);
    } else if args.has("--count") {
        tables::count_work();
    } else if args.has("--mark-late") {
        tables::count_late_work();
    } else {
        tables::queues(&trip.maze, trip.start);
    }
}

const HELP: &str = "\
Shows the numbers in BFS's queue after each turn. It reads no input.

Usage: cargo run -p ch08-proof -- [--certify | --count | --mark-late]

  --certify     check a right distance table, and some wrong ones
  --count       count the work of BFS as the maze grows
  --mark-late   count it when cells are marked as they leave the queue
";
