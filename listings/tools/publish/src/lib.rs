//! What is made from the book: its checks, its editions, the handout, the homework
//! and the page's engine. The rules for its sources are in `tests/sources`.

mod archive;
mod cargo;
pub mod editions;
pub mod engine;
pub mod files;
pub mod handout;
pub mod homework;
mod left_out;
pub mod site;
mod summary;

use std::path::Path;

use anyhow::{Result, ensure};

/// Takes out the links to pages that `site` was built without, and then checks it.
pub fn finish(root: &Path, site: &Path) -> Result<()> {
    let left_out = left_out::pages(&root.join("book/src"), site)?;
    if !left_out.is_empty() {
        eprintln!("Left out: {}.", left_out.join(", "));
        left_out::unlink(site, &left_out)?;
    }
    let released = files::read(&root.join("book/addresses.txt"))?;
    let mut problems = site::check(site)?;
    problems.extend(site::check_released(site, &released, &left_out)?);
    ensure!(problems.is_empty(), "problems in the book:\n{}", problems.join("\n"));
    Ok(())
}
