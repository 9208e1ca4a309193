//! What chapter 16 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![
    run_trace,
    run_cycle,
    run_kahn,
    run_components,
    run_finished_is_cycle,
    run_order_not_reversed,
    run_preorder,
    run_lone_vertices,
    run_order_too_short
];

fn run_trace() -> String {
    program!().transcript("listings/mazes/tasks.txt --trace")
}

fn run_cycle() -> String {
    program!().transcript("listings/mazes/tasks-cycle.txt --trace")
}

fn run_kahn() -> String {
    program!().transcript("listings/mazes/tasks.txt --kahn --trace")
}

fn run_components() -> String {
    program!().transcript("listings/mazes/tangle.txt --components --trace")
}

/// The right answer for an input, and then the answer with this mistake.
fn exhibit(input: &str, mistake: &str) -> String {
    let file = format!("listings/mazes/{input}.txt");
    program!().transcript(&file)
        + &program!().transcript(&format!("{file} --mistake {mistake}"))
}

fn run_finished_is_cycle() -> String {
    exhibit("diamond", "finished-is-cycle")
}

fn run_order_not_reversed() -> String {
    exhibit("diamond", "order-not-reversed")
}

fn run_preorder() -> String {
    exhibit("diamond", "preorder")
}

fn run_lone_vertices() -> String {
    exhibit("tasks-lone", "lone-vertices")
}

fn run_order_too_short() -> String {
    exhibit("tasks-cycle", "order-too-short")
}
