//! `cargo lab` compiles little, and still offers every command.

use std::collections::BTreeSet;
use std::process::Command;

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// With `echo` in cargo's place, so that a command that is handed over is printed.
fn lab(args: &[&str]) -> String {
    printed(Command::new(env!("CARGO_BIN_EXE_lab")).env("CARGO", "echo").args(args))
}

/// A line for each crate that a package needs, with its features.
fn crates(package: &str) -> BTreeSet<String> {
    let mut cargo = Command::new("cargo");
    cargo.args(["tree", "--edges=no-dev", "--prefix=none", "--format={p} {f}"]);
    let tree = printed(cargo.args(["--no-dedupe", "--package", package]));
    tree.lines().map(String::from).collect()
}

#[test]
fn the_first_check_waits_for_no_heavy_crate() {
    let heavy = ["zip ", "csv", "landlock ", "finding-the-way-engine ", "ch0"];
    let is_heavy = |line: &&String| heavy.iter().any(|name| line.starts_with(name));
    assert_eq!(crates("finding-the-way-lab").iter().find(is_heavy), None);
}

/// Cargo compiles a crate again if its features differ, and all that stands on it.
#[test]
fn mazelab_reuses_every_outside_crate() {
    let again = &crates("finding-the-way-lab") - &crates("mazelab");
    let names =
        Vec::from_iter(again.iter().flat_map(|line| line.split(' ').next()));
    assert_eq!(
        names,
        ["finding-the-way-runner"],
        "ask for mazelab's features here"
    );
}

#[test]
fn the_help_lists_every_command() {
    let help = lab(&["--help"]);
    for name in
        "check list hint judge solve graph generate worksheet grade".split(' ')
    {
        assert!(help.contains(&format!("\n  {name} ")), "{help}");
    }
    assert!(lab(&["help", "check"]).contains("Usage: mazelab check"));
}

#[test]
#[cfg(unix)]
fn a_heavy_command_is_handed_over_as_it_was_typed() {
    let cargo = "run --package mazelab --manifest-path";
    let manifest = env!("CARGO_MANIFEST_PATH");
    for args in
        [&["grade", "--help"][..], &["help", "solve"], &["graph", "--", "-x"]]
    {
        assert_eq!(
            lab(args),
            format!("{cargo} {manifest} -- {}\n", args.join(" "))
        );
    }
}
