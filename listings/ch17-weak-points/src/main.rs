use ch15_graphs::{options, two_way};
use ch17_weak_points::carve::carve;
use ch17_weak_points::rescue::{between, cell_of, graph_of, vertex_of};
use ch17_weak_points::{
    Tree, bridges, cut_vertices, deep, parent_edge, search_from, skip_parent,
    two_lows,
};
use maze::generate::Dice;
use maze::program::{Args, fail, print_lines, with_room_to_recurse};
use maze::{Cell, Maze, Table, Trip, read, write};

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[
            &["FILE", "--trace", "--vertices", "--from A"],
            &["FILE", "--trace", "--vertices", "--cave"],
            &["FILE", "--trace", "--vertices", "--parent-edge"],
            &["FILE", "--trace", "--vertices", "--skip-parent"],
            &["FILE", "--trace", "--two-lows"],
            &["--carve SEED"],
        ],
    );
    if let Some(seed) = args.value("--carve") {
        let Ok(seed) = seed.parse() else {
            fail("--carve needs a whole number, such as 3")
        };
        return print_carving(seed);
    }
    if args.has("--cave") {
        return print_cave(
            &args,
            &args.read_maze(read::rescue_problem, mazes::CAVE),
        );
    }

    let graph = two_way(&args.read_edges(mazes::WEAK_POINTS));
    let first = options::vertex(&args, "--from", &graph).unwrap_or(0);
    let tree = with_room_to_recurse(graph.len(), || {
        if args.has("--parent-edge") {
            parent_edge::search(&graph)
        } else if args.has("--skip-parent") {
            skip_parent::search(&graph)
        } else {
            search_from(&graph, first)
        }
    });

    if args.has("--trace") {
        print_table(&tree);
    }
    if args.has("--vertices") {
        let found = cut_vertices(&tree);
        println!("{}\n{}", found.len(), write::vertices(&found));
    } else {
        let find = if args.has("--two-lows") { two_lows::bridges } else { bridges };
        let found = find(&tree);
        println!("{}", found.len());
        print_lines(found.iter().map(|&(a, b)| write::vertices(&[a, b])));
    }
}

fn print_table(tree: &Tree) {
    println!("vertex  parent  entry  low");
    print_lines((0..tree.parent.len()).map(|vertex| {
        let cell = |number: Option<usize>| match number {
            Some(number) => number.to_string(),
            None => "-".to_string(),
        };
        let parent = cell(tree.parent[vertex].map(|parent| parent + 1));
        let (entry, low) = (cell(tree.entry[vertex]), cell(tree.low[vertex]));
        format!("{:6}  {parent:>6}  {entry:>5}  {low:>3}", vertex + 1)
    }));
    println!();
}

fn print_cave(args: &Args, Trip { maze, start, goal }: &Trip) {
    if maze.rows() * maze.cols() > read::MAX_VERTICES {
        fail("this cave is past the limit of 2,000,000 cells, a vertex for each");
    }
    let graph = graph_of(maze);
    let cells = |vertices: &[usize]| {
        let names =
            vertices.iter().map(|&vertex| cell_of(maze, vertex).to_string());
        Vec::from_iter(names).join(" ")
    };
    let (start, goal) = (vertex_of(maze, *start), vertex_of(maze, *goal));
    let (tree, found) = (deep::search(&graph), between(&graph, start, goal));
    if args.has("--trace") {
        print_lines(
            bridges(&tree)
                .iter()
                .map(|&(a, b)| format!("Bridge: {}", cells(&[a, b]))),
        );
        println!();
    }
    let found =
        if args.has("--vertices") { Some(cut_vertices(&tree)) } else { found };
    match found {
        Some(found) => println!("{}\n{}", found.len(), cells(&found)),
        None => println!("No Way!"),
    }
}

fn print_carving(seed: u64) {
    let (mut maze, mut dug) =
        (Maze { open: Table::filled(7, 7, false) }, Vec::new());
    carve(&mut maze, Cell::new(0, 0), &mut Dice::new(seed), &mut dug);
    for row in 0..maze.rows() {
        // Chambers and the walls between them were dug by turns.
        let line = (0..maze.cols()).map(|col| {
            match dug.iter().position(|&cell| cell == Cell::new(row, col)) {
                Some(turn) if turn % 2 == 0 => format!("{:3}", turn / 2 + 1),
                Some(_) => "  .".to_string(),
                None => "  #".to_string(),
            }
        });
        println!("{}", String::from_iter(line));
    }
}

const HELP: &str = "\
Prints the number of bridges, and then each bridge on a line of its own.

Usage: cargo run -p ch17-weak-points -- [FILE] [OPTIONS]

  --vertices      print the number of cut vertices, and then all of them
  --trace         print each vertex's parent, entry time and low value first
  --from A        start the search at vertex A
  --cave          read a maze as in chapter 4, and print the cells that every
                  path from S to G must pass, from G's end; with --vertices,
                  all its cut vertices; with --trace, its bridges first
  --carve SEED    only carve a maze, and print its chambers' entry times
  --parent-edge   make the mistake no-bridges, on purpose
  --skip-parent   make the mistake doubled-edge, on purpose
  --two-lows      make the mistake low-against-low, on purpose

The input is a line with the number of vertices and of edges, then a line for
each edge: its two ends, counted from 1. Edges go both ways.
With no FILE it reads standard input, or at a terminal runs the sample.
";
