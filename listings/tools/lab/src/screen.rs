//! An outcome, as the learner reads it in their own terminal.

use runner::{Book, Outcome};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

/// A large input goes to a file, if one can be written here.
pub fn for_the_screen(outcome: &Outcome, book: Option<&Book>) -> String {
    let text = outcome
        .text(outcome.large_input().and_then(|input| save(input).ok()).as_deref());
    match book.and_then(local_playground) {
        Some(invitation) => text.replace(maze::playground::SERVED, &invitation),
        None => text,
    }
}

/// A handout's book, or one that is built already, opens with no server.
fn local_playground(book: &Book) -> Option<String> {
    let pages = ["book", "target/book"]
        .map(|site| book.top().join(site).join("playground.html"));
    let page = pages.into_iter().find(|page| page.is_file())?;
    let mut address = String::from("file:///");
    for byte in page.to_string_lossy().trim_start_matches('/').bytes() {
        match byte {
            b'\\' if cfg!(windows) => address.push('/'),
            _ if byte.is_ascii_alphanumeric() || b"/:.-_".contains(&byte) => {
                address.push(byte.into())
            }
            _ => address += &format!("%{byte:02X}"),
        }
    }
    Some(format!("To step through BFS and DFS on this maze, open\n{address}"))
}

/// Takes the first name that is free, or that holds this input already.
fn save(input: &str) -> io::Result<PathBuf> {
    let mut path = PathBuf::from("failing-input.txt");
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            let written = File::create_new(&path)?.write_all(input.as_bytes());
            written.inspect_err(|_| _ = fs::remove_file(&path))?;
            break;
        } else if fs::read(&path).is_ok_and(|old| old == input.as_bytes()) {
            break;
        }
        path = format!("failing-input-{number}.txt").into();
    }
    Ok(path)
}
