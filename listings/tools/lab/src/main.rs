//! `cargo lab`. It is quick to compile, since it leaves the heavy commands to `mazelab`,
//! which is built when one of them is first asked for.

use anyhow::{Context, Result};
use clap::Subcommand;
use lab::commands::{self, Heavy};
use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> ExitCode {
    // Before parsing, since only `mazelab` knows a heavy command's options.
    let name = env::args_os().skip(1).find(|word| word != "help");
    if name.is_some_and(|name| <Heavy>::has_subcommand(&name.to_string_lossy())) {
        return commands::exit_code(hand_over().map(|()| true));
    }
    commands::main(|_: Heavy, _| hand_over())
}

/// Returns only if that fails.
fn hand_over() -> Result<()> {
    // Not `env!`, since the book's folder may have moved since this was built.
    let from_cargo = |name| env::var_os(name).context("run this as `cargo lab`");
    let mut cargo = Command::new(from_cargo("CARGO")?);
    cargo.args(["run", "--package", "mazelab", "--manifest-path"]);
    cargo.arg(from_cargo("CARGO_MANIFEST_PATH")?);
    cargo.arg("--").args(env::args_os().skip(1));
    give_way_to(cargo).context("cannot run cargo")
}

#[cfg(unix)]
fn give_way_to(mut command: Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut command))
}

/// Ctrl+C reaches the command too, and the hold waits for it to tidy up.
#[cfg(windows)]
fn give_way_to(mut command: Command) -> io::Result<()> {
    runner::process::stop_on_interrupt();
    let hold = runner::process::Hold::new()?;
    let status = command.status()?;
    drop(hold);
    std::process::exit(status.code().unwrap_or(2))
}
