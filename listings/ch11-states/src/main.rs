mod show;

use ch11_states::keys;
use ch11_states::level::Level;
use maze::program::Args;
use maze::write;

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[
            &["FILE", "--by-cell", "--trace"],
            &["--maze"],
            &["--jugs"],
            &["--words"],
            &["--puzzle"],
        ],
    );

    if args.has("--maze") {
        show::maze();
    } else if args.has("--jugs") {
        show::jugs();
    } else if args.has("--words") {
        show::ladder();
    } else if args.has("--puzzle") {
        show::puzzle();
    } else {
        keys_and_doors(&args);
    }
}

fn keys_and_doors(args: &Args) {
    let level = args.read(Level::read, mazes::KEYS);

    let search = if args.has("--by-cell") {
        keys::marking_cells(&level)
    } else {
        keys::marking_states(&level)
    };

    if args.has("--trace") {
        show::trace(args, &search);
    }
    println!("{}", write::answer(search.steps));
}

const HELP: &str = "\
Prints the fewest steps from S to G past locked doors, or \"No Way!\".

Usage: cargo run -p ch11-states -- [FILE] [--by-cell] [--trace]
       cargo run -p ch11-states -- --maze | --jugs | --words | --puzzle

  --by-cell   mark cells and not states, which is wrong
  --trace     print each state as it leaves the queue
  --maze      solve chapter 3's maze with the general search
  --jugs      measure 4 litres with jugs of 3 and 5
  --words     turn cold into warm, a letter at a time
  --puzzle    find every position of the 8-puzzle

The input is a line with the number of rows and of columns, then the rows:
'#' is wall, '.' floor, 'S' the start and 'G' the goal. The keys 'a' to 'f', one of
each, open the doors 'A' to 'F'. At most 200 a side.
With no FILE it reads standard input, or at a terminal runs the sample.
";
