//! C and C++.

use super::tokens::{path_parts, tokens};
use super::{Language, argument};
use crate::program::{Built, Site};
use crate::work::write;
use crate::{Program, Work};
use anyhow::Result;
use judge::text::clipped;
use std::collections::BTreeSet;
use std::env::consts::{EXE_SUFFIX, OS};
use std::path::Path;

/// What older compilers only warn of, and newer ones refuse.
const OLD_C: [&str; 7] = [
    "-fcommon",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];
/// For our own `<bits/stdc++.h>`, which is used only where the compiler has none.
const HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath complex \
    cstdint cstdio cstdlib cstring deque fstream functional iomanip iostream iterator \
    limits list map memory numeric optional queue random set sstream stack string \
    string_view tuple unordered_map unordered_set utility vector";

/// Each included file, and its stem, which finds the source that goes with a header.
pub fn loads<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let includes = tokens.windows(3).filter(|three| three[..2] == ["#", "include"]);
    let parts = includes.flat_map(|three| path_parts(three[2]));
    parts.flat_map(|part| [part, part.split('.').next().unwrap_or(part)]).collect()
}

pub fn build(site: &Site, work: &Work) -> Result<Built> {
    work.write_to(site.folder())?;
    let includes =
        HEADERS.split(' ').map(|header| format!("#include <{header}>\n"));
    write(
        &site.folder().join("target/bits/stdc++.h"),
        String::from_iter(includes),
    )?;

    let names = work
        .files
        .keys()
        .flat_map(|file| work.language.loads(file, &work.text(file)));
    let names = BTreeSet::from_iter(names);
    let is_named = |name: Option<&std::ffi::OsStr>| {
        names.iter().any(|n| name == Some(n.as_ref()))
    };
    // A source file that is included is in the program already.
    let all =
        Vec::from_iter(work.parts().filter(|part| !is_named(part.file_name())));
    let with_headers = Vec::from_iter(
        all.iter().copied().filter(|part| is_named(part.file_stem())),
    );
    // Such as `queue_old.c` beside `queue.c`.
    let stem = |part: &Path| Language::stem_and_ending(part).0;
    let is_a_copy = |part: &Path| {
        all.iter()
            .any(|&other| other != part && stem(part).starts_with(&stem(other)))
    };
    let originals = all.iter().copied().filter(|part| !is_a_copy(part)).collect();
    // As few as will link, since the others may be for another program.
    let mut attempts = vec![Vec::new(), with_headers, originals, all];
    attempts.dedup();

    let made = site.folder().join(format!("target/program{EXE_SUFFIX}"));
    let mut messages = String::new();
    for parts in attempts {
        let Err(said) = compile(site, work, &parts, &made)? else {
            let source = work.text(&work.entry);
            let has_no_exit_code = tokens(&source, work.language)
                .windows(2)
                .any(|two| two == ["void", "main"]);
            return Ok(Ok(Program {
                path: made,
                has_no_exit_code,
                ..Program::default()
            }));
        };
        messages = said;
        if !["ndefined", "unresolved"].iter().any(|sign| messages.contains(sign)) {
            break;
        }
    }
    // An older GCC remarks on those of our options that it lacks.
    let lines = messages.lines().filter(|line| !line.contains("-Wno-"));
    Ok(Err(clipped(&Vec::from_iter(lines).join("\n"))))
}

fn compile(
    site: &Site,
    work: &Work,
    parts: &[&Path],
    made: &Path,
) -> Result<Result<(), String>> {
    let stack = site.stack_bytes;
    let linking = match OS {
        "windows" if site.tool.is_for_msvc => format!("-Wl,/STACK:{stack}"),
        // Otherwise the program would need MinGW's libraries on its PATH.
        "windows" => format!("-static -Wl,--stack,{stack}"),
        "macos" => format!("-Wl,-stack_size,{stack:#x}"),
        // Linux sets the stack when the program starts.
        _ => "-lm".into(),
    };
    site.compile(|cc| {
        cc.args(["-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "target"]);
        match work.language {
            Language::C => cc.args(OLD_C).arg("-xc"),
            _ => cc.arg("-xc++"),
        };
        for file in work.files.keys() {
            cc.arg("-iquote").arg(Path::new(".").join(file).with_file_name(""));
        }
        cc.arg(argument(&work.entry)).args(parts.iter().map(|part| argument(part)));
        cc.arg("-o").arg(made).args(linking.split(' '));
    })
}
