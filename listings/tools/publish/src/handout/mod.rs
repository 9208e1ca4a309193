//! Writes `target/handout.zip`, and the students' book.

mod contents;
mod libraries;

use crate::cargo::{self, succeed};
use crate::{archive, editions, files};
use anyhow::{Result, ensure};
use std::env::consts;
use std::fs;
use std::path::Path;
use std::process::Command;

const FOLDER: &str = "finding-the-way";
const ZIP: &str = "target/handout.zip";

pub fn pack(root: &Path) -> Result<()> {
    check_unedited(root)?;
    let scratch = tempfile::tempdir_in(root.join("target"))?;
    let top = scratch.path().join(FOLDER);
    let site = editions::students(root)?;
    for name in files::list(&site)? {
        files::copy(&site.join(&name), &top.join("book").join(&name))?;
    }
    for name in contents::list(root)? {
        files::copy(&root.join(&name), &top.join(&name))?;
    }
    let start = include_str!("START-HERE.txt")
        .replace("{system}", &format!("{} ({})", consts::OS, consts::ARCH))
        .replace("{mazelab}", &Path::new(".").join("mazelab").to_string_lossy());
    files::write(&top.join("START-HERE.txt"), start)?;

    eprintln!("Collecting the libraries.");
    let exercises = top.join("listings").join("exercises");
    libraries::collect(&[&top, &exercises], &top.join("vendor"))?;
    files::write(&top.join(".cargo/config.toml"), include_str!("config.toml"))?;

    eprintln!("Making sure that no exercise is solved already.");
    check_starters(&exercises, scratch.path())?;

    eprintln!("Building mazelab, which takes a few minutes.");
    let program = build_mazelab(&top, scratch.path())?;

    let size = archive::zip(&top, FOLDER, Some(&program), &root.join(ZIP))?;
    eprintln!("Wrote {ZIP}, {size}.");
    Ok(())
}

/// Cargo as a student has it, with no crates but the handout's.
fn students_cargo(folder: &Path, scratch: &Path) -> Command {
    let mut cargo = cargo::in_folder(folder);
    cargo.env("CARGO_HOME", scratch.join("cargo"));
    cargo.env("CARGO_TARGET_DIR", scratch.join("builds"));
    cargo
}

/// Puts the program, built for this system, at the top of the handout, and names it.
fn build_mazelab(top: &Path, scratch: &Path) -> Result<String> {
    let mut flags = cargo::flags_to_hide([scratch.into()]);
    if cfg!(target_env = "msvc") {
        // A computer with no compiler may lack Visual C++'s libraries.
        flags.push("-Ctarget-feature=+crt-static".into());
    }
    succeed(
        students_cargo(top, scratch)
            .args(["build", "--release", "--locked", "--package", "mazelab"])
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
            .env("CARGO_PROFILE_RELEASE_STRIP", "true"),
    )?;
    let name = format!("mazelab{}", consts::EXE_SUFFIX);
    fs::copy(scratch.join("builds").join("release").join(&name), top.join(&name))?;
    Ok(name)
}

/// Half an answer fails its tests, so only git can tell it from a starter.
fn check_unedited(root: &Path) -> Result<()> {
    let mut git = Command::new("git");
    git.args(["diff", "--name-only", "HEAD", "--"])
        .args(["listings/exercises/src", "listings/starters"])
        .current_dir(root);
    let edited = git.output().ok().filter(|output| output.status.success());
    let edited = edited.map(|output| output.stdout).unwrap_or_default();
    ensure!(
        edited.is_empty(),
        "these starters have been edited:\n{}If students are to get those edits, commit \
         them. If not, make the handout from a fresh copy.",
        String::from_utf8_lossy(&edited)
    );
    Ok(())
}

/// Every starter must compile and fail. A teacher may have solved some in place.
fn check_starters(exercises: &Path, scratch: &Path) -> Result<()> {
    let cargo = || students_cargo(exercises, scratch);
    succeed(cargo().args(["test", "--no-run", "--quiet"]))?;
    for test in files::list(&exercises.join("tests"))? {
        let name = test.trim_end_matches(".rs");
        ensure!(
            !cargo().args(["test", "--test", name]).output()?.status.success(),
            "the exercise {name} is solved in this folder; make the handout from a fresh copy"
        );
    }
    Ok(())
}
