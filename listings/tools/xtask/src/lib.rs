//! The work behind `cargo xtask`. It is a library so that the other tools can share it.

pub mod mdbook;
#[path = "../../testkit/src/root.rs"]
mod root;

pub use root::root;

/// An error is a finished message for the person at the terminal.
pub type Result<T> = std::result::Result<T, String>;

/// The cargo that started us.
pub fn cargo() -> std::ffi::OsString {
    std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}
