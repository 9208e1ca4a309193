//! Zipping a folder, within the size that a school's network and drives can take.

use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::{ZipWriter, write::SimpleFileOptions};

const MB: u64 = 1_000_000;
const MOST_MB: u64 = 150;
const MOST_FILES: usize = 5000;

pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths =
        entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

/// Zips the folder `top` as `folder`, with `program` marked as one, and says how big it is.
pub fn zip(
    top: &Path,
    folder: &str,
    program: Option<&Path>,
    to: &Path,
) -> Result<String> {
    let paths = files(top)?;
    let sizes = paths.iter().map(|path| Ok(path.metadata()?.len()));
    let unpacked = check_size(paths.len(), sizes.sum::<Result<_>>()?)?;
    // Under its real name only once it is whole.
    let partial = to.with_extension("partial");
    let mut zip = ZipWriter::new(BufWriter::new(File::create(&partial)?));
    for path in paths {
        let name = Path::new(folder).join(path.strip_prefix(top)?);
        let mode = if Some(&*path) == program { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().unix_permissions(mode);
        zip.start_file_from_path(name, options)?;
        io::copy(&mut File::open(&path)?, &mut zip)?;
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
