//! A lesson plan is published, so it only asks its questions. Its key repeats each one,
//! and answers it.

use std::path::Path;

use pretty_assertions::assert_eq;
use publish::files;

use crate::{NONE, faults, page};

pub fn has_the_answers(root: &Path) -> Vec<String> {
    let mut problems = Vec::new();
    for plan in page::under(root, page::SOURCES) {
        let name = &plan.name[page::SOURCES.len() + 1..];
        if root.join(page::KEY).join(name).exists() && name != "SUMMARY.md" {
            problems.push(plan.fault(0, "a page of the key has the same name"));
        }
        if !name.starts_with("lesson-") {
            continue;
        }
        let key = root.join(page::KEY).join(format!("key-{name}"));
        let key = files::read(&key).unwrap_or_default();
        // The plan's first line there points to the key.
        let asked = Vec::from_iter(questions(&plan.text).skip(1));
        if !questions(&key).filter(|line| line.starts_with("**")).eq(asked) {
            problems.push(plan.fault(0, "list the key's questions, and no more"));
        }
    }
    problems
}

/// The filled lines under that heading.
fn questions(text: &str) -> impl Iterator<Item = &str> {
    let rest = text.lines().skip_while(|&line| line != "## Questions").skip(1);
    rest.take_while(|line| !line.starts_with("## ")).filter(|line| !line.is_empty())
}

#[test]
fn an_answer_in_a_plan_fails_and_so_does_a_question_that_the_key_lacks() {
    let check = |asked: &str| {
        let plan = format!("## Questions\nSee the key.\n{asked}\n## Next\nMore.");
        let key = ("book/key/key-lesson-1.md", "## Questions\n**1.** Why?\nSo.");
        faults(has_the_answers, &[("book/src/lesson-1.md", &plan), key])
    };
    assert_eq!(check("**1.** Why?"), NONE);
    for asked in ["**1.** Why?\nSo.", "**1.** How?", "**1.** Why?\n**2.** How?"] {
        assert_eq!(
            check(asked),
            ["book/src/lesson-1.md:1: list the key's questions, and no more"]
        );
    }
}
