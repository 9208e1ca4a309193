//! The one way to run a command in a scratch folder, confined or not.

use super::{Limits, Role, Run, Scratch, supervise};
use crate::sandbox::Walls;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;
use walkdir::WalkDir;

/// Starts the name of each copy.
const OURS: &str = ".run-";
/// Even an empty file takes some room.
const BLOCK: u64 = 4096;
/// The variables that programs need to start, and linkers to find their parts.
const KEPT_VARIABLES: &str = "PATH SystemRoot SystemDrive ProgramData ProgramFiles \
    ProgramFiles(x86) LIB VCINSTALLDIR VSINSTALLDIR DEVELOPER_DIR SDKROOT";

pub struct Folder {
    pub scratch: Scratch,
    pub walls: Option<Walls>,
    /// Other folders that no message should name.
    pub hidden: Vec<PathBuf>,
}

impl Folder {
    pub fn path(&self) -> &Path {
        self.scratch.path()
    }

    /// A command for [`Folder::run`], with none of our environment.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear();
        if self.walls.is_some() {
            command.env("PATH", "/usr/bin:/bin");
        } else {
            let kept = |name| Some((name, env::var_os(name)?));
            command.envs(KEPT_VARIABLES.split(' ').filter_map(kept));
        }
        command
    }

    /// As [`super::run`], and the files that it writes are limited too.
    pub fn run(
        &self,
        role: Role,
        mut command: Command,
        input: &str,
        limits: Limits,
    ) -> io::Result<Run> {
        let copy =
            (role == Role::Program).then(|| self.copy(command.get_program()));
        let copy = copy.transpose()?;
        let place = copy.as_ref().map_or(self.path(), TempDir::path);
        command.current_dir(place);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, place)));
        if let Some(walls) = &self.walls {
            walls.enclose(&mut command, role.most_disk());
        }
        let most = size(place) + role.most_disk();
        let mut run =
            supervise(command, role, input, limits, || size(place) > most)?;
        if super::may_be_the_machines(&run) {
            // This fails if the disk is full.
            tempfile::tempfile_in(place)?.write_all(&[1; 16 * BLOCK as usize])?;
        }
        run.stderr = self.scrubbed(&run.stderr, place);
        Ok(run)
    }

    /// So a message from `place` names a file as its owner does, and tells nothing of
    /// this computer.
    pub(crate) fn scrubbed(&self, text: &str, place: &Path) -> String {
        let real = place.canonicalize().unwrap_or_default();
        let ours = [&real, place, self.path()].into_iter();
        let ours = ours.chain(self.hidden.iter().map(|folder| &**folder));
        ours.filter(|folder| folder.parent().is_some()).fold(
            text.into(),
            |text, folder| {
                text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
            },
        )
    }

    /// `program` may be large, and runs from where it is.
    fn copy(&self, program: &OsStr) -> io::Result<TempDir> {
        let copy = TempDir::with_prefix_in(OURS, self.path())?;
        let entries = WalkDir::new(self.path()).min_depth(1).into_iter();
        let is_ours = |name: &OsStr| name.to_string_lossy().starts_with(OURS);
        for entry in entries.filter_entry(|entry| !is_ours(entry.file_name())) {
            let entry = entry?;
            let name =
                entry.path().strip_prefix(self.path()).map_err(io::Error::other)?;
            if !entry.file_type().is_dir() && entry.path() != program {
                let file = copy.path().join(name);
                fs::create_dir_all(file.with_file_name(""))?;
                fs::copy(entry.path(), file)?;
            }
        }
        Ok(copy)
    }
}

fn size(folder: &Path) -> u64 {
    // On Windows, an entry's own length is stale while the file is open.
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files = entries.flat_map(|entry| entry.path().symlink_metadata());
    files.fold(0, |sum, file| sum.saturating_add(file.len().max(BLOCK)))
}
