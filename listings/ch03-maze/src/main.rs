use ch03_maze::distances;
use maze::program::Args;
use maze::{draw, read, write};

fn main() {
    let args = Args::parse(HELP, &["--trace"]);
    let trip = args.read_maze(read::maze_problem, mazes::MAZE);

    let distance = distances(&trip.maze, trip.start);

    if args.has("--trace") {
        println!("{}", draw::numbers(&trip.maze, &distance));
    }
    println!("{}", write::answer(distance[trip.goal]));
}

const HELP: &str = "\
Prints the fewest steps from S to G, or \"No Way!\".

Usage: cargo run -p ch03-maze -- [FILE] [--trace]

  --trace   print the distance table first

The input is a line with the number of rows and of columns, then the rows:
'#' is wall, '.' floor, 'S' the start and 'G' the goal. At most 5,000 a side.
With no FILE it reads standard input, or at a terminal runs the sample.
";
