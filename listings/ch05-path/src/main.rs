use ch05_path::{Search, path_to, search};
use maze::program::{Args, or_exit, print_lines};
use maze::{Direction, draw, read, write};

fn main() {
    let args = Args::parse(HELP, &["--trace", "--draw", "--order LETTERS"]);
    let order = or_exit(Direction::order(args.value("--order").unwrap_or("DRUL")));
    let trip = args.read_maze(read::either_problem, mazes::RESCUE);

    let search = search(&trip, order);

    if args.has("--trace") {
        print_trace(&search);
    }
    match path_to(&search) {
        Some(path) => {
            if args.has("--draw") {
                println!("{}", draw::path(&trip, &path));
            }
            println!("{}", path.len() - 1);
            println!("{}", write::cells(&path));
        }
        None => println!("No Way!"),
    }
}

fn print_trace(search: &Search) {
    println!("index  cell   parent");
    print_lines((0..search.queue.len()).map(|index| trace_line(search, index)));
    if let Some(mut backwards) = path_to(search) {
        backwards.reverse();
        println!("backwards: {}", write::cells(&backwards));
    }
}

fn trace_line(search: &Search, index: usize) -> String {
    let entry = &search.queue[index];
    match entry.parent {
        Some(parent) => format!("{index:>5}  {}  {parent:>6}", entry.cell),
        None => format!("{index:>5}  {}    none", entry.cell),
    }
}

const HELP: &str = "\
Prints the fewest steps and then a shortest path, or \"No Way!\".

Usage: cargo run -p ch05-path -- [FILE] [--trace] [--draw] [--order LETTERS]

  --trace           print the queue with its parents, and the path backwards
  --draw            draw the path on the maze
  --order LETTERS   try neighbours in this order; the default is DRUL

The input is a line with the number of rows and of columns, then the rows
(0 is open, 1 an obstacle), then the start's row and column and the goal's row
and column, counted from 1. At most 5,000 a side. Chapter 3's format works too.
With no FILE it reads standard input, or at a terminal runs the sample.
";
