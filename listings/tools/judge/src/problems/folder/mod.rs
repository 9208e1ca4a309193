//! A teacher's own problem: inputs in a folder, each beside its answer.

mod checker;
mod comparison;
mod credit;
mod judging;
mod package;

pub use checker::{Checker, Ruling};

use crate::cases::answer::Answer;
use crate::cases::{Case, Problem};
use crate::run::MEGABYTE;
use anyhow::{Context, Result, anyhow, bail, ensure};
use comparison::Comparison;
use package::{Package, among_tests};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Clone, PartialEq)]
pub struct Test {
    name: String,
    input: String,
    output: String,
    /// For the checker, if there is an `.ans` as well as an `.out`.
    answer: Option<String>,
    /// Whether the convention says that `output` is a right output.
    must_pass: bool,
    is_secret: bool,
    /// The folder in `secret` that it lies under.
    group: Option<String>,
    /// For the checker.
    flags: Vec<String>,
    comparison: Comparison,
}

impl Case for Test {
    const NOUN: &str = "test";

    fn title(&self) -> String {
        format!("test, {}", self.name)
    }

    fn size(&self) -> (usize, usize) {
        (self.input.len(), 0)
    }

    /// A short input may still ask for much work.
    fn is_small(&self) -> bool {
        false
    }

    fn smaller(&self) -> impl Iterator<Item = Test> {
        std::iter::empty()
    }
}

pub struct Folder {
    /// The smallest comes first.
    tests: Vec<Test>,
    package: Package,
    checker: OnceLock<Result<Box<dyn Checker>>>,
    is_for_the_teacher: bool,
}

impl Folder {
    /// Its verdicts are fit for students: they tell nothing of a secret test.
    pub fn open(folder: &Path) -> Result<Folder> {
        let real = folder.canonicalize();
        let real =
            real.with_context(|| format!("cannot read {}", folder.display()))?;
        let package = Package::around(&real)?;
        let (inputs, answers) = test_files(folder)?;
        let are_a_pair =
            |a: &Path, b: &Path| a.with_extension("") == b.with_extension("");
        let mut tests = Vec::new();
        for input in &inputs {
            let mut own =
                Vec::from_iter(answers.iter().filter(|it| are_a_pair(input, it)));
            if package.checker.is_some() {
                own.sort_by_key(|file| !is_an_output(file));
            }
            let (first, others) = own.split_first().with_context(|| {
                format!("{} has no .out or .ans file beside it", input.display())
            })?;
            let name = input.strip_prefix(folder)?;
            let (flags, comparison) = package.rules_for(&real.join(name));
            let (output, mut answer) = (text(first)?, None);
            for other in others {
                ensure!(
                    comparison.accepts(answer.insert(text(other)?), &output)
                        || package.checker.is_some(),
                    "{} and {} disagree. Keep only the right one.",
                    first.display(),
                    other.display()
                );
            }
            let is_a_shown_sample = is_under("sample", &real.join(name))
                && !input.with_extension("ans.statement").exists();
            tests.push(Test {
                name: name.display().to_string(),
                input: text(input)?,
                output,
                answer,
                must_pass: is_an_output(first) || is_a_shown_sample,
                // The folder may be given as `.`, or through a link.
                is_secret: is_under("secret", input) || is_under("secret", &real),
                group: group_of(
                    &Path::new(real.file_name().unwrap_or_default()).join(name),
                ),
                flags,
                comparison,
            });
        }
        for answer in &answers {
            ensure!(
                inputs.iter().any(|input| are_a_pair(input, answer)),
                "{} has no .in file beside it",
                answer.display()
            );
        }
        ensure!(
            !tests.is_empty(),
            "{} holds no NAME.in beside a NAME.out or NAME.ans",
            folder.display()
        );
        tests.sort_by_key(Test::size);
        Ok(Folder {
            tests,
            package,
            checker: OnceLock::new(),
            is_for_the_teacher: false,
        })
    }

    /// For someone who has the files. Verdicts then hold nothing back.
    pub fn for_the_teacher(self) -> Folder {
        Folder { is_for_the_teacher: true, ..self }
    }

    /// The limit in the judge's settings then holds.
    pub fn drop_own_time_limit(&mut self) {
        self.package.time_limit = None;
    }
}

fn group_of(test: &Path) -> Option<String> {
    let mut folders = test.parent()?.iter();
    folders.find(|it| it.eq_ignore_ascii_case("secret"))?;
    Some(folders.next()?.to_string_lossy().into())
}

fn is_an_output(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("out"))
}

fn is_under(folder: &str, path: &Path) -> bool {
    path.iter().any(|part| part.eq_ignore_ascii_case(folder))
}

/// The inputs, and the answers.
fn test_files(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let (mut inputs, mut answers) = (Vec::new(), Vec::new());
    for entry in among_tests(folder) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') || entry.file_type().is_dir() {
            continue;
        }
        match Vec::from_iter(name.split('.').skip(1))[..] {
            [.., "in"] => inputs.push(entry.into_path()),
            [.., "out" | "ans"] => answers.push(entry.into_path()),
            // A package shows these in place of a test.
            [.., "statement" | "download"] => {}
            [.., "in" | "out" | "ans", last] => bail!(
                "{} looks like part of a test. Take .{last} off its name, or move it away.",
                entry.path().display()
            ),
            _ => {}
        }
    }
    Ok((inputs, answers))
}

fn text(path: &Path) -> Result<String> {
    let text = maze::read::file(path, |text| Ok(text.replace("\r\n", "\n")));
    text.map_err(|cause| anyhow!("{}: {cause}", path.display()))
}

impl Problem for Folder {
    type Case = Test;
    const NAME: &str = "tests";
    const STATEMENT: &str =
        "For each NAME.in, print the words of NAME.out or NAME.ans.";
    const STARTS_WITH_A_COUNT: bool = false;

    fn cases(&self) -> Vec<Test> {
        self.tests.clone()
    }

    fn input(&self, test: &Test) -> String {
        test.input.clone()
    }

    fn expected(&self, test: &Test) -> String {
        test.output.clone()
    }

    /// If there is a checker, only that can accept.
    fn accepts(&self, test: &Test, output: &str) -> bool {
        self.package.checker.is_none()
            && test.comparison.accepts(output, &test.output)
    }

    fn tidied(&self, _: &Answer) -> Option<String> {
        None
    }

    fn most_output(&self) -> u64 {
        let longest =
            self.tests.iter().map(|test| test.output.len()).max().unwrap_or(0);
        // With a checker, a right output may be far longer than the answer.
        let least = if self.package.checker.is_some() { 8 } else { 1 } * MEGABYTE;
        (2 * longest as u64).next_multiple_of(MEGABYTE).max(least)
    }
}
