//! The commands of `cargo xtask` that need a library, so that `serve` needn't compile one.

use std::process::ExitCode;

use anyhow::anyhow;
use publish::{editions, handout, homework};
use xtask::mdbook::BUILD_DIR;

fn main() -> ExitCode {
    let root = xtask::root();
    let outcome = match &*std::env::args().nth(1).unwrap_or_default() {
        "build" => publish::finish(root, &root.join(BUILD_DIR)),
        "students" => editions::students(root).map(drop),
        "key" => editions::key(root).map(drop),
        "handout" => handout::pack(root),
        "homework" => homework::write_all(root),
        _ => Err(anyhow!("run this through `cargo xtask`")),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
