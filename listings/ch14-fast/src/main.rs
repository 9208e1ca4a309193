use ch14_fast::{reader, tiles};
use maze::program::Args;
use maze::{draw, read, write};

fn main() {
    let args = Args::parse(HELP, &["--trace"]);

    let steps = if args.has("--trace") {
        let trip = args.read_maze(read::maze_problem, mazes::MAZE);
        let distance = ch03_maze::distances(&trip.maze, trip.start);
        println!("{}", draw::numbers(&trip.maze, &distance));
        distance[trip.goal]
    } else {
        let (maze, start, goal) = args.read(reader::tiled_maze, mazes::MAZE);
        tiles::search(maze, start, goal)
    };
    println!("{}", write::answer(steps));
}

const HELP: &str = "\
Prints the fewest steps from S to G, or \"No Way!\", as chapter 3 does, but faster.

Usage: cargo run --release -p ch14-fast -- [FILE] [--trace]

  --trace   print the distance table first, which takes chapter 3's search

The input is a line with the number of rows and of columns, then the rows:
'#' is wall, '.' floor, 'S' the start and 'G' the goal. At most 5,000 a side.
With no FILE it reads standard input, or at a terminal runs the sample.
";
