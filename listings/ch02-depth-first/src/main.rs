use ch01_breadth_first::graph::{letter, letters, seven_letters, state_named};
use ch02_depth_first::{depth_first, depth_first_with_stack, swapped};
use maze::program::{Args, or_exit};

fn main() {
    let args = Args::parse_without_file(HELP, &["--from LETTER", "--compare"]);
    let graph = seven_letters();
    let start = or_exit(state_named(args.value("--from").unwrap_or("A")));

    let search = depth_first(&graph, start);

    if args.has("--compare") {
        let with_stack = depth_first_with_stack(&graph, start);
        println!("recursion:      {}", letters(search.order));
        println!("explicit stack: {}", letters(with_stack.order));
        println!("swapped queue:  {}", letters(swapped(&graph, start).order));
    } else {
        for state in search.order {
            if let Some(depth) = search.depth[state] {
                let indent = "    ".repeat(depth);
                println!("{indent}{} at depth {depth}", letter(state));
            }
        }
    }
}

const HELP: &str = "\
Searches the seven-letter graph depth-first. It reads no input.

Usage: cargo run -p ch02-depth-first -- [OPTIONS]

  --from LETTER   start there, and not at A
  --compare       print the order of each of the chapter's three loops
";
