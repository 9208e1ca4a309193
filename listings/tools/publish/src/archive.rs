//! Zipping a folder, within the size that a school's network and drives can take.

use crate::files;
use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::Path;
use zip::{ZipWriter, write::SimpleFileOptions};

const MB: u64 = 1_000_000;
const MOST_MB: u64 = 150;
const MOST_FILES: usize = 5000;

/// Zips the folder `top` as `folder`, with `program` marked as one, and says how big it is.
pub fn zip(
    top: &Path,
    folder: &str,
    program: Option<&str>,
    to: &Path,
) -> Result<String> {
    let names = files::list(top)?;
    let sizes = names.iter().map(|name| Ok(top.join(name).metadata()?.len()));
    let unpacked = check_size(names.len(), sizes.sum::<Result<_>>()?)?;
    // Under its real name only once it is whole.
    let partial = to.with_extension("partial");
    let mut zip = ZipWriter::new(BufWriter::new(File::create(&partial)?));
    for name in names {
        let mode = if Some(&*name) == program { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().unix_permissions(mode);
        zip.start_file(format!("{folder}/{name}"), options)?;
        io::copy(&mut File::open(top.join(name))?, &mut zip)?;
    }
    zip.finish()?.into_inner()?;
    fs::rename(partial, to)?;
    Ok(format!(
        "{} MB. Unpacked, it is {unpacked}",
        to.metadata()?.len().div_ceil(MB)
    ))
}

fn check_size(files: usize, bytes: u64) -> Result<String> {
    let size = format!("{files} files and {} MB", bytes.div_ceil(MB));
    ensure!(
        files <= MOST_FILES && bytes <= MOST_MB * MB,
        "the zip would hold {size}, but the limit is {MOST_FILES} files and {MOST_MB} MB"
    );
    Ok(size)
}

#[test]
fn a_handout_past_either_limit_is_refused() {
    assert_eq!(check_size(5000, 150_000_000).unwrap(), "5000 files and 150 MB");
    assert!(check_size(5001, 1).is_err());
    assert!(check_size(1, 150_000_001).is_err());
}
