//! Every command's name and help, and what the exit codes mean.

use crate::{exercises, judge};
use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// The classroom tool of Finding the Way. In the book's folder, run it as `cargo lab`.
#[derive(Parser)]
#[command(name = "mazelab", bin_name = "mazelab", version)]
struct Cli<H: Subcommand> {
    #[command(subcommand)]
    command: Command<H>,
}

#[derive(Subcommand)]
enum Command<H: Subcommand> {
    /// Check an exercise, or the first unsolved one
    Check {
        name: Option<String>,
        /// Check again each time the file is saved
        #[arg(long)]
        watch: bool,
    },
    /// List the exercises, and which are solved
    List,
    /// Show the next hint for an exercise
    Hint { name: Option<String> },
    /// Judge a program in any language, and explain a failure
    ///
    /// The program gets a maze on standard input, and prints its answer. It runs
    /// with your rights. The exit code is 0 if it is accepted, 1 if it is rejected,
    /// and 2 if it could not be judged.
    Judge(judge::Args),
    #[command(flatten)]
    Heavy(H),
}

// The commands that only `mazelab` compiles. It brings the arguments of each.
#[derive(Subcommand)]
pub enum Heavy<
    Solve: Args = (),
    Graph: Args = (),
    Generate: Args = (),
    Worksheet: Args = (),
    Grade: Args = (),
> {
    /// Solve a maze file, and draw the path
    ///
    /// It reads the book's two formats, and CSES Labyrinth, Pacman, CS50 and Moving AI
    /// files. Cells count from 1, row first.
    Solve(Solve),
    /// Search a graph file, and print each turn and the table of results
    ///
    /// It reads edges such as A B and A -> B, lists such as A: B C, matrices, tables,
    /// the brackets of sets and programs, and DOT: --form names them all. It shows
    /// what it read, and asks if there are two ways.
    Graph(Graph),
    /// Make a maze that has a way from corner to corner
    Generate(Generate),
    /// Write a printable worksheet for each student, and an answer key
    Worksheet(Worksheet),
    /// Mark a folder of students' work
    ///
    /// Their code is confined: it reads only the compiler, the system's libraries and
    /// its own work, writes only a scratch folder, and opens no connection. That needs
    /// Linux 6.2 or later, as in WSL 2. Elsewhere it runs only with --no-sandbox.
    ///
    /// DIR is a download from Moodle or Canvas, or has a folder or a clone for
    /// each student. It may be a zip. Files such as knight.rs or maze.py are marked
    /// against your tests, and nothing in DIR is changed.
    Grade(Grade),
}

pub fn main<H: Subcommand>(heavy: fn(H, &mut dyn Write) -> Result<()>) -> ExitCode {
    runner::process::stop_on_interrupt();
    let command = Cli::parse().command;
    let out = &mut anstream::stdout().lock();
    exit_code(match command {
        Command::Check { name, watch } => {
            exercises::check(name.as_deref(), watch, out)
        }
        Command::List => exercises::list(out).map(|()| true),
        Command::Hint { name } => {
            exercises::hint(name.as_deref(), out).map(|()| true)
        }
        Command::Judge(args) => judge::run(args, out),
        Command::Heavy(command) => heavy(command, out).map(|()| true),
    })
}

/// `Ok(false)` means that something was checked and found wrong.
pub fn exit_code(result: Result<bool>) -> ExitCode {
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(_) if runner::process::is_interrupted() => ExitCode::from(130),
        Err(error) => {
            if error.downcast_ref().map(io::Error::kind)
                != Some(ErrorKind::BrokenPipe)
            {
                eprintln!("error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}
