use ch16_order::components::strong_components;
use ch16_order::kahn::kahn;
use ch16_order::{Graph, mistakes, one_way, topological_order, trace};
use maze::program::{Args, fail, print_lines, with_room_to_recurse};
use maze::write;

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[
            &["FILE", "--trace", "--kahn"],
            &["FILE", "--trace", "--components"],
            &["FILE", "--mistake NAME"],
        ],
    );
    let search = match args.value("--mistake") {
        Some("finished-is-cycle") => mistakes::finished_is_cycle,
        Some("order-not-reversed") => mistakes::order_not_reversed,
        Some("preorder") => mistakes::preorder,
        Some("lone-vertices") => mistakes::lone_vertices,
        Some("order-too-short") => mistakes::order_too_short,
        Some(name) => fail(format!("there is no mistake {name}; try --help")),
        None if args.has("--kahn") => kahn,
        None => |graph: &Graph| topological_order(graph).ok(),
    };

    let graph = one_way(&args.read_edges(mazes::TASKS));
    with_room_to_recurse(graph.len(), || {
        if args.has("--trace") {
            print_lines(if args.has("--components") {
                trace::components(&graph)
            } else if args.has("--kahn") {
                trace::kahn(&graph)
            } else {
                trace::depth_first(&graph)
            });
        }
        if args.has("--components") {
            print_components(&graph);
        } else {
            print_order(search(&graph));
        }
    });
}

fn print_order(order: Option<Vec<usize>>) {
    match order {
        Some(order) => println!("{}", write::vertices(&order)),
        None => println!("IMPOSSIBLE"),
    }
}

fn print_components(graph: &Graph) {
    let components = strong_components(graph);
    println!("{}", components.len());
    print_lines(components.into_iter().map(|mut component| {
        component.sort();
        write::vertices(&component)
    }));
}

const HELP: &str = "\
Prints an order in which the tasks can be done, or IMPOSSIBLE.

Usage: cargo run -p ch16-order -- [FILE] [OPTIONS]

  --trace          first print the finishing order, or a cycle; with --kahn,
                   the queue's turns; with --components, both passes
  --kahn           find the order with Kahn's queue, and not by DFS
  --components     print the number of strongly connected components, then each
  --mistake NAME   run a wrong search: finished-is-cycle, order-not-reversed,
                   preorder, lone-vertices or order-too-short

The input is a line with the number of tasks and of edges, then a line 'a b' for
each edge: task a must come before task b. Tasks are counted from 1.
With no FILE it reads standard input, or at a terminal runs the sample.
";
