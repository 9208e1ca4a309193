//! The mistakes that the judge knows. Each is one function, which gives its advice and
//! the forms that it takes in real programs. The files for grids follow chapter 9.

pub mod ends;
pub mod graphs;
pub mod levels;
pub mod looping;
pub mod moves;
pub mod printing;
pub mod tables;

use crate::cases::grid::Trip;
use crate::cases::grid::search::Search;
use crate::explaining::guess::Catalogue;

/// A mistake's name, which is the heading of its exhibit in the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub id: &'static str,
    /// Such as `ch09-bugs`.
    pub page: &'static str,
}

impl Name {
    pub fn chapter(&self) -> &'static str {
        self.page[2..4].trim_start_matches('0')
    }
}

#[derive(Clone, PartialEq)]
pub struct Mistake {
    /// One with no exhibit has no name, and gives only its advice.
    pub name: Option<Name>,
    pub advice: String,
}

impl Mistake {
    pub fn named(page: &'static str, id: &'static str, advice: &str) -> Mistake {
        Mistake { name: Some(Name { id, page }), advice: advice.into() }
    }

    fn in_gallery(id: &'static str, advice: &str) -> Mistake {
        Mistake::named("ch09-bugs", id, advice)
    }

    pub fn unnamed(advice: &str) -> Mistake {
        Mistake { name: None, advice: advice.into() }
    }
}

/// What any search from a start to a goal can get wrong.
pub fn of_a_search(sample: &Trip) -> Catalogue<Search> {
    vec![
        ends::fixed_ends(sample),
        ends::zero_based(),
        ends::swapped(),
        // With neither down nor up, it answers as one with shared rows does.
        moves::missing_direction(|lost| lost != 0b0101),
        moves::diagonal_moves(),
        moves::steps_add_up(),
        moves::search_out_of_bounds(),
        moves::search_wraps(),
        moves::tight_bounds(),
        moves::ignores_walls(),
        tables::search_shares_rows(),
        looping::not_shortest(),
        looping::counts_pops(),
        printing::unreachable(),
        printing::counts_cells(),
    ]
}
