//! Checks that widgets have addresses, and that released addresses still work.

use std::path::Path;

use anyhow::Result;
use scraper::ElementRef;

use super::Page;
use crate::files;

pub(super) fn check_widgets(page: &Page) -> Vec<String> {
    let without_id = page.elements().filter_map(|element| {
        // The playground is a page of its own.
        let kind =
            element.attr("data-widget").filter(|&kind| kind != "playground")?;
        let mut around = element.ancestors().filter_map(ElementRef::wrap);
        let figure = around.find(|outer| outer.value().name() == "figure");
        figure.and_then(|figure| figure.attr("id")).is_none().then_some(kind)
    });
    without_id
        .map(|kind| format!("{}: a {kind} needs a `<figure id=...>`", page.name))
        .collect()
}

/// Each line of `released` is a page and its ids, or a comment after `#`.
pub fn check_released(
    folder: &Path,
    released: &str,
    left_out: &[String],
) -> Result<Vec<String>> {
    let names = files::list(folder)?;
    let mut problems = Vec::new();
    for line in released.lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        let Some(name) = words.next() else { continue };
        if left_out.iter().any(|page| page == name) {
            continue;
        }
        if !names.iter().any(|found| found == name) {
            problems.push(format!("{name}: this released page is gone"));
            continue;
        }
        let text = files::read(&folder.join(name))?;
        let page = Page::parse(name, &text);
        problems.extend(words.filter(|id| !page.ids.contains(*id)).map(|id| {
            format!(
                "{name}: a released id is gone; end its heading with `{{#{id}}}`"
            )
        }));
    }
    Ok(problems)
}
