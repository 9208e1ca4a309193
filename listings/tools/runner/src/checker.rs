//! Runs a teacher's checker as Kattis runs an output validator.

use crate::languages::LIMITS;
use crate::process::Role;
use crate::work::{is_clutter, read_source};
use crate::{Language, Program, Runner, Work};
use anyhow::{Result, anyhow, bail, ensure};
use judge::run::Ending;
use judge::text::clipped;
use judge::{Checker, Ruling};
use std::fs;
use std::path::Path;
use std::process::Command;
use walkdir::WalkDir;

const ACCEPTS: i32 = 42;
const REJECTS: i32 = 43;

impl Checker for Program {
    fn check(
        &self,
        input: &str,
        answer: &str,
        output: &str,
        flags: &[String],
    ) -> Result<Ruling> {
        let scratch = Runner::scratch(None)?;
        // The feedback folder must end with a separator.
        let paths =
            ["in", "ans", "feedback/"].map(|name| scratch.path().join(name));
        let [input_file, answer_file, feedback] = &paths;
        fs::write(input_file, input)?;
        fs::write(answer_file, answer)?;
        fs::create_dir(feedback)?;
        let arguments = |it: &mut Command| _ = it.args(&paths).args(flags);
        let run = self.run_as(Role::Program, arguments, output, LIMITS)?;

        let message = |name| read_source(&feedback.join(name)).unwrap_or_default();
        let for_the_teacher = message("judgemessage.txt");
        let accepts = match run.ending {
            Ending::Exited(status) if status.code() == Some(ACCEPTS) => true,
            Ending::Exited(status) if status.code() == Some(REJECTS) => false,
            Ending::Exited(status) => bail!(
                "a checker must exit with {ACCEPTS} or {REJECTS}, but this one ended with \
                 {status}\n{}",
                clipped(
                    &(message("judgeerror.txt") + &for_the_teacher + &run.stderr)
                )
            ),
            _ => bail!("the checker was stopped: it took too much time or room"),
        };
        Ok(Ruling {
            accepts,
            for_the_student: message("teammessage.txt"),
            for_the_teacher,
        })
    }
}

/// `place` is one source file, or a folder that holds one program and nothing else.
pub fn read(place: &Path) -> Result<Work> {
    ensure!(
        !place.join("build").is_file() && !place.join("run").is_file(),
        "scripts named `build` and `run` are not supported"
    );
    let root = if place.is_dir() { place } else { &place.with_file_name("") };
    let entries = WalkDir::new(place).follow_links(true).into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| !is_clutter(entry)) {
        files.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
    }
    let sources = files.iter().filter(|file| Language::of_file(file).is_some());
    let works = sources.map(|file| {
        Work::read(root, file)
            .map_err(|mark| anyhow!("{} is {}", file.display(), mark.word()))
    });
    let mut works = works.collect::<Result<Vec<_>>>()?;
    let signs: [fn(&Work) -> bool; 2] = [
        |work| {
            work.entry.ends_with("__main__.py") || work.entry.ends_with("main.py")
        },
        |work| work.language.has_main(&work.text(&work.entry)),
    ];
    if let Some(sign) = signs.into_iter().find(|sign| works.iter().any(sign)) {
        works.retain(sign);
    }
    let Ok([mut work]) = <[Work; 1]>::try_from(works) else {
        bail!(
            "it must be one program, in one of {}. Among several Python files, call the \
             one to run main.py.",
            Language::ALL.map(Language::name).join(", ")
        );
    };
    // `Work::read` follows no link, and a package may share its validate.h through one.
    for file in &files {
        work.files
            .entry(file.strip_prefix(root)?.into())
            .or_insert(fs::read(file)?);
    }
    Ok(work)
}
