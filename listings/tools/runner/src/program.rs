//! Something that can be run, and the scratch folder where work is built into one.

use crate::languages::{LIMITS, Tool};
use crate::process::{self, Folder, Role};
use anyhow::{Context, Result, bail};
use judge::run::{Ending, Limits, Run};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

#[derive(Default)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// The arguments with which it takes many inputs at once, as `Batch.java` does.
    pub(crate) batch: Option<Vec<OsString>>,
    /// C's `void main` ends with whatever code happens to be in a register.
    pub(crate) has_no_exit_code: bool,
    /// With none, it runs in our folder, and with our environment.
    pub(crate) home: Option<Site>,
}

/// A program, or the compiler's messages about the work.
pub type Built = Result<Program, String>;

impl Program {
    pub fn new(
        path: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Program {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Program { path: path.into(), arguments, ..Program::default() }
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        self.run_as(Role::Program, |_| {}, input, limits)
    }

    /// See [`judge::RunTogether`].
    pub fn run_together(&self, inputs: &[String], time: Duration) -> Vec<String> {
        let (Some(arguments), Some(site)) = (&self.batch, &self.home) else {
            return Vec::new();
        };
        let mut command = site.command(&self.path);
        command.args(arguments).arg(time.as_millis().max(1).to_string());
        let inputs = inputs.join("\0") + "\0";
        // If the machine is at fault, the runs that follow will say so.
        let run = site.folder.run(Role::Program, command, &inputs, LIMITS);
        let printed = run.map(|run| run.stdout).unwrap_or_default();
        let ended =
            printed.split_inclusive('\0').flat_map(|it| it.strip_suffix('\0'));
        ended.map(String::from).collect()
    }

    pub(crate) fn run_as(
        &self,
        role: Role,
        adjust: impl FnOnce(&mut Command),
        input: &str,
        limits: Limits,
    ) -> Result<Run> {
        let mut command = match &self.home {
            Some(site) => site.command(&self.path),
            None => Command::new(&self.path),
        };
        command.args(&self.arguments).envs(self.variables.clone());
        adjust(command.env("RUST_BACKTRACE", "0"));
        let run = match &self.home {
            Some(site) => {
                #[cfg(target_os = "linux")]
                set_stack(&mut command, site.stack_bytes as libc::rlim_t);
                site.folder.run(role, command, input, limits)
            }
            None => process::run(command, input, limits),
        };
        let mut run =
            run.with_context(|| format!("cannot run {}", self.path.display()))?;
        // A crash has no code on Unix, and one below zero on Windows.
        if self.has_no_exit_code
            && matches!(run.ending, Ending::Exited(status) if status.code() > Some(0))
        {
            run.ending = Ending::Exited(ExitStatus::default());
        }
        Ok(run)
    }

    pub(crate) fn scrubbed(&self, text: &str) -> String {
        self.home
            .as_ref()
            .map_or(text.into(), |site| site.folder.scrubbed(text, site.folder()))
    }
}

/// A fresh folder, which holds one piece of work and nothing else.
pub(crate) struct Site {
    pub tool: &'static Tool,
    pub stack_bytes: usize,
    pub folder: Folder,
}

impl Site {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs the language's tool. It exits with 1 if it doesn't like the work.
    pub fn compile(
        &self,
        add_arguments: impl FnOnce(&mut Command),
    ) -> Result<Result<(), String>> {
        let mut command = self.command(&self.tool.program);
        add_arguments(command.args(&self.tool.options));
        let name = self.tool.program.file_name().unwrap_or_default().display();
        let run = self
            .folder
            .run(Role::Compiler, command, "", LIMITS)
            .with_context(|| format!("cannot run {name}"))?;
        let said = run.stderr;
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(Ok(())),
            Ending::Exited(status) if status.code() == Some(1) => Ok(Err(said)),
            Ending::Exited(status) => {
                bail!("{name} could not finish ({status}):\n{said}")
            }
            _ => bail!("{name} was stopped: it took too much time or room"),
        }
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = self.folder.command(program);
        command.envs(self.tool.variables.clone());
        command
    }
}

#[cfg(target_os = "linux")]
fn set_stack(command: &mut Command, bytes: libc::rlim_t) {
    use std::os::unix::process::CommandExt;
    let set = move || {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `limit` outlives both calls.
        unsafe {
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            limit.rlim_cur = bytes.min(limit.rlim_max);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
        }
        Ok(())
    };
    // SAFETY: `set` only makes system calls.
    unsafe { command.pre_exec(set) };
}
