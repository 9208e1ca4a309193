mod exhibits;

use maze::program::{Args, fail};
use maze::read;

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[&["--circulating"], &["--show ID"], &["--run ID", "FILE"]],
    );

    if let Some(id) = args.value("--run") {
        let solve = exhibits::named(id).solve;
        let trip = args.read(read::either_problem, mazes::RESCUE);
        println!("{}", solve(&trip));
    } else if args.has_file() {
        fail("a file goes with --run; try --help");
    } else if args.has("--circulating") {
        exhibits::show_circulating();
    } else if let Some(id) = args.value("--show") {
        exhibits::show(exhibits::named(id));
    } else {
        exhibits::try_all();
    }
}

const HELP: &str = "\
Tries sixteen faulty solutions on chapter 4's sample, and on every tiny maze.

Usage: cargo run -p ch09-bugs -- [--circulating | --show ID | --run ID [FILE]]

  --circulating   show the faults of two solutions that pass their samples
  --show ID       show a tiny maze that exposes one mistake
  --run ID        be that faulty solution, on input in chapter 4's format
";
