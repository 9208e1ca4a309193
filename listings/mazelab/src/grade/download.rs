//! Works out whose each file is, in a download from Moodle or Canvas, or a folder of clones.

use super::archive::{Allowance, Shelf, Unpacked, is_zip};
use anyhow::{Context, Result, ensure};
use judge::text::printable;
use runner::Language;
use runner::choosing::{Claims, TYPED};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const PARTS_OF_A_PROJECT: [&str; 10] = [
    "src", "include", "lib", "bin", "build", "target", "venv", "tests", "book",
    "listings",
];

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Who {
    pub name: String,
    /// Empty if the download gives none.
    pub id: String,
}

impl Who {
    /// Tells two students of one name apart.
    pub fn label(&self) -> String {
        let Who { name, id } = self;
        if id.is_empty() { name.clone() } else { format!("{name} ({id})") }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Moodle,
    Canvas,
}

#[derive(Default)]
pub struct HandIn {
    pub platform: Option<Platform>,
    pub is_late: bool,
    pub folders: Vec<PathBuf>,
    /// Files that lay among the other students', each with the name that its owner gave it.
    pub loose: Vec<(PathBuf, String)>,
    /// The names of the files that could not be unpacked from the download.
    pub lost: Vec<String>,
}

pub fn open(
    download: &Path,
    shelf: &Shelf,
    claims: &Claims,
) -> Result<BTreeMap<Who, HandIn>> {
    let real = download.canonicalize()?;
    let mut title = file_name(&real);
    let Unpacked { folder, lost } = if download.is_dir() {
        Unpacked { folder: download.into(), lost: Vec::new() }
    } else {
        title = file_name(&real.with_extension(""));
        let unpacked = shelf.unpack(download, &mut { Allowance::CLASS });
        unpacked.with_context(|| {
            format!("cannot open {} as a zip", download.display())
        })?
    };
    let mut entries = entries_in(&folder, &lost)?;
    // Zipping and unzipping often wrap the class in one more folder.
    while let [only] =
        Vec::from_iter(entries.iter().filter(|path| is_a_hand_in(path)))[..]
        && only.is_dir()
        && let inside = entries_in(only, &lost)?
        && is_a_wrapper(&file_name(only), &inside, &title, claims)
    {
        (title, entries) = (file_name(only), inside);
    }
    // Clones are often named TASK-submissions/TASK-username.
    let task = title.strip_suffix("submissions").filter(|task| task.ends_with('-'));

    let mut class = BTreeMap::<Who, HandIn>::new();
    for path in entries {
        let (name, is_folder) = (file_name(&path), path.is_dir());
        let plain = |name: &str| {
            let name =
                task.and_then(|task| name.strip_prefix(task)).unwrap_or(name);
            Who { name: name.into(), id: String::new() }
        };
        let (platform, (who, is_late, own_name)) =
            match (moodle(&name), canvas(&name)) {
                (Some((who, own_name)), _) => {
                    (Some(Platform::Moodle), (who, false, own_name.into()))
                }
                _ if is_folder => (None, (plain(&name), false, name)),
                (_, Some(parts)) => (Some(Platform::Canvas), parts),
                _ if is_zip(&path) => {
                    (None, (plain(&name[..name.len() - 4]), false, name))
                }
                _ => {
                    eprintln!(
                        "{} is not a folder, so it is not marked.",
                        printable(&name)
                    );
                    continue;
                }
            };
        let hand_in = class.entry(who).or_default();
        hand_in.platform = hand_in.platform.or(platform);
        hand_in.is_late |= is_late;
        hand_in.lost.extend(
            lost.iter()
                .filter(|file| file.starts_with(&path))
                .map(|file| file_name(file)),
        );
        if is_folder {
            hand_in.folders.push(path);
        } else if !lost.contains(&path) {
            hand_in.loose.push((path, own_name));
        }
    }
    ensure!(
        !class.is_empty(),
        "{} has no folders in it; it needs one for each student, \
         or files named as Moodle or Canvas names them",
        download.display()
    );
    Ok(class)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn is_named_by_a_platform(name: &str) -> bool {
    moodle(name).is_some() || canvas(name).is_some()
}

fn is_a_hand_in(path: &Path) -> bool {
    path.is_dir() || is_zip(path) || is_named_by_a_platform(&file_name(path))
}

/// Whether the one folder in a download holds the class, and not one student's work.
fn is_a_wrapper(
    name: &str,
    inside: &[PathBuf],
    title: &str,
    claims: &Claims,
) -> bool {
    let could_be_a_student = |path: &&PathBuf| {
        let name = file_name(path);
        is_a_hand_in(path)
            && !PARTS_OF_A_PROJECT.contains(&&*name)
            && !claims.names_a_task(&name)
    };
    let holds_no_code = inside.iter().all(|path| Language::of_file(path).is_none());
    moodle(name).is_none()
        && (name == title
            || name.ends_with("-submissions")
            || inside.iter().any(|path| is_named_by_a_platform(&file_name(path)))
            || holds_no_code
                && inside.iter().filter(could_be_a_student).count() > 1)
}

fn entries_in(folder: &Path, lost: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::from_iter(
        lost.iter().filter(|file| file.parent() == Some(folder)).cloned(),
    );
    for entry in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name()
    {
        let entry =
            entry.with_context(|| format!("cannot read {}", folder.display()))?;
        let name = file_name(entry.path());
        if !name.starts_with('.') && name != "__MACOSX" {
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_ID_assignsubmission_KIND`, then `_FILE` if the download has no folders.
fn moodle(entry: &str) -> Option<(Who, &str)> {
    let (owner, rest) = entry.split_once("_assignsubmission_")?;
    let parts = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (name, id) = parts.unwrap_or((owner, ""));
    let file = rest.split_once('_').map_or(rest, |(_, file)| file);
    Some((Who { name: name.into(), id: id.into() }, file))
}

/// `NAME[_LATE]_ID_NUMBER_FILE`, or `[LATE_]anon_ID_NUMBER_FILE` if names are hidden.
fn canvas(entry: &str) -> Option<(Who, bool, String)> {
    let parts = Vec::from_iter(entry.split('_'));
    (1..parts.len()).find_map(|at| {
        let (id, before) = (parts[at], &parts[..at]);
        let is_hidden = matches!(before, ["anon"] | ["LATE", "anon"])
            && id.chars().all(char::is_alphanumeric);
        let file = match &parts[at + 1..] {
            _ if !is_number(id) && !is_hidden => return None,
            [page @ ("text.html" | "link.html")] => page.to_string(),
            [user, next, ..] if ends_a_groups_name(id, user, next) => return None,
            [number, file @ ..] if is_number(number) && !file.is_empty() => {
                file.join("_")
            }
            _ => return None,
        };
        let name =
            Vec::from_iter(before.iter().copied().filter(|&part| part != "LATE"));
        let who = Who { name: name.join("_"), id: id.into() };
        Some((who, name.len() < before.len(), file))
    })
}

/// Three numbers in a row are a group's, a user's and a file's, as in `team_1_1001_5001`,
/// or else the last starts the file's name. A group's is small, and a file's is large.
fn ends_a_groups_name(number: &str, user: &str, next: &str) -> bool {
    let is_a_page = TYPED.contains(&next);
    number.len() <= 3
        && user.parse::<u64>().is_ok_and(|user| {
            is_a_page || next.parse().is_ok_and(|file: u64| file > user)
        })
}

impl HandIn {
    /// The loose files. Canvas renames a second `Main.java` to `Main-1.java`, and after
    /// the seventh it adds a UUID instead. This undoes both.
    pub fn renamed(&self) -> impl Iterator<Item = (&Path, String)> {
        let first_name = |name: &str| {
            let (stem, ending) = name.rsplit_once('.')?;
            let parts = Vec::from_iter(stem.split('-'));
            let lengths = Vec::from_iter(parts.iter().map(|part| part.len()));
            let has_uuid = lengths[1..].ends_with(&[8, 4, 4, 4, 12]);
            let added = if has_uuid {
                5
            } else {
                usize::from(parts.len() > 1 && is_number(parts.last()?))
            };
            let stem = parts[..parts.len() - added].join("-");
            Some(format!("{stem}.{ending}"))
        };
        let wanted = move |name: &str| first_name(name).unwrap_or(name.into());
        self.loose.iter().map(move |(path, name)| {
            let rivals =
                self.loose.iter().filter(|(_, n)| wanted(n) == wanted(name));
            (&**path, if rivals.count() == 1 { wanted(name) } else { name.clone() })
        })
    }
}

#[test]
fn a_canvas_name_gives_the_owner_and_the_file() {
    for (entry, expected) in [
        ("lial_1001_5001_first_maze-1.py", "lial (1001) false first_maze-1.py"),
        ("li_al_LATE_1001_5001_hw_1_2_a.c", "li_al (1001) true hw_1_2_a.c"),
        ("lial_1001_text.html", "lial (1001) false text.html"),
        ("LATE_anon_x7Kp2_5001_a.py", "anon (x7Kp2) true a.py"),
        ("team_1_1001_5001_a.py", "team_1 (1001) false a.py"),
        ("team_1_LATE_1001_5001_2_a.py", "team_1 (1001) true 2_a.py"),
        ("team_12_1001_text.html", "team_12 (1001) false text.html"),
        ("lial_7_5001_2_a.py", "lial (7) false 2_a.py"),
        ("lial_1001_5001_20271234_a.py", "lial (1001) false 20271234_a.py"),
        ("notes_2026_final.txt", ""),
    ] {
        let found = canvas(entry)
            .map(|(who, late, file)| format!("{} {late} {file}", who.label()));
        assert_eq!(found.unwrap_or_default(), expected);
    }
}
