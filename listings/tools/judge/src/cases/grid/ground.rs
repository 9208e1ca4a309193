//! Models of programs that walk on a grid.

pub use hotspots::ground::{Ground, Place, STRAIGHT, Wrap, place};

use crate::cases::Model;
use crate::cases::answer::Answer;

/// A model of a program that walks on a grid.
pub trait OnGround: Model {
    fn ground(&self) -> &Ground;
    fn ground_mut(&mut self) -> &mut Ground;
}

/// By itself, it is a model of a program that counts rooms.
impl Model for Ground {
    fn is_knowable(&self) -> bool {
        self.is_knowable
    }

    fn could_print(&self, answer: &Answer) -> bool {
        answer.is(self.rooms())
    }
}

impl OnGround for Ground {
    fn ground(&self) -> &Ground {
        self
    }

    fn ground_mut(&mut self) -> &mut Ground {
        self
    }
}
