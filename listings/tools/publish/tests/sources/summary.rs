//! mdBook builds only the pages that SUMMARY.md lists, and says nothing of others.
//! A teacher may leave pages out, so it is this rule that stops us from losing one.

use std::path::Path;

use pretty_assertions::assert_eq;
use publish::files;
use pulldown_cmark::{Event, Tag};

use crate::{faults, page};

const SUMMARY: &str = "book/src/SUMMARY.md";

pub fn matches_pages(root: &Path) -> Vec<String> {
    lists_all_in(root, page::SOURCES)
}

pub fn matches_the_key(root: &Path) -> Vec<String> {
    lists_all_in(root, page::KEY)
}

fn lists_all_in(root: &Path, folder: &str) -> Vec<String> {
    let (pages, path) = (page::under(root, folder), format!("{folder}/SUMMARY.md"));
    let Some(summary) = pages.iter().find(|page| page.name == path) else {
        return vec![format!("{path}: the file is missing")];
    };
    let mut problems = Vec::new();
    let mut listed = vec![path.clone()];
    for (event, span) in summary.events() {
        // A link to nothing is mdBook's way to list a chapter still to be written.
        if let Event::Start(Tag::Link { dest_url, .. }) = event
            && !dest_url.is_empty()
        {
            let name = files::resolve(&path, &dest_url).unwrap_or_default();
            if pages.iter().all(|page| page.name != name) {
                let cause = format!("there is no page {dest_url}");
                problems.push(summary.fault(span.start, &cause));
            }
            listed.push(name);
        }
    }
    let unlisted = pages.iter().filter(|page| !listed.contains(&page.name));
    problems.extend(unlisted.map(|page| page.fault(0, "not listed in SUMMARY.md")));
    problems
}

#[test]
fn a_missing_page_and_an_unlisted_page_fail() {
    let summary =
        "- [A](./a.md)\n- [B](b.md)\n- [Draft]()\n<!-- [C](part/c.md) -->";
    let book =
        [(SUMMARY, summary), ("book/src/a.md", ""), ("book/src/part/c.md", "")];
    assert_eq!(
        faults(matches_pages, &book),
        [
            "book/src/SUMMARY.md:2: there is no page b.md",
            "book/src/part/c.md:1: not listed in SUMMARY.md",
        ]
    );
}
