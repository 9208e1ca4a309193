//! The second half of `cargo xtask build`.

use std::process::ExitCode;

use xtask::mdbook::BUILD_DIR;

fn main() -> ExitCode {
    let root = xtask::root();
    checks::exit_code(checks::finish(root, &root.join(BUILD_DIR)))
}
