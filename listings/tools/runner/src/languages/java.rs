//! javac wants each file named after its public class, in its package's folder. So it
//! gets copies, laid out in that way.

use super::tokens::{is_in_a_word, tokens};
use super::{Language, argument};
use crate::program::{Built, Site};
use crate::work::write;
use crate::{Program, Work};
use anyhow::Result;
use judge::text::clipped;
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The judge starts a program hundreds of times, so a quick start matters most.
const QUICK: [&str; 3] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// Left alone, Java sizes its heap by the machine, and not by the judge's limit.
const FIRST_HEAP: &str = "-Xms32m";
const PROPERTIES: [&str; 2] = ["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"];

pub fn build(site: &Site, work: &Work) -> Result<Built> {
    let place = |file: &Path| Outline::of(&work.text(file)).place(file);
    // Where two files declare one class, the one that javac would take is written last.
    let mut files = Vec::from_iter(&work.files);
    files.sort_by_key(|(file, _)| {
        let has_its_name = file.file_name() == place(file).file_name();
        (**file == work.entry, file.parent() == work.entry.parent(), has_its_name)
    });
    for (file, bytes) in files {
        write(&site.folder().join(place(file)), bytes)?;
    }
    let javac = |parts: BTreeSet<PathBuf>| {
        site.compile(|javac| {
            javac.args(QUICK.map(|option| format!("-J{option}")));
            javac.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "."]);
            javac
                .arg(argument(&place(&work.entry)))
                .args(parts.iter().map(|part| argument(part)));
        })
    };
    // javac finds a class by itself only in a file of that name.
    let parts = BTreeSet::from_iter(work.parts().map(place));
    let compiled = match javac(BTreeSet::new())? {
        Err(said) if said.contains("cannot find symbol") && !parts.is_empty() => {
            javac(parts)?
        }
        compiled => compiled,
    };

    let java = site.tool.program.with_file_name(format!("java{EXE_SUFFIX}"));
    let stack = format!("-Xss{}", site.stack_bytes);
    let class = Outline::of(&work.text(&work.entry)).main_class();
    let with = |rest: &[&str]| {
        let all = [&QUICK[..], &PROPERTIES, rest].concat();
        Vec::from_iter(all.into_iter().map(OsString::from))
    };
    let alone = with(&[FIRST_HEAP, "-Xmx400m", &stack, "-cp", ".", &class]);
    // What fits in this much heap and stack surely fits in a process of its own.
    let (heap, stack) = ("-Xmx128m", (site.stack_bytes / 8).to_string());
    // Java 11 and later run a source file. An older one just fails.
    let source = ".batch/Batch.java";
    write(&site.folder().join(source), include_str!("Batch.java"))?;
    let batch = with(&[FIRST_HEAP, heap, "-cp", ".batch", source, &class, &stack]);
    let program = Program { batch: Some(batch), ..Program::new(java, alone) };
    Ok(compiled.map(|()| program).map_err(|messages| clipped(&messages)))
}

/// What a file declares.
#[derive(Default)]
struct Outline {
    package: Vec<String>,
    public: Option<String>,
    /// Those at the top level.
    classes: Vec<String>,
    /// A nested class is named as `Outer$Inner`.
    with_main: Vec<String>,
}

impl Outline {
    fn of(source: &str) -> Outline {
        let (mut outline, tokens) =
            (Outline::default(), tokens(source, Language::Java));
        // Each brace that is open, with its class if it has one.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => _ = open.pop(),
                ["package", ref rest @ ..] if open.is_empty() => {
                    let parts = rest.iter().take_while(|&&token| token != ";");
                    let parts = parts.filter(|part| part.starts_with(is_in_a_word));
                    outline.package = parts.map(|part| part.to_string()).collect();
                }
                ["public", ..] if open.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if name.starts_with(is_in_a_word) =>
                {
                    declared = Some(name);
                    if open.is_empty() {
                        outline.classes.push(name.into());
                        if std::mem::take(&mut is_public) {
                            outline.public = Some(name.into());
                        }
                    }
                }
                // Java 25 makes a class around a bare `main`, named after the file.
                ["void", "main", "(", ..] if open.is_empty() => {
                    return Outline::default();
                }
                ["void", "main", "(", ..] => {
                    let classes: Option<Vec<_>> = open.iter().copied().collect();
                    outline
                        .with_main
                        .extend(classes.map(|classes| classes.join("$")));
                }
                _ => {}
            }
        }
        outline
    }

    /// Where javac wants the file that was saved as `path`.
    fn place(&self, path: &Path) -> PathBuf {
        let own =
            self.classes.iter().find(|c| path.file_stem() == Some(c.as_ref()));
        let name = self.public.as_ref().or(own).or(self.classes.first());
        let file = format!("{}.java", name.map_or("Main", |name| name));
        PathBuf::from_iter(&self.package).join(file)
    }

    /// The full name of the class to run.
    fn main_class(&self) -> String {
        let public = self.public.as_ref().filter(|c| self.with_main.contains(c));
        let name = public.or(self.with_main.first()).or(self.classes.first());
        let name = name.map_or("Main", |name| name);
        [&self.package[..], &[name.into()]].concat().join(".")
    }
}
