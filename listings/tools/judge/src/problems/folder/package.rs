//! What lies around the tests, in the layout of a Kattis problem package. Whatever would
//! change a mark is either honoured or refused.

use super::{Comparison, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::{DirEntry, WalkDir};

const SETTINGS: &str = "problem.yaml";
const ARGUMENTS: &str = "output_validator_args";
/// YAML's signs for lists, maps and long texts.
const SIGNS: [char; 7] = ['[', ']', '{', '}', ',', '|', '>'];
/// The older name, and the newer.
const CHECKERS: [&str; 2] = ["output_validators", "output_validator"];
/// Folders that change how a program is built or marked.
const NOT_HONOURED: [&str; 3] = ["include", "static_validator", "graders"];

#[derive(Default)]
pub struct Package {
    /// The checker's file or folder.
    pub checker: Option<PathBuf>,
    pub time_limit: Option<Duration>,
    /// By the folder or the test, less its ending, that they are for.
    flags: BTreeMap<PathBuf, Vec<String>>,
    is_kattis: bool,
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
        let (checker, is_kattis) = (checker_in(top)?, settings.exists());
        let mut package = Package { checker, is_kattis, ..Package::default() };
        if is_kattis {
            package.read(&settings, top)?;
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
                Some("yaml") if is_of_a_test => {
                    package.read(path, &path.with_extension(""))?
                }
                Some("yaml") if is_of_a_group => {
                    package.read(path, &path.with_file_name(""))?
                }
                Some("files") if is_of_a_test => {
                    bail!("{} is not supported", path.display())
                }
                _ => {}
            }
        }
        Ok(package)
    }

    /// The nearest flags hold. They are for the checker, or else set the comparison.
    pub fn rules_for(&self, input: &Path) -> (Vec<String>, Comparison) {
        let test = input.with_extension("");
        let flags = test.ancestors().find_map(|place| self.flags.get(place));
        let is_kattis = self.is_kattis || flags.is_some();
        let flags = flags.cloned().unwrap_or_default();
        let comparison = Comparison::of_kattis(&flags).filter(|_| is_kattis);
        (flags, comparison.unwrap_or_default())
    }

    /// The file's settings are for the tests at `place`.
    fn read(&mut self, file: &Path, place: &Path) -> Result<()> {
        let (shown, has_checker) = (file.display(), self.checker.is_some());
        let settings =
            settings(&text(file)?).map_err(|cause| anyhow!("{shown}: {cause}"))?;
        for (key, value) in settings {
            let words = Vec::from_iter(value.split_whitespace());
            let is_honoured = match (&*key, &words[..]) {
                ("validator_flags" | ARGUMENTS, _) => {
                    let flags =
                        Vec::from_iter(words.iter().map(|it| it.to_string()));
                    let are_known = Comparison::of_kattis(&flags).is_some();
                    self.flags.insert(place.into(), flags);
                    has_checker || are_known
                }
                (_, []) | ("type", ["pass-fail"]) | ("languages", ["all"]) => true,
                ("validation", ["custom"]) if !has_checker => {
                    bail!(
                        "{shown} asks for a checker, but {} holds none",
                        CHECKERS[0]
                    )
                }
                ("validation", ["custom"]) => true,
                ("validation", ["default"]) | ("constants", _) => !has_checker,
                ("limits", _) => {
                    let ours = ["memory:", "output:"];
                    if let Some(limit) = ours.iter().find(|it| words.contains(it)) {
                        bail!(
                            "{shown}: `{limit}` is not supported. Take that line out, \
                             and the judge's own limits apply."
                        );
                    }
                    let time = words.windows(2).find(|it| it[0] == "time_limit:");
                    let seconds = time.and_then(|it| it[1].parse().ok());
                    let seconds = seconds.filter(|it| (0.01..=600.0).contains(it));
                    self.time_limit = seconds.map(Duration::from_secs_f64);
                    seconds.is_some() || !words.contains(&"time_limit:")
                }
                (
                    "type"
                    | "languages"
                    | "validation"
                    | "args"
                    | "output_validator_flags",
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
fn settings(yaml: &str) -> Result<Vec<(String, String)>> {
    const NO_KEY: &str = "start each setting's line with NAME:";
    let mut settings = Vec::<(String, String)>::new();
    for typed in yaml.split(['\r', '\n']) {
        let typed = typed.split('#').next().unwrap_or_default();
        let line = typed.replace(['"', '\''], "").replace(SIGNS, " ");
        if ["", "---", "..."].contains(&line.trim()) {
            continue;
        } else if line.starts_with([' ', '\t', '-']) {
            let item = line.trim_start().strip_prefix("- ").unwrap_or(&line);
            settings.last_mut().context(NO_KEY)?.1 += &format!(" {item}");
        } else {
            let (key, value) = line.split_once(':').context(NO_KEY)?;
            settings.push((key.trim().into(), value.into()));
        }
        // Such an argument would reach the checker in pieces.
        let mut quoted = typed.split(['"', '\'']).skip(1).step_by(2);
        ensure!(
            settings.last().is_none_or(|(key, _)| key != ARGUMENTS)
                || !quoted.any(|it| it.contains(' ') || it.contains(SIGNS)),
            "each of the {ARGUMENTS} must be one plain word"
        );
    }
    Ok(settings)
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
