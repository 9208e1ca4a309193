//! What chapter 13 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![
    run,
    run_dry,
    run_compare,
    run_bfs,
    run_stop_early,
    run_last_step
];

fn run() -> String {
    program!().transcript("listings/mazes/mud.txt --trace")
}

fn run_dry() -> String {
    program!().transcript("listings/mazes/mud.txt --dry")
}

fn run_compare() -> String {
    program!().transcript("listings/mazes/mud.txt --compare")
}

/// A run with the mistake's option, and one without.
fn wrong_and_right(file: &str, option: &str) -> String {
    [option, ""]
        .map(|option| {
            let args = format!("listings/mazes/{file}.txt {option}");
            program!().transcript(args.trim_end()).trim_end().to_string()
        })
        .join("\n")
}

fn run_bfs() -> String {
    wrong_and_right("mud-detour", "--bfs")
}

fn run_stop_early() -> String {
    wrong_and_right("mud-corner", "--stop-early")
}

fn run_last_step() -> String {
    wrong_and_right("mud", "--last-step")
}
