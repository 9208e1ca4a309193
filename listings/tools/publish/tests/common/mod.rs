use publish::files;
use tempfile::TempDir;

/// A temporary folder that holds these files. Of two with one name, the last wins.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        files::write(&folder.path().join(name), text).unwrap();
    }
    folder
}
