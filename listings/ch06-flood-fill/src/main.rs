use ch06_flood_fill::find_rooms;
use maze::program::Args;
use maze::{draw, read};

fn main() {
    let args = Args::parse(HELP, &["--trace"]);
    let maze = args.read_maze(read::rooms, mazes::ROOMS);

    let rooms = find_rooms(&maze);

    if args.has("--trace") {
        println!("{}", draw::numbers(&maze, &rooms.paint));
    }
    println!("{}", rooms.count);
}

const HELP: &str = "\
Prints the number of rooms: floor that is joined up, down, left or right.

Usage: cargo run -p ch06-flood-fill -- [FILE] [--trace]

  --trace   print the maze first, with each cell's room number

The input is a line with the number of rows and of columns, then the rows:
'#' is wall and '.' floor. At most 5,000 a side.
With no FILE it reads standard input, or at a terminal runs the sample.
";
