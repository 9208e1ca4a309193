//! What chapter 20 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![run, run_diameter, run_copy, run_small, run_sorted];

fn run() -> String {
    program!().transcript("listings/mazes/tree.txt")
}

fn run_diameter() -> String {
    program!().transcript("listings/mazes/tree.txt --diameter --trace")
}

fn run_copy() -> String {
    program!().transcript("--copy")
}

fn run_small() -> String {
    program!().transcript("listings/mazes/tree-small.txt --trace")
}

fn run_sorted() -> String {
    program!().transcript("listings/mazes/tree-sorted.txt")
}
