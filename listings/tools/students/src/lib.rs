//! The students' copy of the book. It is built without the teachers' pages, so that
//! its contents, print page and search index never held them.

pub mod archive;
mod summary;

use anyhow::{Error, Result};
use checks::{files, left_out::SUMMARY};
use std::fs;
use std::path::{Path, PathBuf};
use xtask::mdbook;

const SITE: &str = "target/students";
const ZIP: &str = "target/book.zip";
/// How the names end of pages, and of the files that they load. Nothing else is
/// published: a roster may have landed among the sources.
const KINDS: [&str; 5] = [".md", ".png", ".jpg", ".svg", "engine-module.js"];

/// Writes the site and its zip, in place of any earlier ones, and says where the site is.
pub fn publish(root: &Path) -> Result<PathBuf> {
    let site = root.join(SITE);
    build(root, &site)?;
    let size = archive::zip(&site, "book", None, &root.join(ZIP))?;
    eprintln!("Wrote {ZIP}, {size}.\nThe students' book is in {SITE}.");
    Ok(site)
}

/// Builds the site into `to`, and checks it.
fn build(root: &Path, to: &Path) -> Result<()> {
    let originals = root.join("book/src");
    let summary = summary::for_students(&files::read(&originals.join(SUMMARY))?)?;
    // As deep as book/src, so that the pages' includes find the listings.
    let sources = root.join("target/students-sources");
    if sources.exists() {
        fs::remove_dir_all(&sources)?;
    }
    for name in files::list(&originals)? {
        if KINDS.iter().any(|kind| name.ends_with(kind)) {
            files::write(&sources.join(&name), fs::read(originals.join(&name))?)?;
        }
    }
    files::write(&sources.join(SUMMARY), summary)?;
    let built = mdbook::build_from(root, &sources, to);
    fs::remove_dir_all(&sources)?;
    built.map_err(Error::msg)?;
    checks::finish(root, to)
}
