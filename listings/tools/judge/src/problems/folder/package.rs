//! What lies around the tests, in the layout of a Kattis problem package. Whatever would
//! change a mark is either honoured or refused.

use super::text;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const SETTINGS: &str = "problem.yaml";
/// The older name, and the newer.
const CHECKERS: [&str; 2] = ["output_validators", "output_validator"];
/// Folders that change how a program is built or marked.
const NOT_HONOURED: [&str; 3] = ["include", "static_validator", "graders"];

pub struct Package {
    /// The checker's file or folder.
    pub checker: Option<PathBuf>,
    pub flags: Vec<String>,
    /// As Kattis does, unless it is told otherwise.
    ignores_case: bool,
}

impl Package {
    /// `real` is the canonical path of the package, its `data`, or a part of that.
    pub fn around(real: &Path) -> Result<Package> {
        let is_a_part = |up: &&Path| {
            ["data", "sample", "secret"].iter().any(|it| up.ends_with(it))
        };
        let above = real.ancestors().filter(is_a_part).filter_map(Path::parent);
        let top = [real].into_iter().chain(above).find(|it| is_a_top(it));
        let top = top.unwrap_or(real);

        let settings = top.join(SETTINGS);
        let (checker, ignores_case) = (checker_in(top)?, settings.exists());
        let mut package = Package { checker, flags: Vec::new(), ignores_case };
        if settings.exists() {
            package.read(&settings)?;
            for path in NOT_HONOURED.map(|name| top.join(name)) {
                ensure!(!path.exists(), "{} is not supported", path.display());
            }
        }
        for entry in among_tests(top) {
            let path = &entry?.into_path();
            // Settings for a group of tests hold for the groups inside it too.
            if !path.starts_with(real) && !real.starts_with(path.with_file_name(""))
            {
                continue;
            }
            ensure!(
                path == top || !is_a_top(path),
                "{} is a problem of its own. Give it its own --tests.",
                path.display()
            );
            let is_of_a_test = path.with_extension("in").is_file();
            let is_of_a_group = path.ends_with("testdata.yaml")
                || path.ends_with("test_group.yaml");
            match path.extension().and_then(|ending| ending.to_str()) {
                Some("yaml") if is_of_a_test || is_of_a_group => {
                    package.read(path)?
                }
                Some("files") if is_of_a_test => {
                    bail!("{} is not supported", path.display())
                }
                _ => {}
            }
        }
        Ok(package)
    }

    /// Whether two outputs have the same words.
    pub fn are_alike(&self, a: &str, b: &str) -> bool {
        let mut others = b.split_whitespace();
        let is_next = |word: &str| {
            others.next().is_some_and(|other| {
                word == other
                    || self.ignores_case && word.eq_ignore_ascii_case(other)
            })
        };
        a.split_whitespace().all(is_next) && others.next().is_none()
    }

    fn read(&mut self, file: &Path) -> Result<()> {
        let (shown, has_checker) = (file.display(), self.checker.is_some());
        let settings = settings(&text(file)?);
        let settings = settings.with_context(|| {
            format!("{shown}: start each setting's line with NAME:")
        })?;
        for (key, value) in settings {
            let words = Vec::from_iter(value.split_whitespace());
            let is_honoured = match (&*key, &words[..]) {
                (_, []) | ("type", ["pass-fail"]) | ("languages", ["all"]) => true,
                ("validation", ["custom"]) if !has_checker => {
                    bail!(
                        "{shown} asks for a checker, but {} holds none",
                        CHECKERS[0]
                    )
                }
                ("validation", ["custom"]) => true,
                ("validation", ["default"]) | ("constants", _) => !has_checker,
                ("validator_flags", _) if has_checker => {
                    self.flags.extend(words.iter().map(|word| word.to_string()));
                    true
                }
                ("validator_flags", ["case_sensitive"]) => {
                    self.ignores_case = false;
                    true
                }
                ("limits", _) => {
                    let ours = ["time_limit:", "memory:", "output:"];
                    if let Some(limit) = ours.iter().find(|it| words.contains(it)) {
                        bail!(
                            "{shown}: `{limit}` is not supported. Take that line out, \
                             and the judge's own limits and --time-limit apply."
                        );
                    }
                    true
                }
                (
                    "type"
                    | "languages"
                    | "validation"
                    | "validator_flags"
                    | "args"
                    | "output_validator_flags"
                    | "output_validator_args",
                    _,
                ) => false,
                _ => true,
            };
            ensure!(
                is_honoured,
                "{shown}: `{key}: {}` is not supported{}, so the marks could be wrong",
                words.join(" "),
                if words == ["default"] { " beside a checker" } else { "" }
            );
        }
        Ok(())
    }
}

/// Each top-level key of some YAML, with the bare words of its value.
fn settings(yaml: &str) -> Option<Vec<(String, String)>> {
    let mut settings = Vec::<(String, String)>::new();
    for line in yaml.split(['\r', '\n']) {
        let line = line.split('#').next()?.replace(['"', '\''], "");
        let line = line.replace(['[', ']', '{', '}', ',', '|', '>'], " ");
        if ["", "---", "..."].contains(&line.trim()) {
            continue;
        } else if line.starts_with([' ', '\t', '-']) {
            settings.last_mut()?.1 += line.strip_prefix('-').unwrap_or(&line);
        } else {
            let (key, value) = line.split_once(':')?;
            settings.push((key.trim().into(), value.into()));
        }
    }
    Some(settings)
}

fn is_a_top(folder: &Path) -> bool {
    CHECKERS.iter().chain([&SETTINGS]).any(|name| folder.join(name).exists())
}

fn checker_in(top: &Path) -> Result<Option<PathBuf>> {
    let [older, newer] = CHECKERS.map(|name| top.join(name));
    let mut found = Vec::from_iter(newer.exists().then_some(newer));
    if older.exists() {
        for entry in older.read_dir()? {
            let entry = entry?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                found.push(entry.path());
            }
        }
    }
    ensure!(
        found.len() < 2,
        "{} holds more than one checker. Keep one, with its files in {}.",
        top.display(),
        CHECKERS[1]
    );
    Ok(found.pop())
}

/// All below `folder`, except the parts of a package that hold no tests for a program.
pub fn among_tests(folder: &Path) -> impl Iterator<Item = Result<DirEntry>> {
    let is_apart = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let beside = |name| entry.path().with_file_name(name).exists();
        CHECKERS.contains(&&*name)
            || beside(SETTINGS) && beside("data") && name != "data"
            || beside("secret")
                && entry.file_type().is_dir()
                && [
                    "invalid_input",
                    "invalid_answer",
                    "invalid_output",
                    "valid_output",
                ]
                .contains(&name.trim_end_matches('s'))
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    entries
        .into_iter()
        .filter_entry(move |entry| entry.depth() == 0 || !is_apart(entry))
        .map(|entry| {
            entry.with_context(|| format!("cannot read {}", folder.display()))
        })
}
