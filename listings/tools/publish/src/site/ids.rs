//! Checks that an id names one element.

use std::collections::{HashMap, HashSet};

use scraper::ElementRef;

use super::{PRINT_PAGE, Page};

pub fn check(pages: &[Page]) -> Vec<String> {
    let mut problems = Vec::new();
    let mut in_book = HashMap::new();
    for page @ Page { name, .. } in pages {
        let mut in_page = HashSet::new();
        // These two repeat chapters that have pages of their own.
        let is_copy = [PRINT_PAGE, "index.html"].contains(name);
        for element in page.elements() {
            let Some(id) = element.attr("id") else { continue };
            if !in_page.insert(id) {
                problems.push(format!("{name}: id `{id}` is used twice"));
            } else if !is_copy
                && is_ours(element, id)
                && let Some(earlier) = in_book.insert(id, name)
            {
                // The print page hides a clash between chapters: mdBook renames the
                // second id there, but not the `url(#id)` or `<use>` that wanted it.
                problems.push(format!("{name}: id `{id}` is also in {earlier}"));
            }
        }
    }
    problems
}

/// Headings and footnotes are reached by plain links, which mdBook does repair.
fn is_ours(element: ElementRef, id: &str) -> bool {
    let mut around = element.ancestors().filter_map(ElementRef::wrap);
    around.any(|outer| outer.value().name() == "main")
        && !["h1", "h2", "h3", "h4", "h5", "h6", "dt"]
            .contains(&element.value().name())
        && !id.starts_with("footnote-")
        && !id.starts_with("fr-")
}
