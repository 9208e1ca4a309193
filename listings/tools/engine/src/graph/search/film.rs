//! Collects the frames of a replay, and fills in the table as it goes.

use super::{Found, Task};
use figures::film::{Cue, Frame};
use figures::{Board, Item, Picture, Role};
use std::rc::Rc;

pub const CALLS: &str = "Call stack, top last";

pub struct Film<'a> {
    pub board: &'a Board<usize>,
    pub picture: Picture<'a, usize>,
    pub frames: Vec<Frame<'a, usize>>,
    head: &'static [&'static str],
    /// The table as it will end, without its headings and names.
    answers: Vec<Vec<String>>,
}

impl<'a> Film<'a> {
    pub(super) fn new(
        board: &'a Board<usize>,
        task: Task,
        found: &dyn Found,
    ) -> Film<'a> {
        let head = found.head();
        let mut picture = Picture::new(board);
        picture.table.push(super::report::headings(found).into());
        for vertex in task.vertices() {
            let mut row = vec![String::new(); head.len() + 1];
            row[0] = task.name(vertex).into();
            picture.table.push(row.into());
        }
        let answers = task.vertices().map(|vertex| found.row(vertex)).collect();
        Film { board, picture, frames: Vec::new(), head, answers }
    }

    fn column(&self, heading: &str) -> usize {
        self.head.iter().position(|&known| known == heading).expect("a heading")
    }

    /// Writes what a cell holds for the moment.
    pub fn write(&mut self, vertex: usize, heading: &str, text: impl ToString) {
        let column = self.column(heading);
        Rc::make_mut(&mut self.picture.table[vertex + 1])[column + 1] =
            text.to_string();
    }

    /// Writes what these cells hold in the end.
    pub fn reveal(&mut self, vertex: usize, headings: &[&str]) {
        for heading in headings {
            let answer = self.answers[vertex][self.column(heading)].clone();
            self.write(vertex, heading, answer);
        }
    }

    /// Fills every cell that is still empty.
    pub fn reveal_the_rest(&mut self) {
        for (row, answers) in self.picture.table[1..].iter_mut().zip(&self.answers)
        {
            for (cell, answer) in Rc::make_mut(row)[1..].iter_mut().zip(answers) {
                if cell.is_empty() {
                    cell.clone_from(answer);
                }
            }
        }
    }

    pub fn strip(
        &mut self,
        title: &str,
        vertices: impl IntoIterator<Item = usize>,
    ) {
        let item = |v| Item::new(self.picture.role(v), self.board.name(v));
        self.picture.strip.items = vertices.into_iter().map(item).collect();
        self.picture.strip.title = title.into();
    }

    /// The queue holds those of `order` that are on the frontier.
    pub fn queue(&mut self, order: &[usize]) {
        let mut waiting = order.to_vec();
        waiting.retain(|&vertex| self.picture.role(vertex) == Role::Frontier);
        self.strip("Queue, front first", waiting);
    }

    /// Colours the vertices whose calls are waiting, and the one that is running.
    pub fn calls(&mut self, stack: &[usize]) {
        for (below, &vertex) in stack.iter().rev().enumerate() {
            let role = if below == 0 { Role::Current } else { Role::Frontier };
            self.picture.set(vertex, role);
        }
        self.strip(CALLS, stack.iter().copied());
    }

    pub fn light_cycle(&mut self, cycle: &[usize]) {
        for (place, &vertex) in cycle.iter().enumerate() {
            self.picture.set(vertex, Role::Path);
            // A loop has no length for an arrow to lie along.
            if cycle.len() > 1 {
                self.picture.arrow(
                    vertex,
                    cycle[(place + 1) % cycle.len()],
                    Role::Path,
                );
            }
        }
    }

    pub fn shoot(&mut self, cue: Cue, caption: String) {
        self.frames.push(Frame::new(&self.picture, cue, caption));
    }

    /// A frame at which the stepper's jump ends.
    pub fn stop(&mut self, cue: Cue, caption: String) {
        let frame = Frame::new(&self.picture, cue, caption);
        self.frames.push(Frame { is_stop: true, ..frame });
    }

    /// The last frame, in which the table is whole.
    pub fn end(&mut self, cue: Cue, caption: String) {
        self.reveal_the_rest();
        self.shoot(cue, caption);
    }
}
