//! Finding, reading and writing files, with errors that name them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Makes the file's folder too.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Makes the copy's folder too.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let bytes = fs::read(from);
    write(to, bytes.with_context(|| format!("cannot read {}", from.display()))?)
}

/// The files under `folder`, sorted, as relative names with `/` on every system.
/// Folders called `target` hold cargo's output, and are left out.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| entry.file_name() != "target") {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy();
            names.push(name.replace(std::path::MAIN_SEPARATOR, "/"));
        }
    }
    names.sort();
    Ok(names)
}

/// The name that `path` stands for when the file `from` mentions it, or `None` if
/// it is absolute or climbs out of the top folder. Done on the text, so that the
/// answer is the same on every system.
pub fn resolve(from: &str, path: &str) -> Option<String> {
    if path.starts_with('/') {
        return None;
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
