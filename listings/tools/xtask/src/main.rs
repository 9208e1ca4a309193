//! The command line of `cargo xtask`.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, ExitCode};

use xtask::{Result, mdbook, root};

const USAGE: &str = "\
Usage: cargo xtask <COMMAND>

Commands:
  serve [ARGS]  Serve the book at http://localhost:3000 and rebuild it on changes.
                ARGS go to `mdbook serve`: try --open or --port 4000
  build         Build the whole book into target/book and check its links
  students      Build the book to publish, without the teachers' pages, into
                target/students and target/book.zip
  key           Build the teacher's key, with the lessons' answers, into target/key
  engine [FILE] Renew the WebAssembly that the pages run, or write it to FILE, from
                the top folder. It needs Rust's target wasm32-unknown-unknown
  handout       Write target/handout.zip, for students who have no network:
                their book, the listings, the exercises and mazelab
  homework      Write the lessons' homework, with its tests, into target/homework

The book needs mdBook 0.5. If the PATH has none, it is installed into .tools, once.";

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    let Some((command, rest)) = args.split_first() else {
        return misuse("a command is needed");
    };
    // Answered here, because asking mdBook could mean installing it first.
    if command == "help" || args.iter().any(|arg| arg == "--help" || arg == "-h") {
        // A closed pipe only means that the reader has seen enough.
        let _ = writeln!(io::stdout(), "{USAGE}");
        return ExitCode::SUCCESS;
    }
    let outcome = match command.to_str() {
        Some("serve") => mdbook::serve(root(), rest),
        Some("build") if rest.is_empty() => build(),
        Some("engine") if rest.len() < 2 => {
            publish(&args, "the engine was not built")
        }
        Some("students") if rest.is_empty() => {
            eprintln!(
                "Building the students' book. The first time, this compiles the checker."
            );
            publish(&args, "the students' book is not ready")
        }
        Some("key") if rest.is_empty() => publish(&args, "the key is not ready"),
        Some("handout") if rest.is_empty() => {
            build().and_then(|()| publish(&args, "no handout was written"))
        }
        Some("homework") if rest.is_empty() => {
            publish(&args, "the homework is not ready")
        }
        Some(name @ ("build" | "students" | "key" | "handout" | "homework")) => {
            return misuse(&format!("`{name}` takes no arguments"));
        }
        _ => return misuse(&format!("unknown command `{}`", command.display())),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    mdbook::build(root())?;
    eprintln!("Checking the book. The first time, this compiles the checker.");
    publish(&["build".into()], "the book did not pass its checks")?;
    eprintln!(
        "The book is in {}, and passed its checks. For a copy without the\n\
         teachers' pages, run `cargo xtask students`.",
        mdbook::BUILD_DIR
    );
    Ok(())
}

/// What needs a library is a package of its own, so that `serve` needn't compile it.
fn publish(args: &[OsString], failure: &str) -> Result<()> {
    let status = Command::new(xtask::cargo())
        .args(["run", "--quiet", "--package", "finding-the-way-publish"])
        .args(args)
        .current_dir(root())
        .status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(failure.into()),
        Err(error) => Err(format!("cannot run cargo: {error}")),
    }
}

fn misuse(cause: &str) -> ExitCode {
    eprintln!("error: {cause}\n\n{USAGE}");
    ExitCode::from(2)
}
