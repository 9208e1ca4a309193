//! What chapter 19 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![run_trace, run_from_e, run_both_ways, run_bfs];

fn run_trace() -> String {
    program!().transcript("listings/mazes/clock.txt --trace")
}

fn run_from_e() -> String {
    program!().transcript("listings/mazes/clock.txt --from E")
}

fn run_both_ways() -> String {
    program!().transcript("listings/mazes/clock.txt --both-ways")
}

fn run_bfs() -> String {
    program!().transcript("listings/mazes/clock.txt --bfs")
}
