//! What chapter 21 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![run_trace, run_from_f, run_negative];

fn run_trace() -> String {
    program!().transcript("listings/mazes/weights.txt --trace")
}

fn run_from_f() -> String {
    program!().transcript("listings/mazes/weights.txt --from F --trace")
}

fn run_negative() -> String {
    program!().transcript("listings/mazes/weights-negative.txt --negative")
}
