use ch01_breadth_first::breadth_first;
use ch19_clock::{depth_first, finishing, lettered, report};
use maze::program::{Args, or_exit, print_lines};

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[
            &["FILE", "--from LETTER", "--both-ways", "--trace", "--loop"],
            &["FILE", "--from LETTER", "--both-ways", "--bfs"],
        ],
    );
    let mut input = args.read(lettered::plain, mazes::CLOCK);
    if args.has("--both-ways") {
        input.is_directed = false;
    }
    let start = or_exit(input.start(args.value("--from")));
    let graph = input.graph();

    if args.has("--bfs") {
        let search = breadth_first(&graph, start);
        return print_lines(report::layers(&input, &search.distance));
    }
    let search =
        if args.has("--loop") { finishing::depth_first } else { depth_first };
    let times = search(&graph, start);
    if args.has("--trace") {
        print_lines(report::ticks(&input, &times));
        println!();
    }
    print_lines(report::table(&input, &times));
}

const HELP: &str = "\
Prints each vertex's discovery time, finish time and parent, and the kind of
each edge. DFS takes neighbours, and later roots, in alphabetical order.

Usage: cargo run -p ch19-clock -- [FILE] [OPTIONS]

  --from LETTER   start there, and not at the first letter
  --both-ways     take no notice of the arrows
  --trace         first print each tick of the clock, with the stack
  --loop          search with a stack of our own, and not by recursion
  --bfs           run BFS instead, and print the layers of each edge's ends

The input has an edge on each line: A -> B, or A B if edges go both ways.
A vertex is one capital letter. One with no edge stands alone on a line.
For a graph in another form, use: cargo lab graph FILE
With no FILE it reads standard input, or at a terminal runs the sample.
";
