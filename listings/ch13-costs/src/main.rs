mod mistakes;
mod trace;

use ch13_costs::marsh::{DRY, Marsh, SECONDS};
use ch13_costs::{dijkstra, zero_one_bfs};
use maze::program::Args;
use maze::write;

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[
            &["FILE", "--dry", "--trace"],
            &["FILE", "--compare"],
            &["FILE", "--bfs"],
            &["FILE", "--stop-early"],
            &["FILE", "--last-step"],
        ],
    );
    let marsh = args.read_maze(Marsh::read, mazes::MUD);
    if args.has("--compare") {
        trace::compare(&marsh);
        return;
    }
    if args.has("--bfs") {
        println!("{}", write::answer(mistakes::plain_bfs(&marsh)));
        return;
    }
    if args.has("--stop-early") {
        println!("{}", write::answer(mistakes::stopping_early(&marsh)));
        return;
    }
    if args.has("--last-step") {
        println!("{}", write::answer(mistakes::by_last_step(&marsh)));
        return;
    }

    let trip = &marsh.trip;
    let search = if args.has("--dry") {
        zero_one_bfs(&trip.maze, &marsh.weight(DRY), trip.start, trip.goal)
    } else {
        dijkstra(&trip.maze, &marsh.weight(SECONDS), trip.start, trip.goal)
    };

    if args.has("--trace") {
        println!("{}", trace::costs(&trip.maze, &search));
    }
    println!("{}", write::answer(search.cost));
}

const HELP: &str = "\
Prints the lowest cost from S to G, or \"No Way!\". A step out of mud costs 5, and
any other step 1.

Usage: cargo run -p ch13-costs -- [FILE] [--dry] [--trace]
       cargo run -p ch13-costs -- [FILE] --compare
       cargo run -p ch13-costs -- [FILE] --bfs | --stop-early | --last-step

  --dry          count muddy cells alone: a step out of mud costs 1, and others 0
  --trace        print the cost of each settled cell first
  --compare      run every search with both sets of weights, and count their work
  --bfs          add up the weights along plain BFS's path, which is wrong
  --stop-early   stop when the goal is discovered, which is wrong
  --last-step    order the queue by the last step's cost, which is wrong

The input is a line with the number of rows and of columns, then the rows: '#' is
wall, '.' floor, '~' mud, 'S' the start and 'G' the goal. At most 5,000 a side.
With no FILE it reads standard input, or at a terminal runs the sample.
";
