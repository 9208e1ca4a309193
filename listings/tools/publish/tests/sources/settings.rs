//! The settings in book.toml whose defaults do harm.

use std::path::Path;

use pretty_assertions::assert_eq;
use publish::files;
use toml::Value;

use crate::faults;

pub fn are_safe(root: &Path) -> Vec<String> {
    let text = files::read(&root.join("book.toml")).unwrap();
    let book: Value = toml::from_str(&text).unwrap();
    let settings = [
        (
            "build.build-dir",
            Value::from(xtask::mdbook::BUILD_DIR),
            "mdBook empties that folder",
        ),
        ("build.create-missing", false.into(), "a misspelt name would make a page"),
        ("output.html.playground.runnable", false.into(), "pages would go online"),
    ];
    let find =
        |key: &str| key.split('.').try_fold(&book, |table, part| table.get(part));
    let wrong =
        settings.iter().filter(|(key, wanted, _)| find(key) != Some(wanted));
    wrong
        .map(|(key, wanted, why)| {
            format!("book.toml needs `{key} = {wanted}`: {why}")
        })
        .collect()
}

#[test]
fn wrong_misplaced_and_commented_settings_fail() {
    let toml = "[build]\nbuild-dir = \"book\"\n# create-missing = false\n\
        [output.html]\nrunnable = false";
    assert_eq!(
        faults(are_safe, &[("book.toml", toml)]),
        [
            "book.toml needs `build.build-dir = \"target/book\"`: \
             mdBook empties that folder",
            "book.toml needs `build.create-missing = false`: \
             a misspelt name would make a page",
            "book.toml needs `output.html.playground.runnable = false`: \
             pages would go online",
        ]
    );
}
