//! Running cargo, to build what is published.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn in_folder(folder: &Path) -> Command {
    let mut cargo = Command::new(xtask::cargo());
    cargo.current_dir(folder);
    cargo
}

/// What cargo printed, or its complaint as an error.
pub fn succeed(cargo: &mut Command) -> Result<Vec<u8>> {
    let output = cargo.output().context("cannot run cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim());
    Ok(output.stdout)
}

/// A panic's message holds a source file's path, which could name the builder. These
/// flags cut the home folder and `others` from it. The last match counts.
pub fn flags_to_hide(others: impl IntoIterator<Item = PathBuf>) -> Vec<String> {
    let folders = env::home_dir().into_iter().chain(others);
    folders.map(|it| format!("--remap-path-prefix={}=", it.display())).collect()
}
