//! Each snapshot is made by a test and shown on a page, without its header.

use std::path::Path;

use pretty_assertions::assert_eq;
use proc_macro2::TokenStream;
use publish::files;

use crate::{NONE, Rule, directive, faults, page};

pub fn have_headers(root: &Path) -> Vec<String> {
    let mut problems = Vec::new();
    for file in ending_in(".snap", root) {
        // `are_produced` reports the ones in the wrong place.
        let Some(tests) = producer(&file) else { continue };
        let text = files::read(&root.join(&file)).unwrap();
        let mut lines = text.lines();
        let header = ["---", &format!("source: {tests}"), "---"];
        if let Some(index) = header.iter().position(|&l| lines.next() != Some(l)) {
            let (line, wanted) = (index + 1, header[index]);
            problems
                .push(format!("{file}:{line}: the header needs `{wanted}` here"));
        }
    }
    problems
}

pub fn are_included(root: &Path) -> Vec<String> {
    let mut problems = Vec::new();
    let mut unused = ending_in(".snap", root);
    for page in page::all(root) {
        for include in directive::all(&page).iter().filter(|i| i.is_snapshot()) {
            let file = include.file.as_deref().unwrap_or_default();
            unused.retain(|other| other != file);
            let cause = if producer(file).is_none() {
                MISPLACED
            } else if include.part != "4:" {
                "include a snapshot as `NAME.snap:4:`"
            } else {
                continue;
            };
            problems.push(page.fault(include.offset, cause));
        }
    }
    problems
        .extend(unused.iter().map(|file| format!("{file}: no page includes it")));
    problems
}

pub fn are_produced(root: &Path) -> Vec<String> {
    let mut problems = Vec::new();
    for file in ending_in(".snap", root) {
        let Some(tests) = producer(&file) else {
            problems.push(format!("{file}: {MISPLACED}"));
            continue;
        };
        // The macro's own test, `none_is_left_over`, compares the names.
        if !says(&root.join(&tests), ["snapshots", "!"]) {
            problems.push(format!("{file}: {tests} has no `snapshots![]`"));
        }
        if let Some((package, module)) = tests.split_once("/tests/book/") {
            let main = format!("{package}/tests/book/main.rs");
            let module = module.trim_end_matches(".rs");
            if !says(&root.join(&main), ["mod", module]) {
                problems.push(format!("{file}: {main} has no `mod {module}`"));
            }
        }
    }
    for file in ending_in(".snap.new", root) {
        problems.push(format!("{file}: not reviewed; run `cargo insta review`"));
    }
    problems
}

const MISPLACED: &str = "snapshots belong in a package's tests/snapshots";

fn ending_in(suffix: &str, root: &Path) -> Vec<String> {
    let names = files::list(&root.join("listings")).unwrap();
    let chosen = names.iter().filter(|name| name.ends_with(suffix));
    chosen.map(|name| format!("listings/{name}")).collect()
}

/// The test file that should make this snapshot.
fn producer(file: &str) -> Option<String> {
    let (package, name) = file.split_once("/tests/snapshots/")?;
    let tests = match name.rsplit_once('/') {
        Some((module, _)) => format!("{package}/tests/book/{module}.rs"),
        None => format!("{package}/tests/book.rs"),
    };
    package.starts_with("listings/").then_some(tests)
}

/// Whether the file has these two tokens in a row, outside comments and strings.
fn says(file: &Path, tokens: [&str; 2]) -> bool {
    let code = files::read(file).unwrap_or_default();
    let all = code.parse::<TokenStream>().unwrap_or_default().into_iter();
    let words = Vec::from_iter(all.map(|token| token.to_string()));
    words.windows(2).any(|pair| pair == tokens)
}

const SNAP: &str = "listings/p/tests/snapshots/run.snap";
const TESTS: &str = "listings/p/tests/book.rs";

/// Runs `rule` on a sound project in which one file has been added or replaced.
fn check(rule: Rule, name: &str, text: &str) -> Vec<String> {
    let page = format!("{{{{#include ../../{SNAP}:4:}}}}");
    let files = [
        ("book/src/a.md", &*page),
        (SNAP, "---\nsource: listings/p/tests/book.rs\n---\n22\n"),
        (TESTS, "testkit::snapshots![run];"),
        (name, text),
    ];
    faults(rule, &files)
}

#[test]
fn a_sound_project_passes_whatever_target_holds() {
    for rule in [have_headers, are_included, are_produced] {
        assert_eq!(check(rule, "listings/p/target/old.snap", ""), NONE);
    }
}

#[test]
fn a_shifted_or_foreign_header_fails() {
    let shifted = format!("---\nsource: {TESTS}\nexpression: run()\n---\n22");
    assert_eq!(
        check(have_headers, SNAP, &shifted),
        [format!("{SNAP}:3: the header needs `---` here")]
    );
    assert_eq!(
        check(have_headers, SNAP, "---\nsource: other.rs\n---\n22"),
        [format!("{SNAP}:2: the header needs `source: {TESTS}` here")]
    );
}

#[test]
fn a_snapshot_shown_wrongly_or_not_at_all_fails() {
    assert_eq!(
        check(are_included, "book/src/a.md", ""),
        [format!("{SNAP}: no page includes it")]
    );
    assert_eq!(
        check(
            are_included,
            "book/src/b.md",
            &format!("{{{{#include ../../{SNAP}}}}}")
        ),
        ["book/src/b.md:1: include a snapshot as `NAME.snap:4:`"]
    );
    assert_eq!(
        check(are_included, "book/src/b.md", "{{#include a.snap:4:}}"),
        [format!("book/src/b.md:1: {MISPLACED}")]
    );
}

#[test]
fn a_snapshot_that_no_test_produces_fails() {
    for code in [
        "fn run() {} ",
        "// testkit::snapshots![run];",
        "/* /* a */ testkit::snapshots![run]; */",
        "const A: &str = \"testkit::snapshots![run]\";",
    ] {
        let expected = [format!("{SNAP}: {TESTS} has no `snapshots![]`")];
        assert_eq!(check(are_produced, TESTS, code), expected, "{code}");
    }
}

#[test]
fn a_module_that_is_never_compiled_fails() {
    let (snap, main) =
        ("listings/p/tests/snapshots/m/run.snap", "listings/p/tests/book/main.rs");
    let module = ("listings/p/tests/book/m.rs", "testkit::snapshots![run];");
    let check = |code| faults(are_produced, &[(snap, ""), module, (main, code)]);
    assert_eq!(check("mod m;"), NONE);
    assert_eq!(check("// mod m;"), [format!("{snap}: {main} has no `mod m`")]);
}

#[test]
fn a_stray_or_unreviewed_snapshot_fails() {
    assert_eq!(
        check(are_produced, "listings/p/src/run.snap", ""),
        [format!("listings/p/src/run.snap: {MISPLACED}")]
    );
    assert_eq!(
        check(are_produced, &format!("{SNAP}.new"), ""),
        [format!("{SNAP}.new: not reviewed; run `cargo insta review`")]
    );
}
