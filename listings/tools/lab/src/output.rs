//! Writes files whole or not at all, and never over one that is there unless asked to.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

#[derive(clap::Args)]
pub struct Output {
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
}

impl Output {
    /// Lets a command refuse before it does long work.
    pub fn check(&self, path: &Path) -> Result<()> {
        ensure!(!path.is_dir(), "{} is a folder; name a file", path.display());
        ensure!(
            self.force || path.symlink_metadata().is_err(),
            "{} is already there; choose another name, or add --force to replace it",
            path.display()
        );
        Ok(())
    }

    /// The same, and it finds out whether the file can be written.
    pub fn try_writing(&self, path: &Path) -> Result<()> {
        self.check(path)?;
        if !is_a_device(path) {
            Draft::new(path, b"\n").with_context(cannot_write(path))?;
        }
        Ok(())
    }

    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.check(path)?;
        replace(path, bytes.as_ref())
    }

    /// Changes both files, or neither.
    pub fn write_pair(&self, files: [(&Path, &[u8]); 2]) -> Result<()> {
        files.iter().try_for_each(|(path, _)| self.check(path))?;
        let [(one, one_bytes), (two, two_bytes)] = files;
        let first = Draft::new(one, one_bytes).with_context(cannot_write(one))?;
        let second = Draft::new(two, two_bytes).with_context(cannot_write(two))?;
        finish_both(first, second)
    }
}

/// Refuses an output that is the input, under any name or link.
pub fn keep_input(input: &Path, output: &Path) -> Result<()> {
    // Comparing opens the files, and opening a pipe would wait.
    let are_files = input.is_file() && output.is_file();
    ensure!(
        !(are_files && same_file::is_same_file(input, output).unwrap_or(false)),
        "{} is this command's input, and is never replaced; write somewhere else",
        output.display()
    );
    Ok(())
}

/// If this fails, the old file is as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = if is_a_device(path) {
        fs::write(path, bytes)
    } else {
        Draft::new(path, bytes).and_then(Draft::finish)
    };
    written.with_context(cannot_write(path))
}

/// A pipe or a device is written to, and must stay what it is.
fn is_a_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

fn cannot_write(path: &Path) -> impl Fn() -> String {
    move || format!("cannot write {}", path.display())
}

/// A whole new file, beside the one that it is to replace. Dropping it deletes it.
struct Draft {
    scratch: TempPath,
    target: PathBuf,
}

impl Draft {
    fn new(path: &Path, bytes: &[u8]) -> io::Result<Draft> {
        // A file size limit must be an error: its signal would leave the draft behind.
        #[cfg(unix)]
        signal_hook::flag::register(
            signal_hook::consts::SIGXFSZ,
            std::sync::Arc::default(),
        )?;

        // A symbolic link stays a link, and the file that it names is replaced.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = target.metadata().ok();
        if old
            .as_ref()
            .is_some_and(|old| !old.is_file() || old.permissions().readonly())
        {
            let cause = "it is read-only, or not an ordinary file";
            return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
        }
        let folder = target.with_file_name("");
        fs::create_dir_all(&folder)?;
        // Made like any new file: by default, only its owner could read it.
        let (mut file, scratch) = tempfile::Builder::new()
            .make_in(folder, |name| File::create_new(name))?
            .into_parts();
        if let Some(old) = old
            && old.permissions() != file.metadata()?.permissions()
        {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(Draft { scratch, target })
    }

    fn finish(self) -> io::Result<()> {
        Ok(self.scratch.persist(self.target)?)
    }
}

/// Even a rename can fail: on Windows, while another program has the file open.
fn finish_both(first: Draft, second: Draft) -> Result<()> {
    let (one, two) = (first.target.clone(), second.target.clone());
    let old = one.exists().then(|| Draft::new(&one, &fs::read(&one)?));
    let old = old.transpose().with_context(cannot_write(&one))?;
    first.finish().with_context(cannot_write(&one))?;
    let finished = second.finish();
    if finished.is_err() {
        old.map_or_else(|| fs::remove_file(&one), Draft::finish).with_context(
            || format!("{} no longer matches {}", one.display(), two.display()),
        )?;
    }
    finished.with_context(cannot_write(&two))
}

#[test]
fn the_first_file_is_put_back_if_the_second_cannot_take_its_place() {
    for old in [None, Some("old")] {
        let folder = tempfile::tempdir().unwrap();
        let [one, two] = ["one", "two"].map(|name| folder.path().join(name));
        if let Some(old) = old {
            fs::write(&one, old).unwrap();
        }
        let [first, second] =
            [&one, &two].map(|path| Draft::new(path, b"new").unwrap());
        fs::create_dir(&two).unwrap();
        assert!(finish_both(first, second).is_err());
        assert_eq!(fs::read_to_string(&one).ok().as_deref(), old);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1 + old.iter().len());
    }
}
