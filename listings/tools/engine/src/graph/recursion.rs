//! Chapter 2's recursive DFS, as a stepper shows its code.

use figures::replay::Event;
use figures::widget::Listing;

pub fn listing() -> Listing {
    let lines = [
        (Event::Start, "Some(depth)"),
        (Event::Take, "visit(graph, next"),
        (Event::Skip, "is_none"),
        (Event::Backtrack, "Returning"),
        (Event::Done, "Returning"),
    ];
    Listing::new(ch02_depth_first::SOURCE, "visit", &lines)
}
