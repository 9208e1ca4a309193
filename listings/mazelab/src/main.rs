use lab::commands::{self, Heavy};
use mazelab::{generate, grade, graph, solve, worksheet};
use std::io::stdout;
use std::process::ExitCode;

fn main() -> ExitCode {
    // `out` looks at every byte for colours, which is slow for those that print much.
    commands::main(|command, out| match command {
        Heavy::Solve(args) => solve::run(args, &mut stdout().lock(), out),
        Heavy::Graph(args) => graph::run(args, &mut stdout().lock()),
        Heavy::Generate(args) => generate::run(args, &mut stdout().lock()),
        Heavy::Worksheet(args) => worksheet::run(args, out),
        Heavy::Grade(args) => grade::run(args, out),
    })
}
