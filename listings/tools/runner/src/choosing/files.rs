//! What a student handed in, and which of the files that can't be run may hold work.

use crate::fingerprint::hash;
use crate::work::{MAX_FILE_BYTES, read_source};
use crate::{Language, Mark};
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

/// What Moodle and Canvas make of text that was typed into them.
pub const TYPED: [&str; 3] = ["onlinetext.html", "text.html", "link.html"];
const OTHER_LANGUAGES: &str =
    "js mjs ts go cs kt swift rb php scala hs pas lua jl dart";
const ARCHIVES: &str = "7z rar tar gz tgz bz2 xz zst";
const DOCUMENTS: &str = "ipynb pdf doc docx odt rtf pages";
const PICTURES: &str = "png jpg jpeg heic";
/// Any project has text with these endings, or these names.
const FURNITURE: &str = "h hpp md toml lock json xml yml yaml iml sln vcxproj cmake gradle sh bat \
    in out ans csv log svg css readme license makefile cmakelists requirements";

#[derive(Default)]
pub struct Files {
    pub all: Vec<File>,
    /// What could not be got at, each with the reason, and the mark for work that is in it.
    pub unopened: Vec<(String, String, Mark)>,
    /// Whether the student picked them to send to Moodle or Canvas.
    pub are_uploads: bool,
}

impl Files {
    /// Changes if any file does, wherever they are unpacked. It starts with a letter, so
    /// that a spreadsheet leaves it alone.
    pub fn version(&self) -> io::Result<String> {
        let mut parts = BTreeSet::from_iter(
            self.unopened.iter().map(|it| hash(it.0.replace('\\', "/").bytes())),
        );
        for file in &self.all {
            let mut bytes = file.shown.replace('\\', "/").into_bytes();
            // No more than this is unpacked from a zip.
            if let Ok(opened) = fs::File::open(&file.path) {
                opened.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
            }
            parts.insert(hash(bytes.into_iter()));
        }
        Ok(format!(
            "v{:08x}",
            hash(parts.into_iter().flat_map(u64::to_le_bytes)) >> 32
        ))
    }
}

pub struct File {
    /// The student's folder or unpacked zip that it is in.
    pub root: PathBuf,
    pub path: PathBuf,
    /// Its path as the student knows it.
    pub shown: String,
}

impl File {
    pub(super) fn is_source(&self) -> bool {
        Language::of_file(&self.path).is_some() || self.ends_in(OTHER_LANGUAGES)
    }

    /// For a file that is no source: why it isn't run, and the mark for work that is in
    /// it. There is none if it is plainly no work.
    pub(super) fn may_hide_work(
        &self,
        is_an_upload: bool,
    ) -> Option<(&'static str, Mark)> {
        let is_picked = is_an_upload && self.path.parent() == Some(&self.root);
        let is_furniture = self.ends_in(FURNITURE)
            || is_among(FURNITURE, &Language::stem_and_ending(&self.path).0);
        // No language of ours can do anything without a bracket.
        let may_be_code = || {
            read_source(&self.path)
                .is_some_and(|text| text.contains('(') && !text.contains('\0'))
        };
        if self.ends_in(ARCHIVES) {
            Some(("only zips are opened", Mark::MissingOrZipped))
        } else if TYPED.iter().any(|name| self.path.ends_with(name)) {
            Some(("typed text, not a source file", Mark::NotSource))
        } else {
            (self.ends_in(DOCUMENTS)
                || is_picked && self.ends_in(PICTURES)
                || !is_furniture && may_be_code())
            .then_some((Mark::NotSource.word(), Mark::NotSource))
        }
    }

    fn ends_in(&self, endings: &str) -> bool {
        is_among(endings, &Language::stem_and_ending(&self.path).1)
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}
