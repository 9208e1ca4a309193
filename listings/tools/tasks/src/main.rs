//! Writes each homework's statement and tests. Run it as `cargo xtask homework`.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};
use tasks::{HOMEWORK, Homework};

const FOLDER: &str = "target/homework";

fn main() -> ExitCode {
    for homework in HOMEWORK {
        let folder = format!("{FOLDER}/{}", homework.name);
        if let Err(error) = write(&homework, &xtask::root().join(&folder)) {
            eprintln!("error: cannot write {folder}: {error}");
            return ExitCode::FAILURE;
        }
        eprintln!("Wrote {folder}.");
    }
    eprintln!(
        "Give students statement.md and sample, and keep secret to yourself."
    );
    ExitCode::SUCCESS
}

fn write(homework: &Homework, folder: &Path) -> io::Result<()> {
    let samples = homework.samples.iter().map(|input| input.to_string()).collect();
    let groups = homework.groups().map(|(name, it)| (format!("secret/{name}"), it));
    // A test that is left from an earlier run would count towards the marks.
    if folder.join("secret").exists() {
        fs::remove_dir_all(folder.join("secret"))?;
    }
    for (kind, inputs) in groups.into_iter().chain([("sample".into(), samples)]) {
        let kind = folder.join(kind);
        fs::create_dir_all(&kind)?;
        for (number, input) in (1..).zip(inputs) {
            let file = |end| kind.join(format!("{number:02}.{end}"));
            fs::write(file("ans"), (homework.answer)(&input) + "\n")?;
            fs::write(file("in"), input)?;
        }
    }
    fs::write(folder.join("statement.md"), homework.statement())
}
