#![allow(dead_code, reason = "each test file uses some of these")]

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use testkit::{Binary, root};

pub fn lab() -> Binary {
    Binary::new(env!("CARGO_BIN_EXE_mazelab"), "cargo lab")
}

/// Builds a chapter as the book does, and gives the path of its program.
pub fn chapter(name: &str) -> PathBuf {
    let built = Command::new("cargo")
        .args(["build", "--quiet", "-p", name])
        .current_dir(root())
        .status();
    assert!(built.unwrap().success());
    Path::new(env!("CARGO_BIN_EXE_mazelab")).with_file_name(name)
}

/// The exit code and the verdict of `judge OPTIONS --json -- PROGRAM ARGS`.
pub fn judge(options: &str, program: &Path, args: &str) -> (i32, Value) {
    let mut command = lab().command(&format!("judge {options} --json --"));
    let output =
        command.arg(program).args(args.split_whitespace()).output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

/// The exit code, and all that was printed, of a command typed in `folder`.
pub fn lab_in(folder: &Path, args: &str) -> (i32, String) {
    finish(lab().command(args).current_dir(folder))
}

/// The exit code, and all that was printed.
pub fn finish(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

pub fn write(folder: &Path, name: &str, text: impl AsRef<[u8]>) {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// The option that `grade` needs on this system, if any.
pub fn sandbox_option() -> &'static str {
    if runner::sandbox::Sandbox::probe().is_ok() { "" } else { "--no-sandbox" }
}

pub const RIGHT: &str = "pub fn answer() -> u32 { 22 }";
pub const WRONG: &str = "pub fn answer() -> u32 { 0 }";

/// The toy exercise's function, with this body.
pub fn body(code: &str) -> String {
    format!("pub fn answer() -> u32 {{ {code} }}")
}

/// Marks `class` in a course, and gives each student's row and all that was printed.
/// A row leaves out an empty ID and lateness, and the score.
pub fn grade(course: &Path, variables: &[(&str, &str)]) -> (Vec<String>, String) {
    let mut command = lab().command(&format!("grade class {}", sandbox_option()));
    let (code, printed) =
        finish(command.current_dir(course).envs(variables.to_vec()));
    assert_eq!(code, 0, "{printed}");
    let rows = rows(course).into_iter().map(|row| row.replacen(",,,", ",", 1));
    (rows.collect(), printed)
}

/// The students' rows in `marks.csv`, up to their last word.
pub fn rows(folder: &Path) -> Vec<String> {
    let marks = std::fs::read_to_string(folder.join("marks.csv")).unwrap();
    let row = |row: &str| {
        let (words, _score) = row.rsplit_once(',').unwrap();
        words.replace('"', "").trim_end_matches(',').into()
    };
    marks.lines().skip(1).map(row).collect()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A folder with two exercises, `one` and `two`, that need no other crates.
pub fn toy_course() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    write(
        path,
        "Cargo.toml",
        "[package]\nname = 'toy'\nedition = '2024'\n[workspace]\n\
         [lib]\nname = 'support'\npath = 'support/lib.rs'\n",
    );
    // The real limits and reports.
    write(
        path,
        "support/report.rs",
        include_str!("../../../exercises/support/report.rs"),
    );
    write(
        path,
        "support/lab.rs",
        include_str!("../../../exercises/support/lab.rs"),
    );
    write(path, "support/lib.rs", "mod lab; mod report; pub use report::*;");
    let starter = runner::fingerprint(WRONG);
    let mut catalogue = String::new();
    for name in ["one", "two"] {
        catalogue += &format!(
            "[[exercise]]\nname = '{name}'\nchapter = 1\ntask = 'Answer'\n\
             difficulty = 'easy'\nminutes = 1\nhints = ['Think.', 'Try 22.']\n\
             starters = ['{starter}']\n"
        );
        write(path, &format!("src/{name}.rs"), WRONG);
        let test = "mod exercise;\n#[test] fn example() { support::try_all(&[()], \
                    |_| \"nothing\".into(), |_| support::same(22, exercise::answer())); }";
        write(
            path,
            &format!("tests/{name}.rs"),
            format!("#[path = \"../src/{name}.rs\"] {test}"),
        );
    }
    write(path, "exercises.toml", catalogue);
    folder
}
