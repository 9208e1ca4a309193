//! What chapter 2 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![run, run_compare, run_from_g];

fn run() -> String {
    program!().transcript("")
}

fn run_compare() -> String {
    program!().transcript("--compare")
}

fn run_from_g() -> String {
    program!().transcript("--from G")
}
