//! The students' copy of the book, and the teacher's. Each is built from its own pages
//! alone, so that its contents, print page and search index never held any others.

use crate::{archive, files, left_out::SUMMARY, summary};
use anyhow::{Error, Result};
use std::fs;
use std::path::{Path, PathBuf};
use xtask::mdbook;

const PAGES: &str = "book/src";
/// Outside `PAGES`, since mdBook publishes what it finds there.
const KEY_PAGES: &str = "book/key";
const KEY_SITE: &str = "target/key";
const SITE: &str = "target/students";
const ZIP: &str = "target/book.zip";
/// How the names end of pages, and of the files that they load. Nothing else is
/// published: a roster may have landed among the sources.
const KINDS: [&str; 5] = [".md", ".png", ".jpg", ".svg", "engine-module.js"];

/// Writes the site and its zip, in place of any earlier ones, and says where the site is.
pub fn students(root: &Path) -> Result<PathBuf> {
    let site = root.join(SITE);
    let summary = files::read(&root.join(PAGES).join(SUMMARY))?;
    build(root, &[PAGES], &summary::for_students(&summary)?, &site)?;
    let size = archive::zip(&site, "book", None, &root.join(ZIP))?;
    eprintln!("Wrote {ZIP}, {size}.\nThe students' book is in {SITE}.");
    Ok(site)
}

/// Writes the whole book with the key's pages at its end, so that their links work.
pub fn key(root: &Path) -> Result<PathBuf> {
    let site = root.join(KEY_SITE);
    let summary = |folder| files::read(&root.join(folder).join(SUMMARY));
    let both = format!("{}\n\n---\n\n{}", summary(PAGES)?, summary(KEY_PAGES)?);
    build(root, &[PAGES, KEY_PAGES], &both, &site)?;
    eprintln!(
        "The key is {KEY_SITE}/key.html. Keep that folder from your students."
    );
    Ok(site)
}

/// Builds the pages in `folders` into `to`, and checks the site.
fn build(root: &Path, folders: &[&str], summary: &str, to: &Path) -> Result<()> {
    // As deep as book/src, so that the pages' includes find the listings.
    let sources = to.with_extension("sources");
    if sources.exists() {
        fs::remove_dir_all(&sources)?;
    }
    for originals in folders.iter().map(|folder| root.join(folder)) {
        for name in files::list(&originals)? {
            if KINDS.iter().any(|kind| name.ends_with(kind)) {
                files::copy(&originals.join(&name), &sources.join(&name))?;
            }
        }
    }
    files::write(&sources.join(SUMMARY), summary)?;
    let built = mdbook::build_from(root, &sources, to);
    fs::remove_dir_all(&sources)?;
    built.map_err(Error::msg)?;
    crate::finish(root, to)
}
