//! Every moment of a search as a picture and a sentence.

mod breadth_first;
mod camera;
mod cheapest_first;
mod depth_first;
mod frame;

pub use breadth_first::Queue;
pub use camera::{Column, Film, Known, headings};
pub use depth_first::Stack;
pub use frame::{Cue, Frame, after_turn, by_turn};
