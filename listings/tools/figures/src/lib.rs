//! Turns a finished search into the book's figures. It does no searching itself.

mod board;
pub mod chart;
pub mod edges;
pub mod film;
mod html;
mod look;
pub mod name;
mod overview;
mod picture;
pub mod replay;
pub mod web;
pub mod widget;

pub use board::{Board, Link, SEVEN_LETTER_PLACES};
pub use edges::Edges;
pub use html::{Panel, Role, escape, figure};
pub use overview::{overview, slide};
pub use picture::{Item, Picture, Strip};
pub use replay::State;
