//! Gives a program its input, and collects what it prints.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, PipeWriter, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;
#[cfg(not(target_os = "linux"))]
use tempfile::tempfile as nameless_file;

/// Standard error may be used freely. This much of each end of it is kept.
const KEPT_ERRORS: usize = 64 * 1024;
/// Only a process that we failed to kill keeps a pipe open for this long.
const LAST_WORDS: Duration = Duration::from_secs(10);

pub trait Output {
    fn is_flooded(&self) -> bool;

    /// Standard output and standard error.
    fn finish(&self) -> io::Result<(String, String)>;

    /// Waits for `time`, or for less if the program seems to be ending.
    fn pause(&self, time: Duration);
}

/// A thread for each pipe, since the program may block on any of them.
pub struct Pipes {
    stdout: Bytes,
    stderr: Bytes,
    most: usize,
    /// Carries nothing, and disconnects when both pipes have closed.
    open: Receiver<()>,
    nap: Cell<Duration>,
}

impl Pipes {
    pub fn attach(
        command: &mut Command,
        input: &str,
        most: usize,
    ) -> io::Result<Pipes> {
        let mut stdin = nameless_file()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (reading, open) = mpsc::channel();
        let keep_start = move |bytes: &mut Vec<u8>| bytes.truncate(most + 1);
        let (printed, stdout) = collect(keep_start, reading.clone())?;
        let (errors, stderr) = collect(keep_ends, reading)?;
        command.stdin(stdin).stdout(printed).stderr(errors);
        let nap = Cell::new(Duration::from_micros(50));
        Ok(Pipes { stdout, stderr, most, open, nap })
    }
}

impl Output for Pipes {
    fn finish(&self) -> io::Result<(String, String)> {
        let _ = self.open.recv_timeout(LAST_WORDS);
        Ok((text(&lock(&self.stdout)), text(&lock(&self.stderr))))
    }

    fn is_flooded(&self) -> bool {
        lock(&self.stdout).len() > self.most
    }

    fn pause(&self, time: Duration) {
        if self.open.recv_timeout(time) == Err(RecvTimeoutError::Disconnected) {
            let nap = self.nap.get().min(time);
            thread::sleep(nap);
            self.nap.set(self.nap.get().max(nap * 2));
        }
    }
}

type Bytes = Arc<Mutex<Vec<u8>>>;

/// Returns the end of the pipe for the program, and what has come out of the other.
fn collect(
    trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    reading: Sender<()>,
) -> io::Result<(PipeWriter, Bytes)> {
    let ((mut pipe, end), bytes) = (io::pipe()?, Bytes::default());
    let shared = bytes.clone();
    thread::Builder::new().spawn(move || {
        let mut chunk = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            let mut bytes = lock(&shared);
            bytes.extend_from_slice(&chunk[..count]);
            trim(&mut bytes);
        }
        drop(reading);
    })?;
    Ok((end, bytes))
}

fn lock(bytes: &Bytes) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().expect("a pipe's reader panicked")
}

fn keep_ends(bytes: &mut Vec<u8>) {
    if bytes.len() > 3 * KEPT_ERRORS {
        bytes.splice(KEPT_ERRORS..bytes.len() - KEPT_ERRORS, *b"\n[...]\n");
    }
}

/// For a compiler, whose helpers live on and would keep a pipe from closing.
pub struct Files {
    files: [File; 2],
    most: u64,
}

impl Files {
    pub fn attach(command: &mut Command, most: u64) -> io::Result<Files> {
        let (stdout, stderr) = (nameless_file()?, nameless_file()?);
        command.stdin(Stdio::null());
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        Ok(Files { files: [stdout, stderr], most })
    }
}

impl Output for Files {
    fn finish(&self) -> io::Result<(String, String)> {
        let [stdout, stderr] = self.files.each_ref().map(|mut file| {
            let mut bytes = Vec::new();
            file.rewind()?;
            file.take(self.most).read_to_end(&mut bytes)?;
            io::Result::Ok(text(&bytes))
        });
        Ok((stdout?, stderr?))
    }

    fn is_flooded(&self) -> bool {
        self.files
            .iter()
            .flat_map(File::metadata)
            .any(|file| file.len() > self.most)
    }

    /// A file gives no sign of the end, and a core is idle until we notice it.
    fn pause(&self, time: Duration) {
        thread::sleep(time.min(Duration::from_millis(2)));
    }
}

/// A confined program may open this kind again, as `/dev/stdin`.
#[cfg(target_os = "linux")]
fn nameless_file() -> io::Result<File> {
    // SAFETY: the name ends with a zero, and nothing else owns the descriptor.
    match unsafe { libc::memfd_create(c"run".as_ptr(), libc::MFD_CLOEXEC) } {
        -1 => Err(io::Error::last_os_error()),
        file => Ok(unsafe { std::os::fd::FromRawFd::from_raw_fd(file) }),
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
