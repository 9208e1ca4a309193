use lab::commands::{self, Heavy};
use mazelab::{generate, grade, graph, solve, worksheet};
use std::process::ExitCode;

fn main() -> ExitCode {
    commands::main(|command, out| match command {
        Heavy::Solve(args) => solve::run(args, out),
        Heavy::Graph(args) => graph::run(args, out),
        Heavy::Generate(args) => generate::run(args, out),
        Heavy::Worksheet(args) => worksheet::run(args, out),
        Heavy::Grade(args) => grade::run(args, out),
    })
}
