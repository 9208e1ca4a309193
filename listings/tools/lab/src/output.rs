//! Writes files whole or not at all, and never over one that is there unless asked to.

use anyhow::{Context, Result, ensure};
use runner::process::Hold;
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
        self.write_together(&files)
    }

    /// Changes all the files, or none, even at Ctrl+C. A device gets its text last.
    pub fn write_together(
        &self,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    ) -> Result<()> {
        let (mut drafts, mut devices) = (Vec::new(), Vec::new());
        for (path, bytes) in files.iter().map(|it| (it.0.as_ref(), it.1.as_ref())) {
            self.check(path)?;
            if is_a_device(path) {
                devices.push((path, bytes));
            } else {
                drafts.push(
                    Draft::new(path, bytes).with_context(cannot_write(path))?,
                );
            }
        }
        finish_all(drafts)?;
        devices.into_iter().try_for_each(|(path, bytes)| replace(path, bytes))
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
pub fn is_a_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

fn cannot_write(path: &Path) -> impl Fn() -> String {
    move || format!("cannot write {}", path.display())
}

/// A whole new file, beside the one that it is to replace. Dropping it deletes it.
struct Draft {
    scratch: TempPath,
    target: PathBuf,
    /// Last, so that Ctrl+C waits until the draft is gone.
    _hold: Hold,
}

impl Draft {
    fn new(path: &Path, bytes: &[u8]) -> io::Result<Draft> {
        let _hold = Hold::new()?;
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
        Ok(Draft { scratch, target, _hold })
    }

    fn finish(self) -> io::Result<()> {
        Ok(self.scratch.persist(self.target)?)
    }
}

/// Even a rename can fail: on Windows, while another program has the file open.
fn finish_all(drafts: Vec<Draft>) -> Result<()> {
    let _hold = Hold::new()?;
    let mut olds = Vec::new();
    for Draft { target, .. } in &drafts {
        let old = target.is_file().then(|| Draft::new(target, &fs::read(target)?));
        olds.push((
            target.clone(),
            old.transpose().with_context(cannot_write(target))?,
        ));
    }
    for (done, draft) in drafts.into_iter().enumerate() {
        let target = draft.target.clone();
        if let Err(error) = draft.finish() {
            for (path, old) in olds.drain(..done) {
                old.map_or_else(|| fs::remove_file(&path), Draft::finish)
                    .with_context(|| {
                        format!(
                            "{} no longer matches {}",
                            path.display(),
                            target.display()
                        )
                    })?;
            }
            return Err(error).with_context(cannot_write(&target));
        }
    }
    Ok(())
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
        assert!(finish_all(vec![first, second]).is_err());
        assert_eq!(fs::read_to_string(&one).ok().as_deref(), old);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1 + old.iter().len());
    }
}
