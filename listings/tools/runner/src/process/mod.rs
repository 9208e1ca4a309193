//! Runs someone else's program within limits, and leaves nothing behind.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
mod folder;
mod interrupt;
mod output;
mod watch;

pub use folder::Folder;
pub use interrupt::{Hold, Scratch, is_interrupted, stop_on_interrupt};

use family::Family;
use judge::run::{Ending, Limits, MOST_DISK, MOST_THREADS, Run};
use output::{Files, Output, Pipes};
use std::io;
use std::process::Command;
use std::time::{Duration, Instant};
use watch::watch;

/// How the system, Python and Java say that there was no room or no thread.
const SHORTAGES: [&str; 4] = [
    "No space left on device",
    "Resource temporarily unavailable",
    "can't start new thread",
    "pthread_create failed",
];

/// What a program and its descendants have used.
#[derive(Clone, Copy, Default)]
struct Usage {
    processor: Duration,
    memory: u64,
    threads: usize,
    /// Whether a thread is running, or waiting for a core or for the disk.
    is_awake: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Its files stay. Nothing is killed after a normal end, since on Windows the
    /// links of parallel builds share a helper process.
    Compiler,
    /// It works in a copy of its [`Folder`], so runs side by side never meet.
    Program,
    /// An exercise's tests run one at a time, and we read the files that they leave.
    Tests,
}

impl Role {
    fn most_disk(self) -> u64 {
        if self == Role::Compiler { 16 * MOST_DISK } else { MOST_DISK }
    }

    fn most_threads(self) -> usize {
        if self == Role::Compiler { 8 * MOST_THREADS } else { MOST_THREADS }
    }
}

/// Runs a program in the user's own folder. Nothing that it started survives it.
///
/// An error is never the program's fault: it could not be started, the machine is
/// too busy or too full, or we were interrupted. Pass it on, and give no verdict.
pub fn run(command: Command, input: &str, limits: Limits) -> io::Result<Run> {
    supervise(command, Role::Program, input, limits, || false)
}

/// As [`run`], for a compiler.
pub fn build(command: Command, limits: Limits) -> io::Result<Run> {
    supervise(command, Role::Compiler, "", limits, || false)
}

fn supervise(
    mut command: Command,
    role: Role,
    input: &str,
    limits: Limits,
    is_overfull: impl Fn() -> bool,
) -> io::Result<Run> {
    let _hold = Hold::new()?;
    let output: &dyn Output = match role {
        Role::Compiler => &Files::attach(&mut command, limits.output)?,
        _ => &Pipes::attach(&mut command, input, limits.output as usize)?,
    };
    let mut family = Family::start(command, role)?;
    let started = Instant::now();
    let overflow = || {
        let flood = output.is_flooded().then_some(Ending::TooMuchOutput);
        flood.or(is_overfull().then_some(Ending::TooMuchDisk))
    };
    let watched = watch(&mut family, role, output, overflow, limits);
    let clock = started.elapsed();
    if role != Role::Compiler || !matches!(watched, Ok((Ending::Exited(_), _))) {
        family.kill();
    }

    let (ending, processor) = watched?;
    let (stdout, stderr) = output.finish()?;
    let ending = overflow().unwrap_or(ending);
    let run = Run { ending, stdout, stderr, processor, clock };
    let said = |sign: &&str| run.stderr.contains(sign) || run.stdout.contains(sign);
    if may_be_the_machines(&run)
        && let Some(sign) = SHORTAGES.into_iter().find(said)
    {
        let text = format!("this machine ran out of disk or of threads: {sign}");
        return Err(io::Error::other(text));
    }
    Ok(run)
}

fn may_be_the_machines(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(_) | Ending::TooSlow | Ending::Stalled)
        && !run.succeeded()
}
