//! Notes for `cargo lab`, which reads them in `tools/runner/src/harness/notes.rs`.
//! It runs the tests, and then the failing case alone, to see what that one prints.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::{env, panic, process, thread};

thread_local! {
    /// How many lists of cases this test has begun.
    static LISTS: Cell<usize> = const { Cell::new(0) };
}

/// The notes on one list of cases.
pub struct Lab {
    folder: PathBuf,
    /// The test's name, and which of its lists this is.
    list: String,
    /// Kept up to date, as a stack overflow leaves no time for last words.
    running: File,
    nothing_failed_before: bool,
}

impl Lab {
    /// `None` under plain `cargo test`.
    pub fn open() -> Option<Lab> {
        let folder = PathBuf::from(env::var_os("LAB_NOTES")?);
        let number = LISTS.replace(LISTS.get() + 1);
        Some(Lab {
            list: format!("{} {number}", thread::current().name()?),
            running: File::create(folder.join("running")).ok()?,
            nothing_failed_before: !folder.join("cause").exists(),
            folder,
        })
    }

    pub fn begin(&self, index: usize) {
        let (mut file, place) = (&self.running, format!("{} {index}", self.list));
        let _ = file.rewind().and_then(|()| file.write_all(place.as_bytes()));
    }

    pub fn passed(&self) {
        let _ = self.running.set_len(0);
        if self.nothing_failed_before {
            // A panic that was caught is no failure.
            let _ = fs::remove_file(self.folder.join("cause"));
        }
    }

    pub fn failed(&self, index: usize, wrong_answer: Option<&str>) {
        let _ = self.running.set_len(0);
        if self.nothing_failed_before {
            self.note("failed", &format!("{} {index}", self.list));
            if let Some(text) = wrong_answer {
                self.note("cause", &format!("support\n{text}"));
            }
        }
    }

    /// The case to run again, if it is in this list.
    pub fn wanted(&self, place: &str) -> Option<usize> {
        place.strip_prefix(&self.list)?.strip_prefix(' ')?.parse().ok()
    }

    /// Runs one case, and ends before the test harness can print any more.
    pub fn replay(&self, input: &str, case: impl FnOnce()) -> ! {
        self.note("input", input);
        panic::set_hook(Box::new(|_| {}));
        println!("[the case begins]");
        eprintln!("[the case begins]");
        let _ = panic::catch_unwind(panic::AssertUnwindSafe(case));
        process::exit(0)
    }

    fn note(&self, name: &str, text: &str) {
        let _ = fs::write(self.folder.join(name), text);
    }
}
