//! The work behind `cargo xtask`. It is a library so that `publish` can share it.

pub mod mdbook;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// An error is a finished message for the person at the terminal.
pub type Result<T> = std::result::Result<T, String>;

/// The top of the project, for a package in `listings/tools`.
pub fn root() -> &'static Path {
    // The value at run time is still right after the project has been moved.
    static PACKAGE: LazyLock<PathBuf> = LazyLock::new(|| {
        let at_run_time = env::var_os("CARGO_MANIFEST_DIR");
        at_run_time.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()).into()
    });
    PACKAGE.ancestors().nth(3).expect("the package lies in listings/tools")
}

/// The cargo that started us.
pub fn cargo() -> OsString {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}
