use ch12_big_spaces::both_ends::bidirectional;
use ch12_big_spaces::count;
use ch12_big_spaces::trap::{self, one_state_each};
use maze::program::Args;
use maze::write;

fn main() {
    let args = Args::parse_without_file(HELP, &["--trap"]);
    if args.has("--trap") {
        show_trap();
    } else {
        show_costs();
    }
}

fn show_trap() {
    let wrong = one_state_each(0, 6, trap::moves);
    let right = bidirectional(0, 6, trap::moves);
    println!("one state at a time: {}", write::answer(wrong));
    println!("a whole layer at a time: {}", write::answer(right));
}

fn show_costs() {
    println!("{:5}{:>20}{:>20}{:>20}", "", "BFS", "deepening", "bidirectional");
    println!("moves{}", "    expanded    held".repeat(3));
    for row in count::rows() {
        let mut line = format!("{:>5}", row.moves);
        for cost in row.costs {
            line += &match cost {
                Some(cost) => format!("{:>12}{:>8}", cost.expanded, cost.held),
                None => format!("{:>12}{:>8}", "-", "-"),
            };
        }
        println!("{line}");
    }
}

const HELP: &str = "\
Solves six positions of the 8-puzzle in three ways, and counts time and memory.

Usage: cargo run -p ch12-big-spaces -- [--trap]

  --trap   search a small graph from both ends, by the wrong rule and the right one

It reads no input.
";
