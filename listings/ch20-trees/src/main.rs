use ch20_trees::{diameter, read, report, to_graph};
use maze::program::{Args, print_lines, with_room_to_recurse};

fn main() {
    let args = Args::parse_groups(
        HELP,
        &[&["FILE", "--diameter", "--trace"], &["--copy"]],
    );
    if args.has("--copy") {
        return print_lines(report::two_copies());
    }

    let tree = args.read(read::tree, mazes::TREE);
    if tree.is_empty() {
        println!("The tree is empty.");
    } else if args.has("--diameter") {
        if args.has("--trace") {
            print_lines(report::two_searches(&tree));
            println!();
        }
        println!("{}", diameter(&to_graph(&tree)));
    } else {
        args.limit_trace_of(tree.len(), "nodes");
        // A tree may be one long chain, with a paused call for every node.
        if args.has("--trace") {
            print_lines(with_room_to_recurse(tree.len(), || report::pushes(&tree)));
            println!();
        }
        print_lines(with_room_to_recurse(tree.len(), || report::summary(&tree)));
    }
}

const HELP: &str = "\
Prints a binary tree's preorder, inorder, postorder, levels and height.

Usage: cargo run -p ch20-trees -- [FILE] [--diameter] [--trace]
       cargo run -p ch20-trees -- --copy

  --diameter  print only the number of edges on a longest path
  --trace     first print each node as it joins each of the three orders;
              with --diameter, what the two searches find
  --copy      copy chapter 1's graph as linked nodes, and rename the original

The input is a list such as [A,B,C,null,D]: the root, and then the left and the
right child of each node in turn, level by level. null is a missing child, and
nulls at the end may be left out. Text outside the brackets is ignored.
At most 1,000,000 nodes.
With no FILE it reads standard input, or at a terminal runs the sample.
";
