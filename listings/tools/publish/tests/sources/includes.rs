//! Every include finds its text, and the text reaches the page unharmed.

use std::path::Path;

use pretty_assertions::assert_eq;
use pulldown_cmark::Tag;

use crate::{NONE, Rule, directive, faults, page};

pub fn resolve(root: &Path) -> Vec<String> {
    let mut problems = Vec::new();
    for page in page::all(root) {
        for offset in directive::malformed(&page) {
            problems
                .push(page.fault(offset, "expected `{{#include PATH[:PART]}}`"));
        }
        for include in directive::all(&page) {
            let offset = include.offset;
            let before =
                page.text[..offset].rsplit('\n').next().unwrap_or_default();
            // Only the first included line gets the indent or the `>`.
            let is_nested = page
                .around(offset)
                .any(|tag| matches!(tag, Tag::BlockQuote(_) | Tag::Item));
            let cause = match include.lines(root) {
                Err(cause) => cause,
                Ok(_) if !before.is_empty() && before.trim().is_empty() => {
                    "the include is indented".to_owned()
                }
                Ok(lines) if is_nested && lines.len() > 1 => {
                    "the second included line would leave the quote or list"
                        .to_owned()
                }
                Ok(_) => continue,
            };
            problems.push(page.fault(offset, &cause));
        }
    }
    problems
}

pub fn survive(root: &Path) -> Vec<String> {
    let mut problems = Vec::new();
    for page in page::all(root) {
        for include in directive::all(&page) {
            // `resolve` reports the ones that cannot be read.
            let (Ok(lines), Some(file)) = (include.lines(root), &include.file)
            else {
                continue;
            };
            let fence = page.fence_at(include.offset);
            let is_figure = fence.is_none()
                && include.is_snapshot()
                && lines[0].1.trim_start().starts_with('<');
            for (number, line) in &lines {
                let cause = if fence.as_deref() == Some("rust") && is_hidden(line) {
                    "starts with `#`, which mdBook hides or alters in a `rust` fence"
                } else if is_figure && line.trim().is_empty() {
                    "is blank, which ends the HTML in the middle of the figure"
                } else {
                    continue;
                };
                let cause = format!("{file}:{number} {cause}");
                problems.push(page.fault(include.offset, &cause));
            }
        }
    }
    problems
}

fn is_hidden(line: &str) -> bool {
    let rest = line.trim_start().strip_prefix('#');
    rest.is_some_and(|rest| !rest.starts_with(['[', '!']))
}

fn check(rule: Rule, page: &str) -> Vec<String> {
    let code = "// ANCHOR: whole\n#[test]\n// ANCHOR: open\nfn a() {}\n\
        // ANCHOR_END: whole\n    # . #\n";
    let files = [
        ("book/src/a.md", page),
        ("book/a.rs", code),
        ("book/b.rs", "ANCHOR: empty\nANCHOR_END: empty\nANCHOR: two\nANCHOR: two"),
        ("book/a.snap", "---\nsource: x\n---\n<svg>\n\n</svg>\n"),
    ];
    faults(rule, &files)
}

#[test]
fn sound_includes_pass() {
    for part in ["", ":whole", ":6", ":2:", "::6", ":1:6"] {
        let page =
            format!("# A {{#id}}\n```text\n{{{{#include ../a.rs{part}}}}}\n```");
        assert_eq!(check(resolve, &page), NONE);
    }
    assert_eq!(check(resolve, "> One line: {{#include ../a.rs:4}}."), NONE);
}

#[test]
fn a_missing_file_anchor_or_range_fails() {
    for (argument, cause) in [
        ("../c.rs", "book/c.rs is missing, or is not text"),
        ("../../../a.rs", "the path leaves the project"),
        ("../a.rs:who", "book/a.rs has no `ANCHOR: who`"),
        ("../a.rs:open", "book/a.rs has no `ANCHOR_END: open` after its ANCHOR"),
        ("../b.rs:empty", "book/b.rs gives no lines"),
        (
            "../b.rs:two",
            "book/b.rs has `ANCHOR: two` twice; mdBook shows the first",
        ),
    ] {
        let page = format!("\n{{{{#include {argument}}}}}");
        assert_eq!(check(resolve, &page), [format!("book/src/a.md:2: {cause}")]);
    }
    for range in ["0", "7", "7:", ":7", "3:2", "2:x", "1:2:3"] {
        let cause = format!("book/a.rs has lines 1 to 6, and no range `{range}`");
        let page = format!("{{{{#include ../a.rs:{range}}}}}");
        assert_eq!(check(resolve, &page), [format!("book/src/a.md:1: {cause}")]);
    }
}

#[test]
fn a_malformed_directive_fails() {
    for page in [
        "{{#inclde ../a.rs}}",
        "{{include ../a.rs}}",
        "{{# include ../a.rs}}",
        "{#include ../a.rs}}",
        "{{#include ../a.rs}",
        "{{#include ../a.rs :whole}}",
        "{{#include ..\\a.rs}}",
        "{{#include }}",
        "\\{{#include ../a.rs}}",
        "{{#rustdoc_include ../a.rs}}",
    ] {
        let expected = ["book/src/a.md:1: expected `{{#include PATH[:PART]}}`"];
        assert_eq!(check(resolve, page), expected, "{page}");
    }
}

#[test]
fn an_indented_or_quoted_include_fails() {
    assert_eq!(
        check(resolve, "- a\n  ```\n  {{#include ../a.rs}}\n  ```"),
        ["book/src/a.md:3: the include is indented"]
    );
    assert_eq!(
        check(resolve, "> ```\n> {{#include ../a.rs}}\n> ```"),
        ["book/src/a.md:2: the second included line would leave the quote or list"]
    );
}

#[test]
fn a_hash_line_fails_only_in_a_rust_fence() {
    assert_eq!(check(survive, "```text\n{{#include ../a.rs}}\n```"), NONE);
    assert_eq!(check(survive, "```rust\n{{#include ../a.rs:whole}}\n```"), NONE);
    assert_eq!(
        check(survive, "```rust,ignore\n{{#include ../a.rs}}\n```"),
        ["book/src/a.md:2: book/a.rs:6 starts with `#`, \
          which mdBook hides or alters in a `rust` fence"]
    );
}

#[test]
fn a_blank_line_fails_only_in_a_figure() {
    assert_eq!(check(survive, "```text\n{{#include ../a.snap:4:}}\n```"), NONE);
    assert_eq!(
        check(survive, "<div>\n{{#include ../a.snap:4:}}\n</div>"),
        ["book/src/a.md:2: book/a.snap:5 is blank, \
          which ends the HTML in the middle of the figure"]
    );
}
