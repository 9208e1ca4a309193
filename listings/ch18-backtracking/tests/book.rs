//! What chapter 18 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![
    run_four,
    run_subsets,
    run_combinations,
    run,
    run_corners,
    run_trace,
    run_no_undo,
    run_sizes
];

fn run_four() -> String {
    program!().transcript("--side 4 --list")
}

fn run_subsets() -> String {
    program!().transcript("--subsets ABC")
}

fn run_combinations() -> String {
    program!().transcript("--subsets ABCD --choose 2")
}

fn run() -> String {
    program!().transcript("listings/mazes/queens.txt")
}

fn run_corners() -> String {
    program!().transcript("listings/mazes/queens-corners.txt")
}

fn run_trace() -> String {
    program!().transcript("listings/mazes/queens.txt --trace")
}

fn run_no_undo() -> String {
    program!().transcript("--no-undo")
}

fn run_sizes() -> String {
    program!().transcript("--sizes")
}
