//! The real book, published whole and with parts dropped.

use publish::{editions, files};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

fn copy_of_the_book() -> TempDir {
    let (root, copy) = (xtask::root(), tempfile::tempdir().unwrap());
    fs::copy(root.join("book.toml"), copy.path().join("book.toml")).unwrap();
    for folder in ["book", "listings"] {
        let names = files::list(&root.join(folder)).unwrap();
        for name in names.iter().filter(|name| !name.contains("node_modules")) {
            let file = Path::new(folder).join(name);
            files::copy(&root.join(&file), &copy.path().join(file)).unwrap();
        }
    }
    copy
}

fn all_text(site: &Path) -> String {
    let mut published = String::new();
    for name in files::list(site).unwrap() {
        published += &String::from_utf8_lossy(&fs::read(site.join(name)).unwrap());
    }
    published
}

/// From each of the key's lines but the questions, enough words to know it by.
fn answers() -> Vec<String> {
    let folder = xtask::root().join("book/key");
    let names = files::list(&folder).unwrap();
    let pages = names.iter().filter(|name| name.starts_with("key-"));
    let text = String::from_iter(
        pages.map(|name| files::read(&folder.join(name)).unwrap()),
    );
    let is_answer = |line: &&str| {
        let is_question =
            line.starts_with("**") && line[2..].starts_with(char::is_numeric);
        !is_question && !line.starts_with(['#', '{'])
    };
    let runs = text.lines().filter(is_answer).map(longest_run).map(str::trim);
    runs.filter(|run| run.len() >= 30).map(String::from).collect()
}

fn answers_in(published: &str) -> Vec<String> {
    answers().into_iter().filter(|answer| published.contains(answer)).collect()
}

/// Publishes a copy of the book whose summary lacks the parts with these headings.
/// No title, address or long sentence of a page that is left out may be found in it.
fn publish_without(headings: &[&str]) {
    let copy = copy_of_the_book();
    let source = |name: &str| copy.path().join("book/src").join(name);
    files::write(&source("class.csv"), "Ada Lovelace").unwrap();

    let summary = files::read(&source("SUMMARY.md")).unwrap();
    let is_among = |part: &str, headings: &[&str]| {
        headings.iter().any(|heading| part.starts_with(heading))
    };
    let parts = || summary.split("\n# ");
    let kept = Vec::from_iter(parts().filter(|part| !is_among(part, headings)));
    assert_eq!(kept.len() + headings.len(), parts().count());
    files::write(&source("SUMMARY.md"), kept.join("\n# ")).unwrap();

    let site = editions::students(copy.path()).unwrap();
    assert!(!site.join("class.csv").exists());
    let published = all_text(&site);
    assert_eq!(answers_in(&published), [""; 0]);
    // The key must still build, whatever it linked to.
    editions::key(copy.path()).unwrap();
    for part in parts() {
        let is_teachers = is_among(part, &["For teachers"]);
        let is_out = is_teachers || is_among(part, headings);
        for line in part.lines().filter_map(|line| line.strip_suffix(".md)")) {
            let (title, page) = line.split_once("](").unwrap();
            let text = files::read(&source(&format!("{page}.md"))).unwrap();
            assert_eq!(
                site.join(format!("{page}.html")).exists(),
                !is_out,
                "{page}"
            );
            assert_eq!(published.contains(longest_prose(&text)), !is_out, "{page}");
            if is_teachers {
                let title = title.trim_start_matches("- [");
                assert!(!published.contains(title), "{title}");
                assert!(!published.contains(&format!("{page}.html")), "{page}");
            }
        }
    }
}

/// The longest run of words that is the same in Markdown, HTML and the search index.
fn longest_prose(markdown: &str) -> &str {
    let lines =
        markdown.lines().filter(|line| line.starts_with(char::is_uppercase));
    lines.map(longest_run).max_by_key(|run| run.len()).unwrap()
}

fn longest_run(line: &str) -> &str {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " ,".contains(c);
    line.split(|c| !is_plain(c)).max_by_key(|run| run.len()).unwrap()
}

#[test]
#[ignore = "needs mdBook on the PATH, or installs one for each test"]
fn the_key_has_every_answer_and_a_plain_build_has_none() {
    let copy = copy_of_the_book();
    let key = editions::key(copy.path()).unwrap();
    assert!(answers().len() > 50);
    assert_eq!(answers_in(&all_text(&key)), answers());

    // After the key, which must leave nothing behind. `mdbook serve` serves this folder.
    xtask::mdbook::build(copy.path()).unwrap();
    let site = copy.path().join(xtask::mdbook::BUILD_DIR);
    assert!(site.join("lesson-1.html").exists());
    assert_eq!(answers_in(&all_text(&site)), [""; 0]);
}

#[test]
#[ignore = "needs mdBook on the PATH, or installs one for each test"]
fn the_students_book_has_every_page_but_the_teachers() {
    publish_without(&[]);
}

#[test]
#[ignore = "needs mdBook on the PATH, or installs one for each test"]
fn parts_can_be_dropped() {
    publish_without(&["Part II:", "Part III:", "Part IV:", "For teachers"]);
}
