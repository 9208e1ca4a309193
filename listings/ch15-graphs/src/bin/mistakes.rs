//! Runs one of chapter 15's two mistakes on a tiny graph that breaks it.

use ch15_graphs::{Forest, Graph, all_unseen, search_all, search_from, two_way};
use ch15_graphs::{report, shortest_path, teams};
use maze::program::Args;
use maze::{EdgeList, write};

// ANCHOR: one_way
fn lists(list: &EdgeList) -> Graph {
    let mut graph = vec![Vec::new(); list.vertices];
    for &(a, b) in &list.edges {
        graph[a].push(b);
    }
    graph
}
// ANCHOR_END: one_way

// ANCHOR: one_component
fn search(graph: &Graph) -> Forest {
    let mut forest = all_unseen(graph);
    search_from(graph, 0, &mut forest);
    forest
}
// ANCHOR_END: one_component

fn main() {
    let args = Args::parse_without_file(HELP, &["--teams"]);
    if args.has("--teams") {
        let list = EdgeList { vertices: 3, edges: vec![(1, 2)] };
        let graph = two_way(&list);
        let answer = |forest| report::teams(teams(&list, &forest));
        compare(&list, &answer(search_all(&graph)), &answer(search(&graph)));
    } else {
        let list = EdgeList { vertices: 3, edges: vec![(1, 0), (1, 2)] };
        let answer = |graph| report::route(shortest_path(&graph, 0, 2));
        compare(&list, &answer(two_way(&list)), &answer(lists(&list)));
    }
}

fn compare(list: &EdgeList, right: &str, wrong: &str) {
    let input = write::edge_list(list);
    for (title, text) in [("input", &*input), ("right", right), ("wrong", wrong)] {
        println!("{title}:  {}", text.trim_end().replace('\n', "\n        "));
    }
}

const HELP: &str = "\
Looks for a route with each edge stored one way only.

Usage: cargo run -p ch15-graphs --bin mistakes -- [--teams]

  --teams   look for teams instead, with only one component searched
";
