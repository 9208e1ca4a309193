//! The book's Markdown pages, read by the parser that mdBook uses.

use std::ops::Range;
use std::path::Path;

use publish::files;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

pub const SOURCES: &str = "book/src";
pub const KEY: &str = "book/key";
pub const OPTIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_FOOTNOTES);

pub struct Page {
    /// The path from the top of the project.
    pub name: String,
    pub text: String,
}

/// The book's pages, and the key's.
pub fn all(root: &Path) -> Vec<Page> {
    let folders = [SOURCES, KEY].into_iter().filter(|it| root.join(it).exists());
    folders.flat_map(|folder| under(root, folder)).collect()
}

pub fn under(root: &Path, folder: &str) -> Vec<Page> {
    let names = files::list(&root.join(folder)).unwrap();
    let names = names.iter().filter(|name| name.ends_with(".md"));
    names
        .map(|name| format!("{folder}/{name}"))
        .map(|name| Page { text: files::read(&root.join(&name)).unwrap(), name })
        .collect()
}

impl Page {
    /// A message about the line that holds `offset`.
    pub fn fault(&self, offset: usize, cause: &str) -> String {
        format!("{}:{}: {cause}", self.name, files::line_at(&self.text, offset))
    }

    pub fn events(&self) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
        Parser::new_ext(&self.text, OPTIONS).into_offset_iter()
    }

    /// The Markdown elements that `offset` lies in.
    pub fn around(&self, offset: usize) -> impl Iterator<Item = Tag<'_>> {
        self.events().filter_map(move |(event, span)| match event {
            Event::Start(tag) if span.contains(&offset) => Some(tag),
            _ => None,
        })
    }

    /// The language of the fence that `offset` lies in, if it lies in one.
    pub fn fence_at(&self, offset: usize) -> Option<String> {
        self.around(offset).find_map(|tag| match tag {
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                Some(language(&info).to_owned())
            }
            _ => None,
        })
    }
}

/// The `rust` of `rust,ignore`.
pub fn language(info: &str) -> &str {
    info.split([',', ' ', '\t']).next().unwrap_or_default()
}
