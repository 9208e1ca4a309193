//! No code or output is pasted into a page, where no test would see it go stale.

use std::path::Path;

use pretty_assertions::assert_eq;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use crate::{NONE, directive, faults, page};

const PASTED: &str = "pasted text; a code block may hold only includes";

pub fn hold_only_includes(root: &Path) -> Vec<String> {
    let mut problems = Vec::new();
    for page in page::all(root) {
        let mut checking = false;
        for (event, span) in page.events() {
            match event {
                // An `sh` fence holds commands for the reader to type.
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    checking = page::language(&info) != "sh";
                }
                Event::Start(Tag::CodeBlock(_)) => checking = true,
                Event::End(TagEnd::CodeBlock) => checking = false,
                Event::Text(_) if checking => {
                    if let Some(offset) = first_pasted(&page.text[span.clone()]) {
                        problems.push(page.fault(span.start + offset, PASTED));
                        checking = false;
                    }
                }
                _ => {}
            }
        }
    }
    problems
}

fn first_pasted(code: &str) -> Option<usize> {
    let mut rest = code.trim_start();
    while let Some((_, after)) = directive::parse(rest) {
        rest = after.trim_start();
    }
    (!rest.is_empty()).then_some(code.len() - rest.len())
}

fn check(page: &str) -> Vec<String> {
    faults(hold_only_includes, &[("book/src/a.md", page)])
}

#[test]
fn includes_and_commands_pass() {
    let page = "```rust\n{{#include a.rs}}\n\n{{#include b.rs:c}}\n```\n\
        > ```sh\n> cargo test\n> ```\n\nProse with `code`.";
    assert_eq!(check(page), NONE);
    assert_eq!(check(&page.replace('\n', "\r\n")), NONE);
}

#[test]
fn pasted_text_fails_in_every_kind_of_block() {
    for page in [
        "\n```\n22\n```",
        "\n~~~text\n22\n23\n~~~",
        "```rust\n{{#include a.rs}}\nlet a = 1;\n```",
        "\n```rust\n{{#include a.rs}} // and more\n```",
        "> [!NOTE]\n> ```shell\n> 22\n> 23\n> ```",
        "- a\n  ```text\n  22\n  ```",
        "Indented:\n\n    22",
    ] {
        assert_eq!(check(page), [format!("book/src/a.md:3: {PASTED}")], "{page}");
    }
}
