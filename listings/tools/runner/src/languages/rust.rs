use super::argument;
use super::rust_errors::{self, Message};
use super::tokens::path_parts;
use crate::libraries::Libraries;
use crate::program::{Built, Site};
use crate::work::write;
use crate::{Program, Work};
use anyhow::{Result, bail};
use judge::text::clipped;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Added to a whole program, so that another crate can call its private `main`.
const WAY_IN: &str = "
#[doc(hidden)]
pub fn main_for_the_lab() -> ::std::process::ExitCode {
    ::std::process::Termination::report(main())
}
";

/// The system sets the first thread's stack, so the program gets a second thread.
const STARTER: &str = r#"
fn main() -> std::process::ExitCode {
    let thread = std::thread::Builder::new().name("main".into()).stack_size(STACK);
    let thread = thread.spawn(the_work::main_for_the_lab).expect("cannot start a thread");
    thread.join().unwrap_or(101.into())
}
"#;

/// The words by which a module could reach the tests' code.
const WAYS_OUT: [&str; 3] = ["support", "super", "crate"];

/// Linux's linkers then have less to write. No report shows a backtrace.
const QUICK_LINK: [&str; 2] = ["-Cstrip=debuginfo", "-Crelocation-model=static"];

pub fn loads<'a>(file: &Path, tokens: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["mod", name, ";", ..] => names.push(name),
            ["[", "path", "=", path, ..]
            | ["include" | "include_str" | "include_bytes", "!", _, path, ..] => {
                names.extend(path_parts(path))
            }
            _ => {}
        }
    }
    if file.ends_with("src/main.rs") || file.with_file_name("").ends_with("src/bin")
    {
        names.extend(["Cargo.toml", "lib.rs"]);
    }
    names
}

pub struct Rustc<'a> {
    pub site: &'a Site,
    pub libraries: Option<&'a Libraries>,
}

/// One crate to compile.
#[derive(Clone, Copy)]
struct Crate<'a> {
    name: &'a str,
    root: &'a Path,
    edition: &'a str,
    options: &'a [&'a str],
    /// One that was compiled before it.
    needs: Option<&'a str>,
    /// Whether it may use the tests' helpers, which know the answers.
    has_support: bool,
}

impl<'a> Crate<'a> {
    fn program(root: &'a Path) -> Crate<'a> {
        Crate {
            name: "program",
            root,
            edition: "2024",
            options: &[],
            needs: None,
            has_support: false,
        }
    }
}

impl Rustc<'_> {
    /// `tests` is the text of the exercise's test file.
    pub fn tests(&self, name: &str, work: &Work, tests: &str) -> Result<Built> {
        work.write_to(self.site.folder())?;
        let path = format!("{:?}", Path::new("..").join(&work.entry));
        let root = &Path::new("tests").join(format!("{name}.rs"));
        write(
            &self.site.folder().join(root),
            tests.replace(&format!("\"../src/{name}.rs\""), &path),
        )?;
        // So that a message names the file as it stands in the learner's folder.
        let remap = format!(
            "--remap-path-prefix={}=",
            Path::new("tests").join("..").display()
        );
        let options = &["--test", &remap];
        let tests = Crate { options, has_support: true, ..Crate::program(root) };
        let mut built = self.compile(tests)?;
        // The work is a module of the tests, so it must also compile without them.
        let reaches_out =
            |file: &PathBuf| WAYS_OUT.iter().any(|it| work.text(file).contains(it));
        if built.is_ok() && work.files.keys().any(reaches_out) {
            write(
                &self.site.folder().join(root),
                format!("#[path = {path}] mod exercise;"),
            )?;
            let options = &["--crate-type=lib", "--emit=metadata", &remap];
            let alone = self.compile(Crate { options, ..Crate::program(root) })?;
            built = alone.map_err(|said| {
                format!("{said}\n\nYour work may not call the tests' own code.")
            });
        }
        fs::remove_file(self.site.folder().join(root))?;
        Ok(built.map(|()| self.made()))
    }

    pub fn program(&self, work: &Work, is_optimised: bool) -> Result<Built> {
        work.write_to(self.site.folder())?;
        let package = Package::of(work);
        let speed = if is_optimised { "-Copt-level=2" } else { "-Copt-level=0" };
        let (edition, options) = (&*package.edition, &["--crate-type=lib", speed]);
        let program = Crate { edition, ..Crate::program(&work.entry) };
        let mut unit = Crate { name: "the_work", options, ..program };
        if let Some((name, root)) = &package.library {
            if let Err(messages) = self.compile(Crate { name, root, ..unit })? {
                return Ok(Err(messages));
            }
            unit.needs = Some(name);
        }
        let entry = self.site.folder().join(&work.entry);
        fs::write(&entry, work.text(&work.entry) + WAY_IN)?;
        if self.compile(unit)?.is_err() {
            // The messages must be about the file as it was written.
            fs::write(&entry, work.text(&work.entry))?;
            return match self.compile(Crate { options: &[], ..unit })? {
                Ok(()) => bail!("its `main` cannot be called from another crate"),
                Err(messages) => Ok(Err(messages)),
            };
        }
        let (root, stack) = (Path::new("target/starter.rs"), self.site.stack_bytes);
        write(
            &self.site.folder().join(root),
            format!("const STACK: usize = {stack};{STARTER}"),
        )?;
        let starter = Crate { needs: Some("the_work"), ..Crate::program(root) };
        if let Err(messages) = self.link(starter)? {
            bail!("the program could not be linked:\n{messages}");
        }
        // Whatever stays here is copied for each run.
        let made = self.made();
        for part in fs::read_dir(self.site.folder().join("target"))?.flatten() {
            if part.path() != made.path {
                let _ = fs::remove_file(part.path());
            }
        }
        Ok(Ok(made))
    }

    /// A program is run hundreds of times, and starts in half the time if it has no
    /// libraries to load. But not every Linux has a static C library.
    fn link(&self, unit: Crate) -> Result<Result<(), String>> {
        let options = &["-Ctarget-feature=+crt-static"];
        if cfg!(target_os = "linux")
            && let Ok(linked) = self.compile(Crate { options, ..unit })
        {
            return Ok(linked);
        }
        self.compile(unit)
    }

    fn made(&self) -> Program {
        let path = self.site.folder().join(format!("target/program{EXE_SUFFIX}"));
        Program { path, ..Program::default() }
    }

    /// An error is the linker's or the machine's.
    fn compile(&self, unit: Crate) -> Result<Result<(), String>> {
        let compiled = self.site.compile(|rustc| {
            rustc.arg(argument(unit.root)).args(unit.options);
            rustc.args(["--crate-name", unit.name, "--edition", unit.edition]);
            rustc.args([
                "--out-dir=target",
                "-Ldependency=target",
                "--error-format=json",
                "-Awarnings",
            ]);
            if cfg!(target_os = "linux") {
                rustc.args(QUICK_LINK);
            }
            rustc.args(
                unit.needs
                    .map(|name| format!("--extern={name}=target/lib{name}.rlib")),
            );
            let Some(libraries) = self.libraries else { return };
            rustc.arg(OsString::from_iter([
                "-Ldependency=".as_ref(),
                libraries.folder().as_os_str(),
            ]));
            // A student's own library may be called `maze` too.
            for (name, file) in libraries
                .named
                .iter()
                .filter(|(name, _)| Some(&**name) != unit.needs)
                .filter(|(name, _)| unit.has_support || name != "support")
            {
                rustc.arg(OsString::from_iter([
                    format!("--extern={name}=").as_ref(),
                    file.as_os_str(),
                ]));
            }
        });
        let Err(said) = compiled? else { return Ok(Ok(())) };
        // Only an error that points at some code is the code's fault.
        let (in_code, others): (Vec<_>, Vec<_>) = said
            .lines()
            .flat_map(serde_json::from_str)
            .filter(|message: &Message| message.level == "error")
            .partition(|message| !message.spans.is_empty());
        if in_code.is_empty() {
            let cause = others.first().map_or(&said, |error| &error.rendered);
            bail!(
                "the compiler or the linker could not finish:\n{}",
                clipped(cause)
            );
        }
        Ok(Err(rust_errors::report(&in_code)))
    }
}

/// What a `Cargo.toml` says of a program, if it has one.
struct Package {
    edition: String,
    /// The name and the root of its own library, if the program uses that.
    library: Option<(String, PathBuf)>,
}

impl Package {
    fn of(work: &Work) -> Package {
        let src = work
            .entry
            .ancestors()
            .find(|up| up.ends_with("src"))
            .unwrap_or(Path::new(""));
        let manifest: toml::Table =
            toml::from_str(&work.text(&src.with_file_name("Cargo.toml")))
                .unwrap_or_default();
        let field = |key| manifest.get("package")?.get(key)?.as_str();
        let (name, root) =
            (field("name").unwrap_or("").replace('-', "_"), src.join("lib.rs"));
        let is_used = !name.is_empty()
            && work.files.contains_key(&root)
            && work.text(&work.entry).contains(&format!("{name}::"));
        Package {
            edition: field("edition").unwrap_or("2024").into(),
            library: is_used.then_some((name, root)),
        }
    }
}
