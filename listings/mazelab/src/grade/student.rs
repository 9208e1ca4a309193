//! One student's work for each task.

use super::archive::{Shelf, is_zip};
use super::decisions::{Decision, Entry};
use super::download::{HandIn, Platform, Who, file_name, is_number};
use super::files::Listing;
use anyhow::{Result, bail};
use judge::text::printable;
use runner::choosing::{Choice, Chooser, File, Shortlist, TYPED};
use runner::{Language, Mark};
use std::collections::BTreeMap;
use std::path::Path;

pub struct Student {
    pub who: Who,
    pub is_late: bool,
    pub platform: Option<Platform>,
    pub attachment: Option<Attachment>,
    /// For each task, the work, or the mark for having none to build.
    pub work: Vec<Result<Shortlist, Mark>>,
    /// Of all their files together.
    pub version: String,
    /// The teacher's, by the places of their tasks.
    pub decisions: BTreeMap<usize, Entry>,
    /// A line for each reason why some files are not marked.
    pub not_marked: Vec<String>,
}

/// A file that was uploaded to Canvas, which takes a note only as the reply to one.
pub struct Attachment {
    /// What Canvas put before the student's own name for it.
    pub prefix: String,
    pub is_zip: bool,
}

impl Student {
    pub fn new(
        who: Who,
        hand_in: &HandIn,
        decisions: BTreeMap<usize, Entry>,
        shelf: &Shelf,
        chooser: &Chooser,
    ) -> Result<Student> {
        let Listing { files, skipped } = Listing::of(hand_in, shelf)?;
        let version = files.version()?;
        let mut picks = BTreeMap::new();
        for (&at, entry) in &decisions {
            if let Some(Decision::File(typed)) = &entry.decision
                && entry.is_for(&version)
            {
                picks.insert(at, file_named(typed, &files.all, &who)?);
            }
        }
        let Choice { work, left_out } = chooser.choose(&who.name, &files, &picks);
        let skipped =
            skipped.into_iter().map(|it| (it, "tests, or part of the book".into()));
        let mut reasons = BTreeMap::<String, Vec<String>>::new();
        for (file, why) in skipped.chain(left_out) {
            reasons.entry(why).or_default().push(file);
        }
        let not_marked = reasons.iter().map(|(why, files)| {
            printable(&format!("{} ({why})", files.join(", ")))
        });
        let attachment = attachment(hand_in, &who);
        Ok(Student {
            who,
            is_late: hand_in.is_late,
            platform: hand_in.platform,
            attachment,
            work,
            version,
            decisions,
            not_marked: not_marked.collect(),
        })
    }
}

/// By its whole path, or else by the end of it.
fn file_named<'a>(typed: &str, files: &'a [File], who: &Who) -> Result<&'a File> {
    let tidy = |path: &str| format!("/{}", path.replace('\\', "/").to_lowercase());
    let mut found = Vec::from_iter(
        files.iter().filter(|file| tidy(&file.shown).ends_with(&tidy(typed))),
    );
    if found.iter().any(|file| file.shown == typed) {
        found.retain(|file| file.shown == typed);
    }
    if let [file] = found[..] {
        return Ok(file);
    }
    let sources =
        files.iter().filter(|file| Language::of_file(&file.path).is_some());
    bail!(printable(&format!(
        "your decision for {} is {typed:?}, which is no mark, and not the name of just one \
         of their files. Give pass, fail, points, a percentage, or one of their source files: {:?}",
        who.label(),
        Vec::from_iter(sources.map(|file| &file.shown))
    )))
}

/// The note takes that file's name, so a source file is best: it opens as text.
fn attachment(hand_in: &HandIn, who: &Who) -> Option<Attachment> {
    let files = hand_in.loose.iter().filter(|(_, name)| !TYPED.contains(&&**name));
    let (path, name) = files.min_by_key(|(_, name)| {
        (Language::of_file(Path::new(name)).is_none(), !is_zip(Path::new(name)))
    })?;
    let mut prefix = file_name(path).strip_suffix(name)?.to_string();
    // Canvas takes the first number for the user's, even one in a group's name.
    if who.name.split('_').any(is_number) {
        prefix = prefix.replacen(&who.name, "group", 1);
    }
    Some(Attachment { prefix, is_zip: is_zip(path) })
}
