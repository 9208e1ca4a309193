//! What every chapter's program shares: its command line, its output, and how
//! it ends when the input is bad.

#[doc(hidden)]
pub mod console;

use crate::{EdgeList, Maze, read};
use lexopt::Arg;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::{panic, process, thread};

/// The most cells that a trace covers: room for a map of 512 a side.
pub const MAX_TRACED: usize = 300_000;

/// What the reader typed after the program's name.
pub struct Args {
    file: Option<PathBuf>,
    options: Vec<(String, String)>,
}

impl Args {
    /// Accepts one file and `options`, such as `--trace`, or `--from LETTER` for
    /// one that takes a value. `--help` or a mistake ends the program here.
    pub fn parse(help: &str, options: &[&str]) -> Args {
        or_exit(Args::try_parse(help, options, true))
    }

    /// The same, for a program that reads no input.
    pub fn parse_without_file(help: &str, options: &[&str]) -> Args {
        or_exit(Args::try_parse(help, options, false))
    }

    fn try_parse(
        help: &str,
        options: &[&str],
        takes_file: bool,
    ) -> Result<Args, String> {
        let mut parser = console::words()
            .map_or_else(lexopt::Parser::from_env, lexopt::Parser::from_args);
        let words = or_exit(parser.raw_args());
        if words.as_slice().iter().any(|word| word == "--help" || word == "-h") {
            print_lines(help.lines());
            exit(0);
        }
        let mut args = Args { file: None, options: Vec::new() };
        // A message quotes the whole word, as it was typed.
        while let Some(word) = or_exit(parser.raw_args()).peek() {
            let word = word.to_string_lossy().into_owned();
            let unknown = format!("there is no option {word}; try --help");
            match or_exit(parser.next()) {
                Some(Arg::Long(_)) if options.contains(&word.as_str()) => {
                    args.options.push((word, String::new()));
                }
                Some(Arg::Long(name)) => {
                    let name = format!("--{name}");
                    if !options.iter().any(|o| o.starts_with(&format!("{name} "))) {
                        return Err(unknown);
                    }
                    if word == format!("{name}=") {
                        // Nothing follows the sign, so the value is the next word.
                        parser.optional_value();
                    }
                    let missing = format!("{name} needs a value");
                    let value = parser.value().or(Err(missing))?;
                    args.options.push((name, value.to_string_lossy().into()));
                }
                Some(Arg::Value(file)) if !word.starts_with('-') => {
                    if !takes_file {
                        return Err("this program reads no file; try --help".into());
                    }
                    if args.file.replace(file.into()).is_some() {
                        return Err("give one file at a time".into());
                    }
                }
                _ => return Err(unknown),
            }
        }
        Ok(args)
    }

    pub fn has(&self, option: &str) -> bool {
        self.value(option).is_some()
    }

    pub fn value(&self, option: &str) -> Option<&str> {
        let (_, value) = self.options.iter().rfind(|(name, _)| name == option)?;
        Some(value)
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Parses the file, or else standard input, or at a terminal the sample.
    /// Bad input ends the program.
    pub fn read<T>(&self, parse: fn(&str) -> read::Result<T>, sample: &str) -> T {
        self.read_within(read::MAZE_LIMIT, parse, sample)
    }

    /// The same for an edge list, which may be a larger file than any maze.
    pub fn read_edges(&self, sample: &str) -> EdgeList {
        let list = self.read_within(read::EDGE_LIST_LIMIT, read::edge_list, sample);
        self.limit_trace_of(list.vertices + list.edges.len(), "vertices and edges");
        list
    }

    /// Ends the program if `--trace` or `--draw` would print more than anyone can use.
    pub fn limit_trace(&self, maze: &Maze) {
        self.limit_trace_of(maze.rows() * maze.cols(), "cells");
    }

    /// The same, for a trace of `count` other things.
    pub fn limit_trace_of(&self, count: usize, things: &str) {
        for option in ["--trace", "--draw"] {
            if count > MAX_TRACED && self.has(option) {
                fail(format!(
                    "{option} has room for {MAX_TRACED} {things}, and this input has \
                     {count}; leave it out, or try a smaller input"
                ));
            }
        }
    }

    fn read_within<T>(
        &self,
        limit: read::Limit,
        parse: fn(&str) -> read::Result<T>,
        sample: &str,
    ) -> T {
        if console::is_set() {
            return or_exit(parse(&match &self.file {
                Some(path) => or_exit(console::file(path)),
                None => announce(sample).into(),
            }));
        }
        let bytes = or_exit(match &self.file {
            Some(path) => limit.file(path),
            None if io::stdin().is_terminal() => Ok(announce(sample).into()),
            None => limit.standard_input(),
        });
        or_exit(read::decode(&bytes, parse))
    }
}

/// Ends the program with one line on standard error.
pub fn fail(message: impl Display) -> ! {
    remark(&format!("error: {message}"));
    exit(1)
}

fn announce(sample: &str) -> &str {
    remark("No file given, so this is the sample.");
    sample
}

fn remark(line: &str) {
    if console::is_set() {
        console::print(line);
    } else {
        let _ = writeln!(io::stderr(), "{line}");
    }
}

fn exit(code: i32) -> ! {
    console::stop();
    process::exit(code)
}

/// What `work` returns, or `None` if it panics, which then prints nothing.
pub fn unless_it_panics<T>(
    work: impl FnOnce() -> T + panic::UnwindSafe,
) -> Option<T> {
    if console::is_set() {
        return console::attempt(work);
    }
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(work);
    panic::set_hook(hook);
    result.ok()
}

/// The value inside `result`. An error ends the program, as `fail` does.
pub fn or_exit<T>(result: Result<T, impl Display>) -> T {
    result.unwrap_or_else(|message| fail(message))
}

/// Runs `work` on a thread whose stack has room for `depth` calls, one inside
/// another. The system provides the memory only as the calls use it.
pub fn with_room_to_recurse<T: Send>(
    depth: usize,
    work: impl FnOnce() -> T + Send,
) -> T {
    // A page has no threads.
    if console::is_set() {
        return work();
    }
    const BYTES_A_CALL: usize = if cfg!(debug_assertions) { 1024 } else { 256 };
    const SPARE_BYTES: usize = 1024 * 1024;
    let size = depth.saturating_mul(BYTES_A_CALL).saturating_add(SPARE_BYTES);
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(size).spawn_scoped(scope, work) {
            Ok(worker) => {
                worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
            }
            Err(error) => {
                fail(format!("there is no room for a search this deep: {error}"))
            }
        }
    })
}

/// Prints many lines, much faster than a `println!` for each.
pub fn print_lines(lines: impl IntoIterator<Item = impl Display>) {
    if console::is_set() {
        return lines
            .into_iter()
            .for_each(|line| console::print(&line.to_string()));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let written = lines.into_iter().try_for_each(|line| writeln!(out, "{line}"));
    match written.and_then(|()| out.flush()) {
        Ok(()) => {}
        // A closed pipe means that the reader has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(error),
    }
}

// Under its real name at the top of the crate, this would clash with the
// standard one in a learner's file that says `use maze::*`.
#[doc(hidden)]
#[macro_export]
macro_rules! quiet_println {
    () => { $crate::program::print_lines([""]) };
    ($($text:tt)+) => { $crate::program::print_lines([format_args!($($text)+)]) };
}

/// The standard `println!`, but with no panic when the output is closed early.
#[doc(inline)]
pub use quiet_println as println;
