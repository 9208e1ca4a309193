//! Lists one student's source files, in their folders and their zips.

use super::archive::{Allowance, MOST_DEPTH, Shelf, Unpacked, is_zip};
use super::download::{HandIn, file_name};
use anyhow::{Result, anyhow};
use runner::choosing::File;
use runner::work::is_clutter;
use runner::{Language, Mark};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const OTHER_ARCHIVES: [&str; 5] = ["7z", "rar", "tar", "gz", "tgz"];
const DOCUMENTS: [&str; 6] = ["pdf", "doc", "docx", "odt", "rtf", "pages"];
/// Any project has files like these. They count only if a student picked them to upload.
/// A `.txt` has no ending to speak of.
const SCRAPS: [&str; 5] = ["", "png", "jpg", "jpeg", "heic"];
/// What Moodle and Canvas make of text that was typed into them.
pub const TYPED: [&str; 3] = ["onlinetext.html", "text.html", "link.html"];

#[derive(Default)]
pub struct Files {
    pub all: Vec<File>,
    is_an_upload: bool,
    /// The mark for a task with no file, if its work may be in something that is left out.
    pub doubt: Option<Mark>,
    /// The files that are not marked, each with the reason.
    pub left_out: Vec<(String, String)>,
}

impl Files {
    pub fn of(hand_in: &HandIn, shelf: &Shelf) -> Result<Files> {
        let (mut files, mut allowance) = (Files::default(), Allowance::STUDENT);
        files.is_an_upload = hand_in.platform.is_some();
        hand_in.lost.iter().for_each(|file| files.lose(file, "damaged"));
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
                files.suspect(&name, "a link", Mark::Unreadable);
            } else if fs::copy(path, together.join(&name)).is_err() {
                files.suspect(&name, "unreadable", Mark::Unreadable);
            }
        }
        // Each folder, the zips that it came out of, and how many those are.
        let mut to_do =
            Vec::from_iter(folders.into_iter().map(|f| (f, String::new(), 0)));
        while let Some((root, within, depth)) = to_do.pop() {
            for (zip, shown) in files.walk(&root, &within) {
                let opened = if depth < MOST_DEPTH {
                    shelf.unpack(&zip, &mut allowance)
                } else {
                    Err(anyhow!("inside {MOST_DEPTH} others"))
                };
                match opened {
                    Ok(Unpacked { folder, lost }) => {
                        lost.iter().for_each(|file| {
                            files.lose(&file_name(file), "damaged")
                        });
                        to_do.push((folder, shown + "/", depth + 1));
                    }
                    Err(cause) => {
                        files.lose(&shown, &format!("not opened: {cause}"))
                    }
                }
            }
        }
        // Whoever uploads only a document or a picture means that as the work.
        let is_code = |file: &File| Language::of_file(&file.path).is_some();
        if files.is_an_upload && !files.all.iter().any(is_code) {
            files.doubt.get_or_insert(Mark::NotSource);
        }
        Ok(files)
    }

    /// For what may hold the work, but can't be got at.
    fn lose(&mut self, shown: &str, reason: &str) {
        self.doubt = Some(Mark::MissingOrZipped);
        self.leave_out(shown, reason);
    }

    fn suspect(&mut self, shown: &str, reason: &str, mark: Mark) {
        self.doubt.get_or_insert(mark);
        self.leave_out(shown, reason);
    }

    fn leave_out(&mut self, shown: &str, reason: &str) {
        self.left_out.push((shown.into(), reason.into()));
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
                    self.suspect(&shown, "unreadable", Mark::Unreadable);
                    continue;
                }
            };
            let (path, kind) = (entry.path(), entry.file_type());
            if kind.is_file() && is_zip(path) {
                zips.push((path.into(), show(path)));
            } else if kind.is_file() {
                self.add(path, root, show(path));
            } else if entry.path_is_symlink() && entry.depth() > 0 {
                // It could lead to someone else's work.
                self.suspect(&show(path), "a link", Mark::Unreadable);
            } else if kind.is_dir() && is_the_books(&entry) {
                self.leave_out(&show(path), "tests, or part of the book");
                entries.skip_current_dir();
            }
        }
        zips
    }

    fn add(&mut self, path: &Path, root: &Path, shown: String) {
        let (_, ending) = Language::stem_and_ending(path);
        if OTHER_ARCHIVES.contains(&&*ending) {
            self.lose(&shown, "only zips are opened");
        } else if TYPED.contains(&&*file_name(path)) {
            self.suspect(&shown, "typed text, not a source file", Mark::NotSource);
        } else {
            let is_at_the_top = path.parent() == Some(root);
            let is_a_document = DOCUMENTS.contains(&&*ending)
                || self.is_an_upload && is_at_the_top && SCRAPS.contains(&&*ending);
            self.all.push(File {
                path: path.into(),
                root: root.into(),
                shown,
                is_a_document,
            });
        }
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
