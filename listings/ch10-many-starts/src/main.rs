mod mistake;

use ch10_many_starts::level::Level;
use ch10_many_starts::{distances, escape};
use maze::program::Args;
use maze::{draw, write};

fn main() {
    let args = Args::parse(HELP, &["--trace", "--allow-ties"]);
    let level = args.read_maze(Level::read, mazes::ESCAPE);

    if args.has("--trace") {
        let monsters = distances(&level.maze, &level.monsters);
        println!("monsters\n{}", draw::numbers(&level.maze, &monsters));
        let runner = distances(&level.maze, &[level.runner]);
        println!("runner\n{}", draw::numbers(&level.maze, &runner));
    }
    let path = if args.has("--allow-ties") {
        mistake::allowing_ties(&level)
    } else {
        escape(&level)
    };
    match path {
        Some(path) => {
            println!("YES\n{}\n{}", path.len() - 1, write::letters(&path))
        }
        None => println!("NO"),
    }
}

const HELP: &str = "\
Gets A to a border cell, entering each cell strictly before any M could.
Prints NO, or YES, the number of steps, and the moves as the letters L, R, U, D.

Usage: cargo run -p ch10-many-starts -- [FILE] [--trace] [--allow-ties]

  --trace        print the monsters' and the runner's distances first
  --allow-ties   let the runner arrive together with a monster, which is wrong

The input is a line with the number of rows and of columns, then the rows:
'#' is wall, '.' floor, 'A' the runner and each 'M' a monster. At most 5,000 a side.
With no FILE it reads standard input, or at a terminal runs the sample.
";
