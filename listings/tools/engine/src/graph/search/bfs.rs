//! Chapter 1's breadth-first search.

use super::words::cell;
use super::{Field, Film, Found, Task};
use ch01_breadth_first::{Search, breadth_first};
use figures::Role;
use figures::film::{self, Cue, Queue};
use figures::widget::Listing;

pub struct Layers<'g> {
    task: Task<'g>,
    search: Search,
    parent: Vec<Option<usize>>,
    turn: Vec<Option<usize>>,
}

pub(super) fn run(task: Task) -> Layers {
    let (lists, start) = (task.lists(), task.options.start);
    let search = breadth_first(&lists, start);
    // A vertex is discovered by the first one to be expanded that lists it.
    let mut parent = vec![None; lists.len()];
    for &vertex in &search.order {
        for &next in lists[vertex].iter().filter(|&&next| next != start) {
            parent[next].get_or_insert(vertex);
        }
    }
    let turn = task.places(search.order.iter().copied());
    Layers { task, search, parent, turn }
}

impl Found for Layers<'_> {
    fn head(&self) -> &'static [&'static str] {
        &["distance", "parent", "turn"]
    }

    fn row(&self, vertex: usize) -> Vec<String> {
        let parent = self.task.name_cell(self.parent[vertex]);
        vec![cell(self.search.distance[vertex]), parent, cell(self.turn[vertex])]
    }

    fn conclusion(&self) -> String {
        let order = &self.search.order;
        let left_out = self.task.left_out(order.len());
        format!("BFS expands {}{left_out}.", self.task.names(order))
    }

    fn fields(&self) -> Vec<(&'static str, Field<'_>)> {
        vec![
            ("order", Field::names(self.task, Some(&self.search.order))),
            ("distance", Field::numbers(&self.search.distance)),
            ("parent", Field::parents(self.task, &self.parent)),
        ]
    }

    fn listing(&self) -> Listing {
        Listing::new(
            ch01_breadth_first::SOURCE,
            "body",
            &[
                (Cue::Start, "push_back(start)"),
                (Cue::Take, "pop_front"),
                (Cue::Skip, "is_none"),
                (Cue::Discover, "push_back(next)"),
                (Cue::Done, "pop_front"),
            ],
        )
    }

    fn replay(&self, film: &mut Film) {
        let Search { order, distance } = &self.search;
        let found =
            Vec::from_iter(order.iter().filter_map(|&v| Some((v, distance[v]?))));
        let mut frames =
            film::breadth_first(film.board, &found, None, Queue::Waiting);
        for frame in &mut frames {
            for &vertex in order {
                match frame.picture.role(vertex) {
                    role if role == film.picture.role(vertex) => {}
                    Role::Frontier => film.reveal(vertex, &["distance", "parent"]),
                    _ => film.reveal(vertex, &["turn"]),
                }
                film.picture.set(vertex, frame.picture.role(vertex));
            }
            if frame.cue == Cue::Done {
                film.reveal_the_rest();
                frame.caption =
                    format!("The queue is empty. {}", self.conclusion());
            }
            frame.picture.table.clone_from(&film.picture.table);
        }
        film.frames = frames;
    }
}
