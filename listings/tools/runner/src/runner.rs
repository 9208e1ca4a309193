//! Builds a piece of work, and puts it to its tests or to the judge.

use crate::book::NOT_HERE;
use crate::checker;
use crate::harness::Tests;
use crate::languages::{self, LIMITS, NotInstalled, rust::Rustc};
use crate::libraries::Libraries;
use crate::process::{Folder, Scratch};
use crate::program::{Built, Site};
use crate::sandbox::Sandbox;
use crate::{Book, Kind, Language, Mark, Outcome, Program, Task, Work};
use anyhow::{Context, Result, anyhow, ensure};
use judge::text::clipped;
use judge::{Judge, Settings};
use std::sync::OnceLock;
use std::{env, fs, io};

/// For the book's own tasks. `support/report.rs` has the same number.
pub const STACK_BYTES: usize = 16 << 20;
/// A contest judge lets the stack take all of a program's memory.
pub const CONTEST_STACK_BYTES: usize = 512 << 20;

pub struct Runner<'a> {
    /// Without it, Rust has only its standard library.
    book: Option<&'a Book>,
    pub sandbox: Option<Sandbox>,
    pub settings: Settings,
    /// Is told what is being done.
    pub progress: &'a (dyn Fn(String) + Sync),
    libraries: OnceLock<Result<Libraries>>,
}

impl<'a> Runner<'a> {
    pub fn new(book: Option<&'a Book>) -> Runner<'a> {
        let (settings, libraries) = (Settings::default(), OnceLock::new());
        Runner { book, sandbox: None, settings, progress: &|_| {}, libraries }
    }

    /// In the book if we can, since programs may be forbidden in the temporary folder.
    pub fn scratch(book: Option<&Book>) -> io::Result<Scratch> {
        let parent =
            book.map_or_else(env::temp_dir, |book| book.folder.join("target"));
        fs::create_dir_all(&parent)?;
        Scratch::new("work-", parent)
    }

    /// Builds the checker of a teacher's tests, if they have one, and tries it on their
    /// own answers. Call it before any marking. An error may quote a secret test.
    pub fn prepare(&self, task: &Task) -> Result<()> {
        let Kind::Tests(folder) = task.kind else { return Ok(()) };
        folder.prepare(|place| {
            // It is the teacher's own, so it needs no walls.
            let free = Runner { progress: self.progress, ..Runner::new(self.book) };
            let built = free.build(&checker::read(place)?, true)?;
            let program =
                built.map_err(|said| anyhow!("it doesn't compile:\n{said}"))?;
            Ok(Box::new(program))
        })
    }

    pub fn run(&self, task: &Task, work: &Work) -> Outcome {
        self.try_to_run(task, work).unwrap_or_else(|error| {
            let is_missing = error.is::<NotInstalled>();
            let mark = if is_missing {
                Mark::NotInstalled
            } else {
                Mark::CouldNotBeMarked
            };
            Outcome::new(mark, format!("{error:#}"))
        })
    }

    fn try_to_run(&self, task: &Task, work: &Work) -> Result<Outcome> {
        let does_not_compile =
            |messages| Ok(Outcome::new(Mark::DoesNotCompile, messages));
        if let Some(problem) = task.judge() {
            // An outcome may reach a student, so it must not give the cause.
            ensure!(
                self.prepare(task).is_ok(),
                "the checker cannot be used. `judge --tests` shows why"
            );
            let built = self.build(work, matches!(task.kind, Kind::Tests(_)))?;
            return built
                .map_or_else(does_not_compile, |it| self.judge(problem, &it));
        }
        let tests = Tests::of(self.book.context(NOT_HERE)?, &task.name)?;
        let site = self.site(work, STACK_BYTES)?;
        let built = self.rustc(&site)?.tests(&task.name, work, &tests.source)?;
        built.map_or_else(does_not_compile, |program| {
            (self.progress)("Running the tests. Slow ones get a second try".into());
            tests.run(&Program { home: Some(site), ..program })
        })
    }

    /// For a command on one piece of work. An error says nothing about the work.
    pub fn run_alone(&self, task: &Task, work: &Work) -> Result<Outcome> {
        let outcome = self.run(task, work);
        // A learner's Rust panics often, and should not wait for a second build.
        if work.language != Language::Rust
            && outcome.mark.may_be_the_machines(work.language)
        {
            self.try_machine(work.language)?;
        }
        ensure!(!outcome.mark.is_the_machines(), outcome.report);
        Ok(outcome)
    }

    /// Fails if the language is installed, and yet a program that does nothing fails.
    pub fn try_machine(&self, language: Language) -> Result<()> {
        let try_empty = || {
            let built = self.build(&language.empty_work(), false)?;
            let run =
                built.map_err(|messages| anyhow!(messages))?.run("", LIMITS)?;
            ensure!(run.succeeded(), clipped(&(run.stdout + &run.stderr)));
            Ok(())
        };
        match try_empty() {
            Err(error) if error.is::<NotInstalled>() => Ok(()),
            tried => tried.with_context(|| {
                format!("even an empty {} program fails here", language.name())
            }),
        }
    }

    /// Makes a whole program. A teacher's own tests may be as hard as a contest's.
    pub fn build(&self, work: &Work, is_contest: bool) -> Result<Built> {
        let stack_bytes =
            if is_contest { CONTEST_STACK_BYTES } else { STACK_BYTES };
        let site = self.site(work, stack_bytes)?;
        let built = match work.language {
            Language::Rust => self.rustc(&site)?.program(work, is_contest),
            Language::Python => languages::python::build(&site, work),
            Language::C | Language::Cpp => languages::c::build(&site, work),
            Language::Java => languages::java::build(&site, work),
        };
        Ok(built?.map(|program| Program { home: Some(site), ..program }))
    }

    pub fn judge(&self, problem: &dyn Judge, program: &Program) -> Result<Outcome> {
        let verdict = problem.judge(judge::Program {
            run: &|input, limits| program.run(input, limits),
            run_together: program
                .batch
                .is_some()
                .then_some(&|inputs, time| program.run_together(inputs, time)),
            settings: self.settings,
            progress: self.progress,
        });
        Ok(verdict?.into())
    }

    fn site(&self, work: &Work, stack_bytes: usize) -> Result<Site> {
        let tool = languages::find(work.language)?;
        let mut reads = tool.reads.clone();
        if work.language == Language::Rust {
            reads.extend(
                self.libraries()?.map(|libraries| libraries.folder().into()),
            );
        }
        (self.progress)(format!("Compiling {}", work.entry.display()));
        let scratch = Runner::scratch(self.book)?;
        let walls =
            self.sandbox.as_ref().map(|it| it.walls(&reads, scratch.path()));
        let top = self.book.map(|book| book.top().into());
        let hidden = top.into_iter().chain(env::home_dir()).collect();
        let folder = Folder { scratch, walls: walls.transpose()?, hidden };
        Ok(Site { tool, stack_bytes, folder })
    }

    fn rustc<'b>(&'b self, site: &'b Site) -> Result<Rustc<'b>> {
        Ok(Rustc { site, libraries: self.libraries()? })
    }

    /// Built when they are first needed, so a class in another language needs no Rust.
    fn libraries(&self) -> Result<Option<&Libraries>> {
        let Some(book) = self.book else { return Ok(None) };
        let built = self.libraries.get_or_init(|| {
            (self.progress)("Compiling the book's libraries".into());
            Libraries::build(&book.folder, Runner::scratch(self.book)?)
        });
        built.as_ref().map(Some).map_err(|error| anyhow!("{error:#}"))
    }
}
