//! The pages that are in `book/src`, but that SUMMARY.md doesn't list. They were left out
//! on purpose, unlike a page whose file is gone. Our own summary lists them all, and
//! `tests/sources/summary.rs` sees to that.

use std::path::Path;

use anyhow::Result;

use crate::files;

pub const SUMMARY: &str = "SUMMARY.md";

/// The names that those pages would have had in the built `site`.
pub fn pages(sources: &Path, site: &Path) -> Result<Vec<String>> {
    let built = files::list(site)?;
    let names = files::list(sources)?.into_iter().filter(|name| name != SUMMARY);
    let pages = names
        .filter_map(|name| Some(format!("{}.html", name.strip_suffix(".md")?)));
    Ok(pages.filter(|page| !built.contains(page)).collect())
}

/// Keeps only the words of each link to one of `left_out`.
pub fn unlink(site: &Path, left_out: &[String]) -> Result<()> {
    for name in files::list(site)?.iter().filter(|name| name.ends_with(".html")) {
        let html = files::read(&site.join(name))?;
        let kept = without_links(&html, |page| {
            files::resolve(name, page).is_some_and(|page| left_out.contains(&page))
        });
        files::write(&site.join(name), kept)?;
    }
    Ok(())
}

/// Knows links as mdBook writes them. The site check catches any other form.
fn without_links(html: &str, is_left_out: impl Fn(&str) -> bool) -> String {
    const START: &str = "<a href=\"";
    let mut pieces = html.split(START);
    let mut kept = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let page = piece.split(['#', '"']).next().unwrap_or_default();
        match piece.split_once('>') {
            Some((_, rest)) if is_left_out(page) => {
                kept += &rest.replacen("</a>", "", 1)
            }
            _ => kept.extend([START, piece]),
        }
    }
    kept
}
