//! rustc's errors, and where the book explains the two commonest.

use judge::text::{printable, wrapped};
use serde::Deserialize;
use serde::de::IgnoredAny;

const MOST_SHOWN: usize = 3;
const SIGNED: [&str; 6] = ["i8", "i16", "i32", "i64", "i128", "isize"];
const UNSIGNED: [&str; 6] = ["u8", "u16", "u32", "u64", "u128", "usize"];

#[derive(Deserialize)]
pub struct Message {
    pub level: String,
    pub rendered: String,
    pub spans: Vec<IgnoredAny>,
    message: String,
    code: Option<Code>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, PartialEq)]
struct Section {
    advice: &'static str,
    address: &'static str,
}

const OPTION: Section = Section {
    advice: "An `Option` is not a number, so it can't be part of a sum. Use `map` to \
             change the number inside it, or `unwrap` to get the number out. See chapter 1:",
    address: "ch01-breadth-first.html#the-code",
};
const OFFSET: Section = Section {
    advice: "A `usize` can't be negative, and Rust won't add it to a type that can be. \
             For a step up or to the left in a grid, see chapter 3:",
    address: "ch03-maze.html#the-edge-of-the-grid",
};

/// The first few errors, and then any sections that explain them.
pub fn report(errors: &[Message]) -> String {
    let shown = &errors[..errors.len().min(MOST_SHOWN)];
    let mut text =
        String::from_iter(shown.iter().map(|error| printable(&error.rendered)));
    for section in [&OPTION, &OFFSET] {
        if shown.iter().any(|error| error.section() == Some(section)) {
            text +=
                &format!("{}    {}\n\n", wrapped(section.advice), section.address);
        }
    }
    text
}

impl Message {
    fn section(&self) -> Option<&'static Section> {
        // rustc puts each type and operator between backticks.
        let quoted = self.message.split('`').skip(1).step_by(2);
        let quoted =
            Vec::from_iter(quoted.map(|name| name.trim_start_matches('&')));
        let is_sum = self.message.starts_with("cannot add");
        match (self.code.as_ref()?.code.as_str(), &quoted[..]) {
            ("E0368", ["+=", left]) if is_optional_number(left) => Some(&OPTION),
            ("E0369" | "E0277", [a, b])
                if is_sum && (is_optional_number(a) || is_optional_number(b)) =>
            {
                Some(&OPTION)
            }
            ("E0277", ["usize", other] | [other, "usize"])
                if is_sum && SIGNED.contains(other) =>
            {
                Some(&OFFSET)
            }
            ("E0277", ["usize: Neg"]) | ("E0600", ["-", "usize"]) => Some(&OFFSET),
            _ => None,
        }
    }
}

fn is_optional_number(name: &str) -> bool {
    let inside =
        name.strip_prefix("Option<").and_then(|rest| rest.strip_suffix('>'));
    inside.is_some_and(|name| {
        name == "{integer}" || SIGNED.contains(&name) || UNSIGNED.contains(&name)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use std::process::Command;

    fn report_on(body: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let source = format!(
            "fn f(mut d: Option<u32>, row: usize, by: isize) {{ {body}; }}"
        );
        fs::write(folder.path().join("work.rs"), source).unwrap();
        let rustc = Command::new("rustc")
            .args([
                "work.rs",
                "--crate-type=lib",
                "--emit=metadata",
                "--error-format=json",
                "-Awarnings",
            ])
            .current_dir(&folder)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&rustc.stderr);
        report(&Vec::from_iter(said.lines().flat_map(serde_json::from_str)))
    }

    #[test]
    fn an_error_names_a_section_only_if_its_types_bear_that_out() {
        for (body, expected) in [
            ("d + 1", Some(&OPTION)),
            ("1 + d", Some(&OPTION)),
            ("d += 1", Some(&OPTION)),
            ("Some(0) + 1", Some(&OPTION)),
            ("row + by", Some(&OFFSET)),
            ("by + row", Some(&OFFSET)),
            ("for by in [-1, 1] { let _: usize = row + by; }", Some(&OFFSET)),
            ("let _: [usize; 2] = [-1, 1]", Some(&OFFSET)),
            ("Some(\"a\") + 1", None),
            ("row + 1_u32", None),
            ("row + 0.5", None),
            ("row * by", None),
            ("compile_error!(\"cannot add `isize` to `usize`\")", None),
        ] {
            let report = report_on(body);
            assert!(report.starts_with("error"), "{body}: {report}");
            for section in [&OPTION, &OFFSET] {
                let is_named = report.contains(section.address);
                assert_eq!(is_named, expected == Some(section), "{body}: {report}");
            }
        }
    }
}
