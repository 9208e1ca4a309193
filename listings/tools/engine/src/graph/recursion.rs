//! Chapter 2's recursive DFS, as a stepper shows its code.

use figures::film::Cue;
use figures::widget::Listing;

pub fn listing() -> Listing {
    let lines = [
        (Cue::Start, "Some(depth)"),
        (Cue::Take, "visit(graph, next"),
        (Cue::Skip, "is_none"),
        (Cue::Backtrack, "Returning"),
        (Cue::Done, "Returning"),
    ];
    Listing::new(ch02_depth_first::SOURCE, "visit", &lines)
}
