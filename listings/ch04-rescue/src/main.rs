use ch04_rescue::{Entry, search, search_early};
use maze::program::{Args, print_lines};
use maze::{read, write};

fn main() {
    let args = Args::parse(HELP, &["--trace", "--early"]);
    let trip = args.read_maze(read::rescue_problem, mazes::RESCUE);

    let search = if args.has("--early") {
        search_early(&trip.maze, trip.start, trip.goal)
    } else {
        search(&trip.maze, trip.start, trip.goal)
    };

    if args.has("--trace") {
        print_lines(search.queue.iter().map(trace_line));
        println!("{} discovered, {} expanded", search.queue.len(), search.head);
    }
    println!("{}", write::answer(search.steps));
}

fn trace_line(entry: &Entry) -> String {
    format!("{} at step {}", entry.cell, entry.steps)
}

const HELP: &str = "\
Prints the fewest steps from the start to the goal, or \"No Way!\".

Usage: cargo run -p ch04-rescue -- [FILE] [--trace] [--early]

  --trace   print each discovered cell with its step count
  --early   stop as soon as the goal is discovered

The input is a line with the number of rows and of columns, then the rows
(0 is open, 1 an obstacle), then the start's row and column and the goal's row
and column, counted from 1. At most 5,000 a side.
With no FILE it reads standard input, or at a terminal runs the sample.
";
