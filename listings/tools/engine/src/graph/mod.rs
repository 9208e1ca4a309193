//! Graphs as people have them: reading, searching and drawing one.

pub(crate) mod key;
pub mod layout;
mod named;
pub mod read;
pub(crate) mod recursion;
pub mod search;
#[cfg(not(target_arch = "wasm32"))]
pub mod slide;

pub use named::{NamedGraph, Weight};
