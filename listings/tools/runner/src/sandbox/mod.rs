//! Keeps a program that we don't trust away from the rest of the computer.
//!
//! It knows nothing of Rust: any compiler or interpreter can be confined.

#[cfg(all(target_os = "linux", feature = "confinement"))]
mod calls;
#[cfg(all(target_os = "linux", feature = "confinement"))]
mod linux;

#[cfg(not(all(target_os = "linux", feature = "confinement")))]
pub use elsewhere::Walls;
#[cfg(all(target_os = "linux", feature = "confinement"))]
pub use linux::Walls;

use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

/// What a compiler, a linker and a program need from the system.
const SYSTEM: [&str; 10] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/etc/ld.so.cache",
    "/dev/null",
    "/dev/urandom",
];

pub struct Sandbox {
    /// The folders that programs must not read.
    pub private: Vec<PathBuf>,
}

impl Sandbox {
    /// An error says why this system can't confine a program.
    #[cfg(feature = "confinement")]
    pub fn probe() -> Result<()> {
        Walls::probe()
    }

    /// A program will read the system, `tools` and `folder`, and write only where it starts.
    pub fn walls(&self, tools: &[PathBuf], folder: &Path) -> Result<Walls> {
        Walls::new(&self.readable(tools)?, folder)
    }

    /// Fails if that would lay a private folder open.
    pub fn readable(&self, tools: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let all = SYSTEM.iter().map(Path::new).chain(tools.iter().map(|p| &**p));
        let readable = Vec::from_iter(all.filter_map(|p| p.canonicalize().ok()));
        for folder in &self.private {
            let real = folder.canonicalize()?;
            if let Some(open) = readable.iter().find(|open| real.starts_with(open))
            {
                bail!(
                    "{} is inside {}, which students' code can read; \
                     move it to your home folder",
                    folder.display(),
                    open.display()
                );
            }
        }
        Ok(readable)
    }
}

#[cfg(not(all(target_os = "linux", feature = "confinement")))]
mod elsewhere {
    use super::*;

    pub enum Walls {}

    impl Walls {
        pub fn probe() -> Result<()> {
            bail!("this is not Linux")
        }

        pub fn new(_: &[PathBuf], _: &Path) -> Result<Walls> {
            bail!("this build can't confine a program")
        }

        pub fn enclose(&self, _: &mut std::process::Command, _: u64) {
            match *self {}
        }
    }
}
