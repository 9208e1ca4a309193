use ch19_clock::lettered::{self, Lettered};
use ch21_dijkstra::{dijkstra, negative, report};
use maze::program::{Args, fail, or_exit, print_lines};

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[
            &["FILE", "--from LETTER", "--trace"],
            &["FILE", "--from LETTER", "--negative"],
        ],
    );
    let input = args.read(lettered::weighted, mazes::WEIGHTS);
    let start = or_exit(input.start(args.value("--from")));

    if args.has("--negative") {
        let graph = or_exit(adjacency_lists(&input));
        for (vertex, distance) in negative::by_hand(&graph, start) {
            println!("{} is settled at {distance}", input.letters[vertex]);
        }
        return;
    }
    let graph = adjacency_lists(&input).unwrap_or_else(|edge| {
        fail(format!(
            "{edge} has a negative weight; --negative shows what that does"
        ))
    });
    let paths = dijkstra(&graph, start);
    if args.has("--trace") {
        print_lines(report::turns(&input, &graph, &paths));
        println!();
    }
    print_lines(report::answer(&input, &paths));
}

/// An error names an edge whose weight doesn't fit in a `W`.
fn adjacency_lists<W: TryFrom<i64> + Copy>(
    input: &Lettered,
) -> Result<Vec<Vec<(usize, W)>>, String> {
    let mut graph = vec![Vec::new(); input.list.vertices];
    for (&(from, to), &weight) in input.list.edges.iter().zip(&input.weights) {
        let weight = W::try_from(weight)
            .map_err(|_| format!("the edge {}", input.names(&[from, to])))?;
        graph[from].push((to, weight));
        if !input.is_directed {
            graph[to].push((from, weight));
        }
    }
    Ok(graph)
}

const HELP: &str = "\
Prints each vertex's distance from the start, and a shortest path to it.

Usage: cargo run -p ch21-dijkstra -- [FILE] [OPTIONS]

  --from LETTER   start there, and not at the first letter
  --trace         first print the table of distances, turn by turn
  --negative      allow negative weights, and print only what each vertex is
                  settled at, which may then be wrong

The input has an edge and its weight on each line: A B 4, or A -> B 4 if edges
go one way. A weight is a whole number from 0 to 1,000,000,000.
A vertex is one capital letter. One with no edge stands alone on a line.
For a graph in another form, use: cargo lab graph FILE
With no FILE it reads standard input, or at a terminal runs the sample.
";
