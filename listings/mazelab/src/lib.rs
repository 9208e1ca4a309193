//! The classroom tool of Finding the Way. The package `lab` holds its command line,
//! and the commands `check`, `list`, `hint` and `judge`.

pub mod generate;
pub mod grade;
pub mod graph;
pub mod solve;
mod table;
pub mod worksheet;

use lab::{judge, output};
