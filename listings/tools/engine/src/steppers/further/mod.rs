//! Part II's steppers, and the queens.

pub(super) mod big_spaces;
pub mod costs;
pub mod keys;
pub mod monsters;
pub mod queens;
mod tiles;

use super::entry::Entry;

pub const ALL: &[Entry] = &[
    monsters::ENTRY,
    keys::ENTRY,
    big_spaces::deepening::ENTRY,
    big_spaces::both_ends::ENTRY,
    costs::ZERO_ONE,
    costs::DIJKSTRA,
    costs::A_STAR,
    tiles::ENTRY,
    queens::ENTRY,
];
