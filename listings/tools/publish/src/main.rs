//! The commands of `cargo xtask` that need a library, so that `serve` needn't compile one.

use std::env;
use std::process::ExitCode;

use anyhow::anyhow;
use publish::{editions, engine, handout, homework};
use xtask::mdbook::BUILD_DIR;

fn main() -> ExitCode {
    let root = xtask::root();
    let mut args = env::args_os().skip(1);
    let outcome = match &*args.next().unwrap_or_default().to_string_lossy() {
        "build" => publish::finish(root, &root.join(BUILD_DIR)),
        "students" => editions::students(root).map(drop),
        "key" => editions::key(root).map(drop),
        "engine" => engine::build(
            root,
            &args.next().map_or(root.join(engine::SCRIPT), Into::into),
        ),
        "handout" => handout::pack(root),
        "homework" => homework::write_all(root),
        _ => Err(anyhow!("run this through `cargo xtask`")),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
