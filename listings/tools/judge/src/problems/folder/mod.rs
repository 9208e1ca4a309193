//! A teacher's own problem: inputs in a folder, each beside its one right output.

mod judging;

use crate::cases::answer::Answer;
use crate::cases::{Case, Problem};
use crate::run::MEGABYTE;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

#[derive(Clone, PartialEq)]
pub struct Test {
    name: String,
    input: String,
    output: String,
    is_secret: bool,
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
    is_for_the_teacher: bool,
}

impl Folder {
    /// Its verdicts are fit for students: they tell nothing of a secret test.
    pub fn open(folder: &Path) -> Result<Folder> {
        let (inputs, answers) = test_files(folder)?;
        let are_a_pair =
            |a: &Path, b: &Path| a.with_extension("") == b.with_extension("");
        let mut tests = Vec::new();
        for input in &inputs {
            let mut own = answers.iter().filter(|answer| are_a_pair(input, answer));
            let first = own.next().with_context(|| {
                format!("{} has no .out or .ans file beside it", input.display())
            })?;
            let output = text(first)?;
            for other in own {
                ensure!(
                    text(other)?.split_whitespace().eq(output.split_whitespace()),
                    "{} and {} disagree. Keep only the right one.",
                    first.display(),
                    other.display()
                );
            }
            let name = input.strip_prefix(folder)?;
            tests.push(Test {
                name: name.display().to_string(),
                input: text(input)?,
                output,
                // The folder may be given as `.`, or through a link.
                is_secret: is_under("secret", input)
                    || is_under("secret", &folder.canonicalize()?),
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
        Ok(Folder { tests, is_for_the_teacher: false })
    }

    /// For someone who has the files. Verdicts then hold nothing back.
    pub fn for_the_teacher(self) -> Folder {
        Folder { is_for_the_teacher: true, ..self }
    }
}

fn is_under(folder: &str, path: &Path) -> bool {
    path.iter().any(|part| part.eq_ignore_ascii_case(folder))
}

/// The inputs, and the answers.
fn test_files(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let (mut inputs, mut answers) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry =
            entry.with_context(|| format!("cannot read {}", folder.display()))?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') || entry.file_type().is_dir() {
            continue;
        }
        match Vec::from_iter(name.split('.').skip(1))[..] {
            [.., "in"] => inputs.push(entry.into_path()),
            [.., "out" | "ans"] => answers.push(entry.into_path()),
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

    fn accepts(&self, test: &Test, output: &str) -> bool {
        output.split_whitespace().eq(test.output.split_whitespace())
    }

    fn tidied(&self, _: &Answer) -> Option<String> {
        None
    }

    fn most_output(&self) -> u64 {
        let longest =
            self.tests.iter().map(|test| test.output.len()).max().unwrap_or(0);
        (2 * longest as u64).next_multiple_of(MEGABYTE).max(MEGABYTE)
    }
}
