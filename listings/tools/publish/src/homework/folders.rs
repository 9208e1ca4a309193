//! Writes each homework's statement and tests.

use super::{HOMEWORK, Homework};
use crate::files;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

const FOLDER: &str = "target/homework";

pub fn write_all(root: &Path) -> Result<()> {
    for homework in HOMEWORK {
        let folder = format!("{FOLDER}/{}", homework.name);
        write(&homework, &root.join(&folder))
            .with_context(|| format!("cannot write {folder}"))?;
        eprintln!("Wrote {folder}.");
    }
    eprintln!(
        "Give students statement.md and sample, and keep secret to yourself."
    );
    Ok(())
}

fn write(homework: &Homework, folder: &Path) -> Result<()> {
    let samples = homework.samples.iter().map(|input| input.to_string()).collect();
    let groups = homework.groups().map(|(name, it)| (format!("secret/{name}"), it));
    // A test that is left from an earlier run would count towards the marks.
    if folder.join("secret").exists() {
        fs::remove_dir_all(folder.join("secret"))?;
    }
    for (kind, inputs) in groups.into_iter().chain([("sample".into(), samples)]) {
        for (number, input) in (1..).zip(inputs) {
            let file = |end| folder.join(format!("{kind}/{number:02}.{end}"));
            files::write(&file("ans"), (homework.answer)(&input) + "\n")?;
            files::write(&file("in"), input)?;
        }
    }
    files::write(&folder.join("statement.md"), homework.statement())
}
