//! What chapter 10 shows. Whatever needs the engine is in `tools/pages`.

use testkit::program;

testkit::snapshots![run, run_tie];

fn run() -> String {
    program!().transcript("listings/mazes/escape.txt")
}

fn run_tie() -> String {
    ["--allow-ties", ""]
        .map(|option| {
            let args = format!("listings/mazes/escape-tie.txt {option}");
            program!().transcript(args.trim_end()).trim_end().to_string()
        })
        .join("\n")
}
