//! `{{#include path:part}}`, read strictly where mdBook would guess or stay silent.

use std::path::Path;

use publish::files;

use crate::page::Page;

pub struct Include<'a> {
    pub offset: usize,
    /// The path from the top of the project, unless it leads out of it.
    pub file: Option<String>,
    /// An anchor or a range of lines. Empty for the whole file.
    pub part: &'a str,
}

/// The argument of the include that `text` starts with, and the text after it.
pub fn parse(text: &str) -> Option<(&str, &str)> {
    let (argument, rest) = text.strip_prefix("{{#include ")?.split_once("}}")?;
    let argument = argument.trim_matches(' ');
    let is_odd = |c: char| c.is_whitespace() || "{}\\".contains(c);
    (!argument.is_empty() && !argument.contains(is_odd)).then_some((argument, rest))
}

/// The well-formed includes of a page.
pub fn all(page: &Page) -> Vec<Include<'_>> {
    let starts = page.text.match_indices("{{").map(|(offset, _)| offset);
    starts
        .filter(|&offset| !page.text[..offset].ends_with('\\'))
        .filter_map(|offset| {
            let (argument, _) = parse(&page.text[offset..])?;
            let (path, part) = argument.split_once(':').unwrap_or((argument, ""));
            Some(Include { offset, file: files::resolve(&page.name, path), part })
        })
        .collect()
}

/// The offsets of what was meant as a directive, but is no well-formed include.
pub fn malformed(page: &Page) -> Vec<usize> {
    let good = all(page);
    let text = &page.text;
    let starts = text.match_indices('{').map(|(offset, _)| offset);
    starts
        .filter(|&offset| !text[..offset].ends_with('{'))
        .filter(|&offset| {
            let inside = text[offset..].trim_start_matches(['{', ' ']);
            inside.starts_with("#include ")
                || text[offset..].starts_with("{{")
                    && (inside.starts_with('#') || inside.starts_with("include"))
        })
        .filter(|&offset| good.iter().all(|include| include.offset != offset))
        .collect()
}

/// A line of an included file, and its number there.
pub type Line = (usize, String);

impl Include<'_> {
    pub fn is_snapshot(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.ends_with(".snap"))
    }

    /// The lines that mdBook puts in the page.
    pub fn lines(&self, root: &Path) -> Result<Vec<Line>, String> {
        let file = self.file.as_ref().ok_or("the path leaves the project")?;
        let text = files::read(&root.join(file))
            .map_err(|_| format!("{file} is missing, or is not text"))?;
        let lines: Vec<Line> = (1..).zip(text.lines().map(String::from)).collect();
        let chosen = if self.part.is_empty() {
            Ok(lines)
        } else if self.part.contains(':') || self.part.parse::<usize>().is_ok() {
            in_range(&lines, self.part)
        } else {
            in_anchor(&lines, self.part)
        };
        match chosen {
            Ok(lines) if lines.is_empty() => Err(format!("{file} gives no lines")),
            other => other.map_err(|cause| format!("{file} {cause}")),
        }
    }
}

fn in_range(lines: &[Line], range: &str) -> Result<Vec<Line>, String> {
    let count = lines.len();
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let number =
        |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    match (number(first, 1), number(last, count)) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last && last <= count => {
            Ok(lines[first - 1..last].to_vec())
        }
        _ => Err(format!("has lines 1 to {count}, and no range `{range}`")),
    }
}

fn in_anchor(lines: &[Line], anchor: &str) -> Result<Vec<Line>, String> {
    let find = |lines: &[Line], marker| {
        lines.iter().position(|(_, line)| name_after(marker, line) == Some(anchor))
    };
    let start =
        find(lines, "ANCHOR:").ok_or(format!("has no `ANCHOR: {anchor}`"))?;
    let rest = &lines[start + 1..];
    if find(rest, "ANCHOR:").is_some() {
        return Err(format!(
            "has `ANCHOR: {anchor}` twice; mdBook shows the first"
        ));
    }
    let end = find(rest, "ANCHOR_END:")
        .ok_or(format!("has no `ANCHOR_END: {anchor}` after its ANCHOR"))?;
    let is_marker = |line: &str| {
        name_after("ANCHOR:", line).or(name_after("ANCHOR_END:", line)).is_some()
    };
    Ok(rest[..end].iter().filter(|(_, line)| !is_marker(line)).cloned().collect())
}

fn name_after<'a>(marker: &str, line: &'a str) -> Option<&'a str> {
    let rest = line.split_once(marker)?.1.trim_start();
    let name =
        rest.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').next();
    name.filter(|name| !name.is_empty())
}
