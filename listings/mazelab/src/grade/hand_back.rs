//! The files that go back to Moodle or Canvas: a zip of notes, and the gradebook.

use super::download::Platform;
use super::feedback::{Note, safe};
use super::gradebook::Gradebook;
use super::report::section;
use super::score::{Class, Row};
use super::student::{Attachment, Student};
use anyhow::{Result, anyhow, bail, ensure};
use judge::text::printable;
use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use zip::{ZipWriter, write::SimpleFileOptions};

#[derive(clap::Args)]
#[group(id = "hand-back")]
pub struct Args {
    /// Write a zip of notes in this folder, for upload to Moodle or Canvas
    #[arg(long, value_name = "FOLDER")]
    pub hand_back: Option<PathBuf>,
    /// Also write the scores there, in a copy of this sheet from Moodle or Canvas.
    /// Moodle's download needs it
    #[arg(long, value_name = "FILE", requires = "hand_back")]
    pub gradebook: Option<PathBuf>,
    /// The heading of the gradebook's column to fill, where that is in doubt
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
}

const BY_HAND: &str =
    "Use --feedback in place of --hand-back, and hand the notes out yourself";

pub struct HandBack {
    platform: Platform,
    zip: PathBuf,
    gradebook: Option<(Gradebook, PathBuf)>,
}

impl Args {
    /// In the order of their uploads, which their names give too. After the zip, Moodle
    /// would take every grade for a changed one, and skip it.
    pub fn files(&self) -> Vec<PathBuf> {
        let names = match self.gradebook {
            Some(_) => &["1-gradebook.csv", "2-feedback.zip"][..],
            None => &["feedback.zip"],
        };
        names
            .iter()
            .filter_map(|name| Some(self.hand_back.as_ref()?.join(name)))
            .collect()
    }

    /// Refuses now whatever could not go back, before the marking takes its time.
    pub fn plan(&self, students: &[Student]) -> Result<Option<HandBack>> {
        let mut files = self.files().into_iter();
        let Some(zip) = files.next_back() else { return Ok(None) };
        let older = zip.with_file_name("feedback.zip");
        ensure!(
            older == zip || !older.exists(),
            "{} is from an earlier run, and could be uploaded by mistake; move it away",
            older.display()
        );
        let mut platforms = students.iter().filter_map(|student| student.platform);
        let platform = match platforms.next() {
            Some(first) if platforms.all(|other| other == first) => first,
            _ => bail!(
                "the work is not named as in one download from Moodle or Canvas. {BY_HAND}"
            ),
        };
        let mut ids = BTreeSet::new();
        for Student { who, .. } in
            students.iter().filter(|it| !it.who.id.is_empty())
        {
            ensure!(
                ids.insert(&who.id),
                "the download has the ID {} under two names. Is it two downloads in one?",
                who.id
            );
        }
        let mut gradebook = None;
        if let Some(path) = &self.gradebook {
            let read = Gradebook::read(path, platform, self.column.as_deref());
            gradebook =
                Some(read.map_err(|cause| anyhow!("{}: {cause}", path.display()))?);
        }
        if platform == Platform::Moodle {
            refuse_groups(students, gradebook.as_ref())?;
        }
        ensure!(
            gradebook
                .as_ref()
                .is_none_or(|sheet| students.iter().any(|it| sheet.has(it))),
            "nobody in the download has a row in the gradebook. Is it for another \
             assignment or course, or does the download hide the students' IDs?"
        );
        Ok(Some(HandBack { platform, zip, gradebook: gradebook.zip(files.next()) }))
    }
}

/// A group's folder has the group's number, and looks just like a student's. Only the
/// worksheet can tell for sure.
fn refuse_groups(students: &[Student], sheet: Option<&Gradebook>) -> Result<()> {
    let Some(sheet) = sheet else {
        bail!(
            "add --gradebook with Moodle's grading worksheet. Only that shows whether the \
             folders are groups', whose notes would go to the wrong students. Or: {BY_HAND}"
        )
    };
    let mut owners =
        students.iter().filter(|it| it.platform.is_some()).map(|it| &it.who);
    let Some(group) = owners.find(|who| sheet.has_group(who)) else {
        return Ok(());
    };
    bail!(
        "{} is a group's name. Some versions of Moodle would take the group's number for a \
         student's, and give that student the note. {BY_HAND}",
        printable(&group.name)
    )
}

impl HandBack {
    /// Returns what to tell the teacher.
    pub fn add_to(
        &self,
        outputs: &mut Vec<(PathBuf, Vec<u8>)>,
        class: &Class,
    ) -> Result<String> {
        let (mut files, mut unreached) = (Vec::new(), Vec::new());
        // Their notes would disagree with their grades.
        let is_graded = |row: &Row| {
            self.gradebook
                .as_ref()
                .is_some_and(|(sheet, _)| sheet.other_grade(row).is_some())
        };
        for row in class.rows.iter().filter(|row| !is_graded(row)) {
            let Student { platform, who, attachment, .. } = row.student;
            let has_a_row =
                self.gradebook.as_ref().is_some_and(|it| it.0.has(row.student));
            match (platform, attachment) {
                (Some(Platform::Moodle), _) if has_a_row => {
                    files.extend(for_moodle(row))
                }
                (Some(Platform::Canvas), Some(file)) => {
                    files.push(for_canvas(row, file)?)
                }
                _ => unreached.push(who.label()),
            }
        }
        let (platform, notes) = (self.platform, zip(&files)?);
        let title = format!(
            "{platform:?} can't be sent a note for these, so use --feedback"
        );
        let mut said = section(&title, unreached);
        outputs.push((self.zip.clone(), notes));
        let mut uploads = Vec::new();
        if let Some((gradebook, path)) = &self.gradebook {
            let (copy, remarks) = gradebook.filled(class);
            outputs.push((path.clone(), copy.into()));
            said += &remarks;
            uploads.push(path.display().to_string());
        }
        uploads.push(self.zip.display().to_string());
        said +=
            &section(&format!("Upload to {platform:?}, in this order"), uploads);
        if platform == Platform::Moodle {
            said += "After the zip, Moodle skips grades from this worksheet. To send more,\n\
                     download the worksheet again, and mark with that.\n";
        }
        Ok(said)
    }
}

type Files = Vec<(String, Vec<u8>)>;

fn note_and_inputs(row: &Row, folder: &str) -> Files {
    let Note { text, inputs } = Note::of(row, |task| format!("input-{task}.txt"));
    let files = [("notes.txt".into(), text)].into_iter().chain(inputs);
    files.map(|(name, text)| (format!("{folder}{name}"), text.into())).collect()
}

/// Moodle splits the folder's name at each `_`, and goes by the number. Before
/// version 4.1 it needs the last one, and later versions allow it.
fn for_moodle(row: &Row) -> Files {
    let who = &row.student.who;
    let name = safe(&who.name).replace('_', " ");
    note_and_inputs(row, &format!("{name}_{}_assignsubmission_file_/", who.id))
}

/// Canvas gives a reply the name of the student's own file. So there is just one, and
/// it is a zip if that was.
fn for_canvas(row: &Row, attachment: &Attachment) -> Result<(String, Vec<u8>)> {
    let (ending, bytes) = if attachment.is_zip {
        ("zip", zip(&note_and_inputs(row, ""))?)
    } else {
        let Note { mut text, inputs } =
            Note::of(row, |task| format!("appendix {task}"));
        text.extend(
            inputs.iter().map(|(name, input)| format!("\n== {name} ==\n\n{input}")),
        );
        ("txt", text.into())
    };
    Ok((format!("{}notes.{ending}", attachment.prefix), bytes))
}

fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
