//! A program's file and the files that it loads: all that an outcome may depend on.

use crate::{Language, Mark};
use judge::run::MEGABYTE;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::{DirEntry, WalkDir};

pub const MAX_FILE_BYTES: u64 = MEGABYTE;
const MADE_BY_TOOLS: [&str; 8] = [
    "target",
    "vendor",
    "venv",
    "site-packages",
    "node_modules",
    "CMakeFiles",
    "__pycache__",
    "__MACOSX",
];

/// Equal work gets an equal outcome.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work {
    pub language: Language,
    /// The one of `files` to start from.
    pub entry: PathBuf,
    /// Each under its own name and place.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Work {
    pub fn alone(language: Language, file: &str, source: &str) -> Work {
        let files = BTreeMap::from([(file.into(), source.into())]);
        Work { language, entry: file.into(), files }
    }

    /// Reads `file`, and follows what it loads among the files below `root`.
    pub fn read(root: &Path, file: &Path) -> Result<Work, Mark> {
        let language = Language::of_file(file).ok_or(Mark::OtherLanguage)?;
        let place =
            |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
        let files = BTreeMap::from([(place(file), contents(file)?)]);
        let mut work = Work { language, entry: place(file), files };
        let mut to_do = vec![file.to_owned()];
        while let Some(loader) = to_do.pop() {
            for helper in
                loaded_by(&loader, &work.text(&place(&loader)), language, root)
            {
                if !work.files.contains_key(&place(&helper))
                    && let Ok(bytes) = contents(&helper)
                {
                    work.files.insert(place(&helper), bytes);
                    to_do.push(helper);
                }
            }
        }
        Ok(work)
    }

    pub fn text(&self, file: &Path) -> String {
        self.files
            .get(file)
            .map_or(String::new(), |bytes| String::from_utf8_lossy(bytes).into())
    }

    pub fn loads(&self, file: &Path) -> bool {
        file != self.entry && self.files.contains_key(file)
    }

    /// The source files that have no `main` of their own.
    pub fn parts(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(|file| &**file).filter(|&file| {
            file != self.entry
                && Language::of_file(file) == Some(self.language)
                && !self.language.has_main(&self.text(file))
        })
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.files
            .iter()
            .try_for_each(|(file, bytes)| write(&folder.join(file), bytes))
    }
}

/// It enters only the folders that the text mentions, so `root` may be large.
fn loaded_by(
    loader: &Path,
    text: &str,
    language: Language,
    root: &Path,
) -> Vec<PathBuf> {
    let names = language.loads(loader, text);
    let is_named = |name: Option<&OsStr>| {
        name.and_then(OsStr::to_str).is_some_and(|name| names.contains(name))
    };
    let may_hold_it = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !entry.file_type().is_dir()
            || loader.starts_with(entry.path())
            || ["src", "include"].contains(&&*name)
            || text.contains(&*name)
    };
    let is_loaded = |path: &Path| {
        let in_named_folder = is_named(path.parent().and_then(Path::file_name));
        let beside = loader.with_file_name(path.file_name().unwrap_or_default());
        if beside != path && beside.is_file() && !in_named_folder {
            return false;
        }
        let is_of_language = Language::of_file(path) == Some(language);
        let opens_folder =
            path.ends_with("__init__.py") || path.ends_with("mod.rs");
        // A linker needs no name to find a part.
        let may_be_a_part = || {
            matches!(language, Language::C | Language::Cpp | Language::Java)
                && beside == path
                && read_source(path).is_some_and(|text| !language.has_main(&text))
        };
        (is_named(path.file_name()) && path.extension().is_some())
            || is_of_language
                && (is_named(path.file_stem())
                    || opens_folder && in_named_folder
                    || may_be_a_part())
    };
    let entries = WalkDir::new(root).into_iter();
    let entries =
        entries.filter_entry(|e| may_hold_it(e) && !is_clutter(e)).flatten();
    // Not a link, which could lead to someone else's work.
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(DirEntry::into_path).filter(|path| is_loaded(path)).collect()
}

/// Python reads its own encodings, and a data file has none.
fn contents(file: &Path) -> Result<Vec<u8>, Mark> {
    if file.metadata().is_ok_and(|about| about.len() > MAX_FILE_BYTES) {
        return Err(Mark::TooLarge);
    }
    match Language::of_file(file) {
        None | Some(Language::Python) => fs::read(file).ok(),
        _ => read_source(file).map(String::into_bytes),
    }
    .ok_or(Mark::Unreadable)
}

/// A source file's text, whichever editor saved it.
pub fn read_source(path: &Path) -> Option<String> {
    maze::read::file(path, |text| Ok(text.replace("\r\n", "\n"))).ok()
}

/// Makes the file's folder too.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, bytes)
}

/// Whether a tool, and not the student, gave a file or folder this name.
pub fn is_made_by_a_tool(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || MADE_BY_TOOLS.iter().any(|made| name == *made)
}

pub fn is_clutter(entry: &DirEntry) -> bool {
    let is_environment =
        || entry.file_type().is_dir() && entry.path().join("pyvenv.cfg").exists();
    entry.depth() > 0 && (is_made_by_a_tool(entry.file_name()) || is_environment())
}
