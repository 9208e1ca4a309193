//! `cargo xtask` as a reader meets it, in a made-up project.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use pretty_assertions::assert_eq;
use tempfile::TempDir;

/// Beside the stand-in, so that it can be linked and need not be copied.
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const SERVED: &str = "serve --dest-dir target/book\n";

static STAND_IN: LazyLock<String> = LazyLock::new(|| {
    // Under a name of its own until it is whole: a runner may start many of us.
    let folder = TempDir::new_in(SCRATCH).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "tests/cli/stand_in.rs", "--out-dir"]);
    assert!(rustc.arg(folder.path()).status().unwrap().success());
    let name = format!("stand_in{EXE_SUFFIX}");
    let program = format!("{SCRATCH}/{name}");
    fs::rename(folder.path().join(name), &program).unwrap();
    program
});

struct Project(TempDir);

impl Project {
    /// A project whose PATH holds only an mdbook of this version.
    fn with_mdbook(version: &str) -> Self {
        let project = Self(TempDir::new_in(SCRATCH).unwrap());
        project.write("book.toml", "[build]\nbuild-dir = 'target/book' # safe");
        project.write("listings/tools/xtask/Cargo.toml", "");
        project.write("bin/version", version);
        let mdbook = project.0.path().join(format!("bin/mdbook{EXE_SUFFIX}"));
        fs::hard_link(&*STAND_IN, mdbook).unwrap();
        project
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The exit code, standard output and standard error of a run in a subfolder.
    fn run(&self, args: &[&str], vars: &[(&str, &str)]) -> (i32, String, String) {
        let root = self.0.path();
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args(args)
            .current_dir(root.join("listings"))
            .env("CARGO_MANIFEST_DIR", root.join("listings/tools/xtask"))
            .env("CARGO", &*STAND_IN)
            .env("PATH", root.join("bin"))
            .envs(vars.iter().copied())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    fn fails(&self, args: &[&str], vars: &[(&str, &str)], cause: &str) -> String {
        let (code, out, err) = self.run(args, vars);
        assert!(code != 0 && err.contains(cause), "exit code {code}: {err}");
        out
    }
}

#[test]
fn serve_passes_its_arguments_to_the_mdbook_on_the_path() {
    assert_eq!(
        Project::with_mdbook("0.5.1").run(&["serve", "-p", "4000"], &[]),
        (0, "serve --dest-dir target/book -p 4000\n".into(), String::new())
    );
}

#[test]
fn serve_installs_mdbook_once() {
    let project = Project::with_mdbook("0.4.52");
    let tools = project.0.path().join(".tools");
    let install = "install mdbook --version 0.5.4 --debug --force --locked --root";
    let (code, out, err) = project.run(&["serve"], &[]);
    assert_eq!(
        (code, out),
        (0, format!("{install} {}\n{SERVED}", tools.display()))
    );
    assert!(err.contains("a minute or two, once"), "{err}");
    assert_eq!(project.run(&["serve"], &[]), (0, SERVED.into(), String::new()));
}

#[test]
fn a_failed_install_is_explained() {
    let project = Project::with_mdbook("0.4.52");
    project.fails(
        &["serve"],
        &[("STAND_IN_FAILS", "install")],
        "needs the internet",
    );
}

#[test]
fn mdbook_is_not_run_when_it_could_delete_the_sources() {
    let project = Project::with_mdbook("0.5.4");
    assert_eq!(project.fails(&["serve", "-d", "book"], &[], "--dest-dir"), "");
    for toml in [
        "[build]\nbuild-dir = 'book'",
        "[build]\n# build-dir = 'target/book'",
        "[build]\n[output]\nbuild-dir = 'target/book'",
        "build-dir = 'target/book'",
    ] {
        project.write("book.toml", toml);
        assert_eq!(project.fails(&["serve"], &[], "[build] needs"), "");
        assert_eq!(project.fails(&["build"], &[], "[build] needs"), "");
    }
}

#[test]
fn build_fails_on_an_error_a_warning_or_a_failed_check() {
    let project = Project::with_mdbook("0.5.4");
    let (code, _, err) = project.run(&["build"], &[]);
    assert!(code == 0 && err.ends_with("`cargo xtask students`.\n"), "{err}");
    project.fails(&["build"], &[("STAND_IN_FAILS", "build")], "did not build");
    project.fails(&["build"], &[("STAND_IN_LOG", " WARN odd tag")], "odd tag");
    let out =
        project.fails(&["build"], &[("STAND_IN_FAILS", "run")], "did not pass");
    assert_eq!(out, "run --quiet --package finding-the-way-publish build\n");
}

#[test]
fn the_key_is_asked_for_by_name() {
    let (code, out, _) = Project::with_mdbook("0.5.4").run(&["key"], &[]);
    assert_eq!(
        (code, &*out),
        (0, "run --quiet --package finding-the-way-publish key\n")
    );
}

#[test]
fn help_succeeds_and_misuse_does_not() {
    let project = Project::with_mdbook("0.4.52");
    for args in [&["--help"][..], &["-h"], &["help"], &["serve", "--help"]] {
        let (code, out, err) = project.run(args, &[]);
        assert_eq!((code, &out[..6], &*err), (0, "Usage:", ""));
    }
    for args in [&[][..], &["sevre"], &["build", "now"], &["students", "now"]] {
        assert_eq!(project.fails(args, &[], "Usage:"), "");
    }
}
