//! One moment of a search, drawn on a board.

use crate::{Board, Panel, State, escape, name};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const RIPPLES: &str = "<path class=\"mud\" d=\"M-16-13q4-5 8 0t8 0t8 0t8 0M-16 13q4-5 8 0t8 0t8 0t8 0\"/>";

/// A wider grid shrinks so much on a phone that it needs larger text.
const WIDE: i32 = 480;

/// Each role has one look through the whole book, set in `figures.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Wall,
    Unseen,
    Frontier,
    Current,
    Expanded,
    Path,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Role::Wall => "wall",
            Role::Unseen => "unseen",
            Role::Frontier => "frontier",
            Role::Current => "current",
            Role::Expanded => "expanded",
            Role::Path => "path",
        }
    }
}

/// A queue, stack or array, drawn as a row of boxes.
#[derive(Clone, Default, PartialEq)]
pub struct Strip {
    pub title: String,
    pub items: Vec<Item>,
}

#[derive(Clone, PartialEq)]
pub struct Item {
    pub role: Role,
    pub above: String,
    pub name: String,
    pub below: String,
}

impl Item {
    pub fn new(role: Role, name: &str) -> Item {
        Item { role, above: String::new(), name: name.into(), below: String::new() }
    }

    pub fn with_below(self, below: impl ToString) -> Item {
        Item { below: below.to_string(), ..self }
    }
}

impl Strip {
    pub(crate) fn html(&self) -> String {
        if self.title.is_empty() {
            return String::new();
        }
        let mut html =
            format!("<div class=\"strip\"><p>{}</p><ol>", escape(&self.title));
        for Item { role, above, name, below } in &self.items {
            let [above, name, below] =
                [above, name, below].map(|text| escape(text));
            html += &format!(
                "\n<li class=\"{}\"><small>{above}</small><b>{name}</b>\
                 <small>{below}</small></li>",
                role.name()
            );
        }
        html + "</ol></div>"
    }
}

#[derive(Clone)]
pub struct Picture<'a, S> {
    pub(crate) board: &'a Board<S>,
    pub(crate) roles: Vec<Role>,
    pub(crate) labels: Vec<String>,
    /// By the ids of the states that each goes from and to.
    pub(crate) arrows: BTreeMap<(usize, usize), Role>,
    pub strip: Strip,
    /// Named figures that a stepper shows as it plays.
    pub counts: Vec<(&'static str, usize)>,
    /// The working that a stepper shows beside the board, under its headings in
    /// the first row. Most pictures have none. Frames share the rows that stay the same.
    pub table: Vec<Rc<Vec<String>>>,
}

impl<'a, S: State> Picture<'a, S> {
    /// A picture in which every state is unseen.
    pub fn new(board: &'a Board<S>) -> Picture<'a, S> {
        Picture {
            board,
            roles: vec![Role::Unseen; board.spots.len()],
            labels: vec![String::new(); board.spots.len()],
            arrows: BTreeMap::new(),
            strip: Strip::default(),
            counts: Vec::new(),
            table: Vec::new(),
        }
    }

    pub fn role(&self, state: S) -> Role {
        self.roles[self.board.id(state)]
    }

    pub fn set(&mut self, state: S, role: Role) {
        self.roles[self.board.id(state)] = role;
    }

    pub fn label(&mut self, state: S, label: impl ToString) {
        self.labels[self.board.id(state)] = label.to_string();
    }

    pub fn arrow(&mut self, from: S, to: S, role: Role) {
        self.arrows.insert((self.board.id(from), self.board.id(to)), role);
    }

    pub(crate) fn remove_arrows_to(&mut self, state: S) {
        let id = self.board.id(state);
        self.arrows.retain(|&(_, to), _| to != id);
    }

    pub fn clear_arrows(&mut self) {
        self.arrows.clear();
    }

    /// Lights up `path`, with arrows from its first state toward its last.
    pub fn path(&mut self, path: &[S]) {
        for &state in path {
            self.set(state, Role::Path);
        }
        for step in path.windows(2) {
            self.arrows.remove(&(self.board.id(step[1]), self.board.id(step[0])));
            self.arrow(step[0], step[1], Role::Path);
        }
    }

    pub fn without_strip(&self) -> Picture<'a, S> {
        Picture { strip: Strip::default(), ..self.clone() }
    }

    pub fn panel(&self, title: &str) -> Panel {
        let html = self.svg() + &self.strip.html();
        let mut roles = BTreeSet::new();
        roles.extend(&self.roles);
        roles.extend(self.board.has_walls.then_some(Role::Wall));
        Panel { title: title.to_string(), html, roles }
    }

    pub fn svg(&self) -> String {
        let board = self.board;
        let ((left, top), (width, height)) = (board.origin, board.size);
        let kind = match board.is_grid {
            true if width > WIDE => "grid wide",
            true => "grid",
            false if board.is_named => "graph named",
            false => "graph",
        };
        let mut svg = format!(
            "<svg class=\"board {kind}\" viewBox=\"{left} {top} {width} {height}\" \
             width=\"{width}\" height=\"{height}\">{}",
            board.backdrop
        );
        for (id, spot) in board.spots.iter().enumerate() {
            let shift = match spot.label {
                (0, 0) => String::new(),
                (x, y) => {
                    let anchor = spot.anchor();
                    format!(" x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\"")
                }
            };
            svg += &format!(
                "\n<g class=\"{}\" transform=\"translate({} {})\">{}<text{shift}>{}</text>",
                self.roles[id].name(),
                spot.x,
                spot.y,
                board.shape(spot),
                escape(&self.labels[id]),
            );
            if !spot.tag.is_empty() {
                svg +=
                    &format!("<text class=\"tag\">{}</text>", name::svg(&spot.tag));
            }
            if spot.is_muddy {
                svg += RIPPLES;
            }
            svg += "</g>";
        }
        for (&(from, to), role) in &self.arrows {
            let (role, data) = (role.name(), board.arrow(from, to));
            svg += &format!("\n<path class=\"arrow {role}\" d=\"{data}\"/>");
        }
        svg + "</svg>"
    }
}
