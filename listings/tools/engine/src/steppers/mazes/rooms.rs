//! Chapter 6: a scan, and a flood fill for each room.

use super::{Entry, check_size};
use ch06_flood_fill::{Rooms, find_rooms};
use figures::film::{Cue, Frame};
use figures::widget::{Listing, Stepper, Track};
use figures::{Board, Item, Picture, Role};
use maze::{Cell, Maze, read};

/// In the sample, this frame is part of the way through room 2.
const STILL: usize = 31;

pub(super) const ENTRY: Entry = Entry {
    id: "flood-fill-stepper",
    sample: mazes::ROOMS,
    help: "The number of rows and of columns, then the rows: # is wall and . is \
           floor. At most 12 a side.",
    make,
};

/// The scan and its fills, read off the order in which cells left the stack.
fn frames<'a>(board: &'a Board<Cell>, maze: &Maze) -> Vec<Frame<'a, Cell>> {
    let Rooms { count, paint, order } = find_rooms(maze);
    let mut picture = Picture::new(board);
    picture.strip.title = "Stack, top last".into();
    let mut frames = Vec::new();
    let mut shoot = |picture: &Picture<'a, Cell>, cue, caption| {
        let is_stop = cue == Cue::Start;
        frames.push(Frame { is_stop, ..Frame::new(picture, cue, caption) });
    };
    let room = |cell| paint[cell].expect("the scan paints all floor");
    let push = |picture: &mut Picture<Cell>, cell| {
        picture.set(cell, Role::Frontier);
        picture.label(cell, room(cell));
        picture.strip.items.push(Item::new(Role::Frontier, board.name(cell)));
    };

    for cell in order {
        if picture.role(cell) == Role::Unseen {
            push(&mut picture, cell);
            let room = room(cell);
            let caption = format!(
                "The scan finds {cell} with no paint. That is room {room}."
            );
            shoot(&picture, Cue::Start, caption);
        }
        let top = picture.strip.items.pop();
        assert!(top.is_some_and(|top| top.name == board.name(cell)), "not on top");
        picture.set(cell, Role::Current);
        shoot(&picture, Cue::Take, format!("{cell} is taken off the top."));
        for &next in board.neighbours(cell) {
            if picture.role(next) == Role::Unseen {
                push(&mut picture, next);
                let caption =
                    format!("{next} has no paint. It is painted, and pushed.");
                shoot(&picture, Cue::Discover, caption);
            }
        }
        picture.set(cell, Role::Expanded);
    }
    let rooms = match count {
        0 => "no floor, so there are 0 rooms".into(),
        1 => "1 room".into(),
        _ => format!("{count} rooms"),
    };
    shoot(&picture, Cue::Done, format!("The scan is over. It found {rooms}."));
    frames
}

fn make(input: &str) -> Result<Stepper, String> {
    let maze = read::rooms(input)?;
    check_size(&maze, (12, 12), "ch06-flood-fill")?;
    let board = Board::maze(&maze);
    let frames = frames(&board, &maze);
    let listing = Listing::new(
        ch06_flood_fill::SOURCE,
        "body",
        &[
            (Cue::Start, "count += 1"),
            (Cue::Take, "stack.pop"),
            (Cue::Discover, "stack.push"),
            (Cue::Done, "for first"),
        ],
    );
    Ok(Stepper {
        name: "Counting rooms".into(),
        jump: "Next room",
        still: vec![frames[STILL.min(frames.len() - 1)].picture.panel("")],
        tracks: vec![Track::new("", &frames, &listing)],
    })
}
