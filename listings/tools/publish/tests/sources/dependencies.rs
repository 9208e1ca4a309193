//! A chapter compiles few outside crates, so that a first run takes seconds.
//! And it needs no later chapter, so that breaking one leaves its tests running.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_eq;
use publish::files;

use crate::{Rule, faults, holds};

const LIMIT: usize = 5;

pub fn are_few(root: &Path) -> Vec<String> {
    for_chapters(root, "normal,build", |_, tree| {
        let outside = tree.lines().filter(|line| !line.contains("/listings/"));
        let crates = BTreeSet::from_iter(
            outside.map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")),
        );
        (crates.len() > LIMIT).then(|| {
            let list = Vec::from_iter(crates).join(", ");
            format!("compiles more than {LIMIT} outside crates: {list}")
        })
    })
}

fn go_one_way(root: &Path) -> Vec<String> {
    for_chapters(root, "normal,build,dev", |chapter, tree| {
        let mut names = tree.lines().filter_map(|line| line.split(' ').next());
        let above = names.find(|&name| {
            name == "finding-the-way-engine" || (is_chapter(name) && name > chapter)
        })?;
        Some(format!("needs {above}; move what uses it to listings/tools/pages"))
    })
}

/// `fault` is given each chapter's name, and what it needs by these kinds of `edges`.
fn for_chapters(
    root: &Path,
    edges: &str,
    fault: fn(&str, &str) -> Option<String>,
) -> Vec<String> {
    let mut problems = Vec::new();
    for name in files::list(&root.join("listings")).unwrap() {
        let Some((package, "Cargo.toml")) = name.split_once('/') else { continue };
        if !is_chapter(package) {
            continue;
        }
        let cause =
            match tree(root, package, edges).map(|tree| fault(package, &tree)) {
                Ok(None) => continue,
                Ok(Some(cause)) => cause,
                Err(log) => format!("cargo tree failed: {log}"),
            };
        problems.push(format!("listings/{name}: {cause}"));
    }
    problems
}

fn is_chapter(name: &str) -> bool {
    matches!(name.as_bytes(), [b'c', b'h', b'0'..=b'9', b'0'..=b'9', b'-', ..])
}

/// A line is `NAME VERSION`, and then `(FOLDER)` for a crate on this disk.
fn tree(root: &Path, package: &str, edges: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--offline", "--edges", edges, "--prefix=none"])
        .args(["--color=never", "--package", package])
        .current_dir(root)
        .output()
        .map_err(|error| error.to_string())?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into_owned());
    }
    Ok(String::from_utf8_lossy(&output.stdout).replace('\\', "/"))
}

/// What `rule` says of a workspace. A package is its folder and its dependencies.
fn faults_in(rule: Rule, packages: &[(String, String)]) -> Vec<String> {
    let workspace = "[workspace]\nresolver = '3'\nmembers = ['listings/*']";
    let mut project = vec![("Cargo.toml".to_owned(), workspace.to_owned())];
    for (folder, rest) in packages {
        let name = folder.split_once('/').unwrap().1;
        let toml = format!("[package]\nname = '{name}'\nversion = '1.0.0'\n{rest}");
        project.push((format!("{folder}/Cargo.toml"), toml));
        project.push((format!("{folder}/src/lib.rs"), String::new()));
    }
    faults(rule, &Vec::from_iter(project.iter().map(|(a, b)| (&**a, &**b))))
}

#[test]
fn a_sixth_outside_crate_fails() {
    let mut packages = Vec::new();
    let mut add =
        |folder: &str, rest: &str| packages.push((folder.into(), rest.into()));
    let on = |name| format!("{name}.path = '../../outside/{name}'\n");
    for name in ["a", "b", "c", "d", "e", "f"] {
        add(&format!("outside/{name}"), "");
    }
    let five = ["a", "b", "c", "d", "e"].map(on).concat();
    add("listings/maze", &format!("[dependencies]\n{five}"));
    let uses = format!("[dependencies]\nmaze.path = '../maze'\n{}", on("a"));
    add("listings/ch01-light", &format!("{uses}[dev-dependencies]\n{}", on("f")));
    add("listings/ch02-heavy", &format!("{uses}{}", on("f")));
    add("listings/tool", &format!("{uses}{}", on("f")));

    assert_eq!(
        faults_in(are_few, &packages),
        ["listings/ch02-heavy/Cargo.toml: compiles more than 5 outside crates: \
          a v1.0.0, b v1.0.0, c v1.0.0, d v1.0.0, e v1.0.0, f v1.0.0"]
    );
}

#[test]
fn no_chapter_needs_the_engine_or_a_later_chapter() {
    holds(go_one_way);
}

#[test]
fn a_test_that_needs_the_engine_or_a_later_chapter_fails() {
    let packages = [
        ("ch01-a", "dev-dependencies", "kit"),
        ("ch02-b", "dev-dependencies", "finding-the-way-engine"),
        ("ch03-c", "dependencies", "ch02-b"),
        ("kit", "dependencies", "ch03-c"),
        ("finding-the-way-engine", "dependencies", "ch01-a"),
    ]
    .map(|(name, kind, on)| {
        (format!("listings/{name}"), format!("[{kind}]\n{on}.path = '../{on}'"))
    });
    let advice = "move what uses it to listings/tools/pages";
    assert_eq!(
        faults_in(go_one_way, &packages),
        [
            format!("listings/ch01-a/Cargo.toml: needs ch03-c; {advice}"),
            format!(
                "listings/ch02-b/Cargo.toml: needs finding-the-way-engine; {advice}"
            ),
        ]
    );
}
