//! The problems. A new one is a module here, and a line in the list.

mod bridges;
mod escape;
mod folder;
mod keys;
mod maze;
mod mud;
mod order;
mod path;
mod rescue;
mod rooms;
mod route;

pub use folder::{Checker, Folder, Ruling};

use crate::verdict::Judge;

pub static PROBLEMS: &[&dyn Judge] = &[
    &maze::TheMaze,
    &rescue::Rescue,
    &path::Path,
    &rooms::Rooms,
    &escape::Escape,
    &keys::Keys,
    &mud::Mud,
    &route::Route,
    &order::Order,
    &bridges::Bridges,
];

pub fn problem(name: &str) -> Option<&'static dyn Judge> {
    PROBLEMS
        .iter()
        .copied()
        .find(|problem| problem.name().eq_ignore_ascii_case(name))
}
