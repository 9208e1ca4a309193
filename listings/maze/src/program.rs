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

    /// The same, for options that don't all go together: any two that are given must
    /// share one of the `groups`. A group that takes a file has `FILE` in it.
    pub fn parse_groups(help: &str, groups: &[&[&str]]) -> Args {
        let options = groups.concat();
        let args =
            or_exit(Args::try_parse(help, &options, options.contains(&"FILE")));
        let names = args.options.iter().map(|(name, _)| name.as_str());
        let given = Vec::from_iter(names.chain(args.has_file().then_some("FILE")));
        let is_in = |group: &[&str], name| {
            group.iter().any(|option| option.split(' ').next() == Some(name))
        };
        for (place, &one) in given.iter().enumerate() {
            for &other in &given[place + 1..] {
                if !groups.iter().any(|g| is_in(g, one) && is_in(g, other)) {
                    let other = other.replace("FILE", "a file");
                    fail(format!("{one} doesn't go with {other}; try --help"));
                }
            }
        }
        args
    }

    fn try_parse(
        help: &str,
        options: &[&str],
        takes_file: bool,
    ) -> Result<Args, String> {
        if !console::is_set() {
            end_quietly_if_printing_fails();
        }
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

    /// The same for a maze, which is refused if it is too large for its trace.
    pub fn read_maze<T>(
        &self,
        parse: fn(&str) -> read::Result<T>,
        sample: &str,
    ) -> T {
        let measured = |text: &str| Ok((parse(text)?, read::cells(text)?));
        let (maze, cells) = self.read_within(read::MAZE_LIMIT, measured, sample);
        self.limit_trace_of(cells, "cells");
        maze
    }

    /// The same for an edge list, which may be a larger file than any maze.
    pub fn read_edges(&self, sample: &str) -> EdgeList {
        let list = self.read_within(read::EDGE_LIST_LIMIT, read::edge_list, sample);
        self.limit_trace_of(list.vertices + list.edges.len(), "vertices and edges");
        list
    }

    /// Some learners' copies of a chapter's program call this.
    #[doc(hidden)]
    pub fn limit_trace(&self, maze: &Maze) {
        self.limit_trace_of(maze.rows() * maze.cols(), "cells");
    }

    /// Ends the program if `--trace` or `--draw` would print more than anyone can use.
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
        parse: impl Fn(&str) -> read::Result<T>,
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
    if let Err(error) = written.and_then(|()| out.flush()) {
        stop_printing(error);
    }
}

fn stop_printing(error: io::Error) -> ! {
    // A closed pipe means that the reader has seen enough.
    if error.kind() == ErrorKind::BrokenPipe { exit(0) } else { fail(error) }
}

/// The standard `println!` panics if it can't write. This ends the program instead,
/// so that a listing needs no `println!` of ours.
fn end_quietly_if_printing_fails() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload().downcast_ref::<String>();
        match message.and_then(|message| printing_error(message)) {
            Some(error) => stop_printing(error),
            None => usual(panic),
        }
    }));
}

/// The error in a message such as `failed printing to stdout: CAUSE (os error 32)`.
fn printing_error(message: &str) -> Option<io::Error> {
    let cause = message.strip_prefix("failed printing to stdout")?;
    let (_, code) = cause.strip_suffix(')')?.rsplit_once("(os error ")?;
    Some(io::Error::from_raw_os_error(code.parse().ok()?))
}

// Under its real name at the top of the crate, this would clash with the
// standard one in a learner's file that says `use maze::*`.
#[doc(hidden)]
#[macro_export]
macro_rules! quiet_println {
    () => { $crate::program::print_lines([""]) };
    ($($text:tt)+) => { $crate::program::print_lines([format_args!($($text)+)]) };
}

/// A `println!` that the book's pages can show, as they have no standard output.
#[doc(inline)]
pub use quiet_println as println;
