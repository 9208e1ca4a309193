use ch18_backtracking::choices::{combinations, subsets};
use ch18_backtracking::{board, no_undo, solutions, tree};
use maze::program::{Args, fail, print_lines};
use maze::{Maze, write};
use std::ops::RangeInclusive;

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[
            &["--trace", "--list", "FILE"],
            &["--trace", "--list", "--side N"],
            &["--subsets LETTERS", "--choose K"],
            &["--no-undo", "--sizes"],
        ],
    );
    if let Some(letters) = args.value("--subsets") {
        return print_subsets(&args, letters);
    }
    if args.has("--choose") {
        fail("--choose needs --subsets, to say what to choose from");
    }
    if args.has("--no-undo") {
        forget_to_undo();
    }
    if args.has("--sizes") {
        compare_sizes();
    }
    if !args.has("--no-undo") && !args.has("--sizes") {
        print_queens(&args);
    }
}

/// The value of `option`, if it is given. One outside `range` ends the program.
fn number(
    args: &Args,
    option: &str,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    match args.value(option)?.parse() {
        Ok(number) if range.contains(&number) => Some(number),
        _ => fail(format!(
            "{option} needs a number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

fn print_queens(args: &Args) {
    let board = match number(args, "--side", 1..=10) {
        Some(side) => Maze::without_walls(side, side),
        None => args.read(board::read, mazes::QUEENS),
    };
    if args.has("--trace") {
        print_layers(&board);
    }
    let found = solutions(&board);
    if args.has("--list") {
        for queens in &found {
            let columns = Vec::from_iter(queens.iter().map(|queen| queen.col));
            println!("columns {}", write::vertices(&columns));
        }
    }
    println!("{}", found.len());
}

fn print_subsets(args: &Args, letters: &str) {
    let items = Vec::from_iter(letters.chars());
    let is_new = |place: usize| !items[..place].contains(&items[place]);
    let are_letters = items.iter().all(|item| item.is_alphanumeric());
    if items.len() > 16 || !are_letters || !(0..items.len()).all(is_new) {
        fail("--subsets needs up to 16 different letters or digits, such as ABC");
    }
    let found = match number(args, "--choose", 0..=items.len()) {
        Some(size) => combinations(&items, size),
        None => subsets(&items),
    };
    print_lines(found.iter().map(|set| format!("{{{}}}", String::from_iter(set))));
    println!("{}", found.len());
}

fn print_layers(board: &Maze) {
    let width = if board.cols() > 8 { 13 } else { 10 };
    println!("queens{:>width$}  pruned", "unpruned");
    let (mut all_unpruned, mut all_pruned) = (0, 0);
    for (queens, layer) in (0..).zip(tree::layers(board)) {
        let (unpruned, pruned) = ((board.cols() as u64).pow(queens), layer.len());
        println!("{queens:>6}{unpruned:>width$}{pruned:>8}");
        all_unpruned += unpruned;
        all_pruned += pruned;
    }
    println!("in all{all_unpruned:>width$}{all_pruned:>8}\n");
}

fn forget_to_undo() {
    let board = Maze::without_walls(4, 4);
    let (mut queens, mut found) = (Vec::new(), Vec::new());
    no_undo::place(&board, &mut queens, &mut found);
    let left: Vec<String> = queens.iter().map(|cell| cell.to_string()).collect();
    println!("ways with the undo: {}", solutions(&board).len());
    println!("ways without it:    {}", found.len());
    println!("left on the board:  {}", left.join(" "));
}

fn compare_sizes() {
    println!("side  ways  states  widest layer  longest path");
    for side in [4, 6, 8, 10] {
        let layers = tree::layers(&Maze::without_walls(side, side));
        let sizes: Vec<usize> = layers.iter().map(Vec::len).collect();
        let (ways, states) = (sizes[side], sizes.iter().sum::<usize>());
        let widest = sizes.iter().max().unwrap_or(&0);
        let longest = sizes.iter().filter(|&&size| size > 0).count();
        println!("{side:>4}{ways:>6}{states:>8}{widest:>14}{longest:>14}");
    }
}

const HELP: &str = "\
Prints the number of ways to place eight queens so that no two attack each other.

Usage: cargo run -p ch18-backtracking -- [FILE | --side N] [--trace] [--list]
       cargo run -p ch18-backtracking -- --subsets LETTERS [--choose K]
       cargo run -p ch18-backtracking -- [--no-undo] [--sizes]

  --trace     print the size of each layer of the search tree first
  --list      print each solution first, as its queens' columns
  --side N    place N queens on an empty board of N rows, up to 10
  --subsets LETTERS
              print every subset of some letters, such as ABC, and count them
  --choose K  print only the subsets of K letters: the combinations
  --no-undo   show what a forgotten undo does to four queens
  --sizes     compare what BFS and DFS must hold, on empty boards

The input is 8 rows of 8 squares, with no size: '.' is free and '*' reserved.
With no FILE it reads standard input, or at a terminal runs the sample.
";
