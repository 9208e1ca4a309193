//! Writes `target/handout.zip`, and the students' book.

mod contents;
mod libraries;

use crate::{archive, editions, files};
use anyhow::{Context, Result, ensure};
use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const FOLDER: &str = "finding-the-way";
const ZIP: &str = "target/handout.zip";

pub fn pack(root: &Path) -> Result<()> {
    check_unedited(root)?;
    let scratch = tempfile::tempdir_in(root.join("target"))?;
    let top = scratch.path().join(FOLDER);
    let put = |name: &str, bytes: &[u8]| files::write(&top.join(name), bytes);
    let site = editions::students(root)?;
    for name in files::list(&site)? {
        put(&format!("book/{name}"), &fs::read(site.join(&name))?)?;
    }
    for name in contents::list(root)? {
        put(&name, &fs::read(root.join(&name))?)?;
    }
    let start = include_str!("START-HERE.txt")
        .replace("{system}", &format!("{} ({})", consts::OS, consts::ARCH))
        .replace("{mazelab}", &Path::new(".").join("mazelab").to_string_lossy());
    put("START-HERE.txt", start.as_bytes())?;

    eprintln!("Collecting the libraries.");
    let exercises = top.join("listings").join("exercises");
    libraries::collect(&[&top, &exercises], &top.join("vendor"))?;
    put(".cargo/config.toml", include_bytes!("config.toml"))?;

    eprintln!("Making sure that no exercise is solved already.");
    check_starters(&exercises, scratch.path())?;

    eprintln!("Building mazelab, which takes a few minutes.");
    let program = build_mazelab(&top, scratch.path())?;

    let size = archive::zip(&top, FOLDER, Some(&program), &root.join(ZIP))?;
    eprintln!("Wrote {ZIP}, {size}.");
    Ok(())
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder);
    cargo
}

/// Cargo as a student has it, with no crates but the handout's.
fn students_cargo(folder: &Path, scratch: &Path) -> Command {
    let mut cargo = cargo(folder);
    cargo.env("CARGO_HOME", scratch.join("cargo"));
    cargo.env("CARGO_TARGET_DIR", scratch.join("builds"));
    cargo
}

/// What cargo printed, or its complaint as an error.
fn succeed(cargo: &mut Command) -> Result<Vec<u8>> {
    let output = cargo.output().context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(output.stdout)
}

/// Puts the program, built for this system, at the top of the handout.
fn build_mazelab(top: &Path, scratch: &Path) -> Result<PathBuf> {
    // A panic's message holds a source file's path, which could name the teacher.
    let private = env::home_dir().into_iter().chain([scratch.into()]);
    let mut flags = Vec::from_iter(
        private.map(|path| format!("--remap-path-prefix={}=.", path.display())),
    );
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
    Ok(top.join(name))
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
    for test in archive::files(&exercises.join("tests"))? {
        let name = test.file_stem().unwrap_or_default().to_string_lossy();
        ensure!(
            !cargo().args(["test", "--test", &name]).output()?.status.success(),
            "the exercise {name} is solved in this folder; make the handout from a fresh copy"
        );
    }
    Ok(())
}
