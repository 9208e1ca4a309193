//! Figures that move. Each is a still figure, for print and for pages without
//! scripts, followed by the JSON that `book/web` plays.

mod listing;
mod quiz;
mod stepper;
mod track;

pub use listing::Listing;
pub use quiz::{queue_quiz, stack_quiz};
pub use stepper::{Stepper, data_in, in_page, playground};
pub use track::Track;
