//! Lists one student's files, in their folders and their zips.

use super::archive::{Allowance, MOST_DEPTH, Shelf, Unpacked, is_zip};
use super::download::{HandIn, file_name};
use anyhow::{Result, anyhow};
use runner::Mark;
use runner::choosing::{File, Files};
use runner::work::is_clutter;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

#[derive(Default)]
pub struct Listing {
    pub files: Files,
    /// The folders that are not searched.
    pub skipped: Vec<String>,
}

impl Listing {
    pub fn of(hand_in: &HandIn, shelf: &Shelf) -> Result<Listing> {
        let (mut listing, mut allowance) = (Listing::default(), Allowance::STUDENT);
        listing.files.are_uploads = hand_in.platform.is_some();
        hand_in.lost.iter().for_each(|file| listing.lose(file, "damaged"));
        let mut folders = hand_in.folders.clone();
        // Loose files are put together, so that one can load another.
        let mut together = shelf.folder()?;
        folders.push(together.clone());
        for (path, name) in hand_in.renamed() {
            if together.join(&name).exists() {
                together = shelf.folder()?;
                folders.push(together.clone());
            }
            if path.is_symlink() {
                listing.cannot_read(&name, "a link");
            } else if fs::copy(path, together.join(&name)).is_err() {
                listing.cannot_read(&name, "unreadable");
            }
        }
        // Each folder, the zips that it came out of, and how many those are.
        let mut to_do =
            Vec::from_iter(folders.into_iter().map(|f| (f, String::new(), 0)));
        while let Some((root, within, depth)) = to_do.pop() {
            for (zip, shown) in listing.walk(&root, &within) {
                let opened = if depth < MOST_DEPTH {
                    shelf.unpack(&zip, &mut allowance)
                } else {
                    Err(anyhow!("inside {MOST_DEPTH} others"))
                };
                match opened {
                    Ok(Unpacked { folder, lost }) => {
                        lost.iter().for_each(|file| {
                            listing.lose(&file_name(file), "damaged")
                        });
                        to_do.push((folder, shown + "/", depth + 1));
                    }
                    Err(cause) => {
                        listing.lose(&shown, &format!("not opened: {cause}"))
                    }
                }
            }
        }
        Ok(listing)
    }

    /// For what is packed, and can't be got at.
    fn lose(&mut self, shown: &str, reason: &str) {
        self.files.unopened.push((
            shown.into(),
            reason.into(),
            Mark::MissingOrZipped,
        ));
    }

    fn cannot_read(&mut self, shown: &str, reason: &str) {
        self.files.unopened.push((shown.into(), reason.into(), Mark::Unreadable));
    }

    /// Returns the zips that it met.
    fn walk(&mut self, root: &Path, within: &str) -> Vec<(PathBuf, String)> {
        let show = |path: &Path| {
            format!("{within}{}", path.strip_prefix(root).unwrap_or(path).display())
        };
        let mut zips = Vec::new();
        let entries = WalkDir::new(root).sort_by_file_name().into_iter();
        let mut entries = entries.filter_entry(|entry| !is_clutter(entry));
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let shown = show(error.path().unwrap_or(root));
                    self.cannot_read(&shown, "unreadable");
                    continue;
                }
            };
            let (path, kind) = (entry.path(), entry.file_type());
            if kind.is_file() && is_zip(path) {
                zips.push((path.into(), show(path)));
            } else if kind.is_file() {
                self.files.all.push(File {
                    path: path.into(),
                    root: root.into(),
                    shown: show(path),
                });
            } else if entry.path_is_symlink() && entry.depth() > 0 {
                // It could lead to someone else's work.
                self.cannot_read(&show(path), "a link");
            } else if kind.is_dir() && is_the_books(&entry) {
                self.skipped.push(show(path));
                entries.skip_current_dir();
            }
        }
        zips
    }
}

/// The tests, and the packages that stand beside a copy of the exercises.
fn is_the_books(entry: &DirEntry) -> bool {
    let (name, path) = (entry.file_name(), entry.path());
    let is_package = name != "exercises"
        && path.with_file_name("exercises").join("exercises.toml").exists()
        && path.join("Cargo.toml").exists();
    entry.depth() > 0 && (name == "tests" || is_package)
}
