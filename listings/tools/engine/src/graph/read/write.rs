//! Writes a graph as text that reads the same.

use super::{Choices, graph};
use crate::graph::NamedGraph;

impl NamedGraph {
    /// An edge a line, and then the lone vertices. Reading it raises no question.
    pub fn to_text(&self) -> String {
        let is_bare = |name: &str| name.chars().all(super::scan::is_letter);
        let usual =
            self.written(if self.is_directed { " -> " } else { " " }, is_bare);
        if graph(&usual, &Choices::default()).is_ok_and(|read| read == *self) {
            return usual;
        }
        // No line like this can be taken for a size, a title or another form.
        self.written(if self.is_directed { " -> " } else { " -- " }, |_| false)
    }

    fn written(&self, link: &str, is_bare: fn(&str) -> bool) -> String {
        let name = |vertex| match self.name(vertex) {
            name if is_bare(&name) => name,
            name => format!("\"{}\"", name.replace('"', "\"\"")).into(),
        };
        let mut text = String::new();
        let mut is_lone = vec![true; self.list.vertices];
        for (index, &(a, b)) in self.list.edges.iter().enumerate() {
            let weight =
                self.weights.as_ref().map(|all| format!(" {}", all[index]));
            text += &format!(
                "{}{link}{}{}\n",
                name(a),
                name(b),
                weight.unwrap_or_default()
            );
            (is_lone[a], is_lone[b]) = (false, false);
        }
        for vertex in (0..is_lone.len()).filter(|&vertex| is_lone[vertex]) {
            text += &format!("{}\n", name(vertex));
        }
        text
    }
}
