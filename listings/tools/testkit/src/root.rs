use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The top of the project or of a handout, where the book's commands are typed.
pub fn root() -> &'static Path {
    // The value at run time is still right after the project has been moved.
    static PACKAGE: LazyLock<PathBuf> = LazyLock::new(|| {
        let at_run_time = env::var_os("CARGO_MANIFEST_DIR");
        at_run_time.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()).into()
    });
    let top = PACKAGE.ancestors().find(|folder| folder.join("listings").is_dir());
    top.expect("every package lies under `listings`")
}
