//! What the book's pages load as WebAssembly: the engine, and the chapters' programs.
//! A program is no part of its chapter's library, so it is included as a file, and
//! this package is never published.

mod run;
#[cfg(target_arch = "wasm32")]
mod wasm;

use engine::page::written;
use serde_json::Value;

/// Answers the calls of Run, and leaves the others to the engine.
pub fn answer(text: &str) -> String {
    let request: Value = serde_json::from_str(text).unwrap_or_default();
    match request["call"].as_str() {
        Some("run") => written(run::answer(&request)),
        Some("file") => written(run::file(&request)),
        _ => engine::page::answer(text),
    }
}
