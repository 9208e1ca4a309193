//! One blank in a question. Whatever its form, an answer is a list of numbers.

use super::faults::Fault;
use super::typed;
use crate::graph::NamedGraph;
use figures::replay::Frame;

/// In a table, the number of a vertex that has none.
pub(super) const NONE: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Vertices, in order.
    Sequence,
    /// Vertices in order round it, if there is one.
    Cycle,
    /// A number for each vertex.
    Table,
    /// Vertices, sorted.
    Vertices,
    /// What `edge` gives for each, sorted.
    Edges,
    /// For each vertex, the first vertex of its group.
    Groups,
}

impl Form {
    /// Records a group, in the form `Groups`.
    pub(super) fn group(groups: &mut [usize], members: &[usize]) {
        let first = members.iter().fold(NONE, |first, &it| first.min(it));
        members.iter().for_each(|&member| groups[member] = first);
    }
}

type Shows = Box<dyn Fn(&Frame<usize>, usize) -> bool>;
type Judge = Box<dyn Fn(&[usize]) -> Vec<Fault>>;

pub struct Field {
    pub label: String,
    /// How to write the answer.
    pub hint: &'static str,
    pub(super) form: Form,
    pub(super) key: Vec<usize>,
    /// Whether a frame shows this vertex's or edge's part in the answer.
    pub(super) shows: Shows,
    /// Where the key is not the only right answer, this finds the faults instead.
    pub(super) judge: Option<Judge>,
}

/// An edge as one number.
pub(super) fn edge(graph: &NamedGraph, from: usize, to: usize) -> usize {
    let is_turned = !graph.is_directed && from > to;
    let (from, to) = if is_turned { (to, from) } else { (from, to) };
    from * graph.list.vertices + to
}

pub(super) fn names(graph: &NamedGraph, vertices: &[usize]) -> String {
    Vec::from_iter(vertices.iter().map(|&v| graph.name(v).into_owned())).join(", ")
}

impl Field {
    /// A vertex's part comes when its cell under `heading` is filled.
    pub(super) fn new(
        label: &str,
        form: Form,
        key: Vec<usize>,
        heading: &'static str,
    ) -> Field {
        let hint = match form {
            Form::Sequence => "Names in order, such as X, Y, Z",
            Form::Cycle => "Names in order round it, such as X, Y, Z, or else none",
            Form::Table => "A number for each, such as X=4, Y=7",
            Form::Vertices => "Names in any order, such as X, Y, or else none",
            Form::Edges => "Edges in any order, such as X-Y, Y-Z, or else none",
            Form::Groups => "Each in brackets, such as (X, Y), (Z)",
        };
        let shows = Box::new(move |frame: &Frame<usize>, vertex: usize| {
            let table = &frame.picture.table;
            let column = table[0].iter().position(|known| known == heading);
            column.is_some_and(|column| !table[vertex + 1][column].is_empty())
        });
        Field { label: label.into(), hint, form, key, shows, judge: None }
    }

    pub(super) fn accepts(&self, given: &[usize]) -> bool {
        self.judge
            .as_ref()
            .map_or(given == self.key, |judge| judge(given).is_empty())
    }

    pub(super) fn read(
        &self,
        graph: &NamedGraph,
        text: &str,
    ) -> Result<Vec<usize>, String> {
        if text.trim().is_empty() {
            return Err(format!("this is blank. {}.", self.hint));
        }
        let mut items = match self.form {
            Form::Sequence | Form::Cycle => return typed::vertices(graph, text),
            Form::Table => return typed::table(graph, text),
            Form::Groups => return typed::groups(graph, text),
            Form::Vertices => typed::vertices(graph, text)?,
            Form::Edges => typed::edges(graph, text)?,
        };
        items.sort_unstable();
        items.dedup();
        Ok(items)
    }

    pub(super) fn item(&self, graph: &NamedGraph, item: usize) -> String {
        let count = graph.list.vertices;
        match self.form {
            Form::Table if item == NONE => "none".into(),
            Form::Table => item.to_string(),
            Form::Edges => {
                let link = if graph.is_directed { "→" } else { "–" };
                format!(
                    "{}{link}{}",
                    graph.name(item / count),
                    graph.name(item % count)
                )
            }
            _ => graph.name(item).into(),
        }
    }

    /// The key, as a reader would write it.
    pub(super) fn written(&self, graph: &NamedGraph) -> String {
        let mut items = Vec::new();
        for (place, &item) in self.key.iter().enumerate() {
            let item = self.item(graph, item);
            items.push(match self.form {
                Form::Groups if self.key[place] != place => continue,
                Form::Groups => {
                    let members =
                        (0..self.key.len()).filter(|&v| self.key[v] == place);
                    format!("({})", names(graph, &Vec::from_iter(members)))
                }
                Form::Table => format!("{}={item}", graph.name(place)),
                _ => item,
            });
        }
        if items.is_empty() { "none".into() } else { items.join(", ") }
    }
}
