//! Any input to its stepper or table, by the chapters' own searches:
//!
//! text, search, options -> the chapter's function -> figures -> the widget's JSON
//!
//! The snapshots, mazelab and the page all call this. The page has it as WebAssembly.

pub mod drills;
pub mod graph;
pub mod grids;
#[cfg(feature = "page")]
pub mod page;

#[cfg(feature = "page")]
pub mod steppers;
pub mod trees;
