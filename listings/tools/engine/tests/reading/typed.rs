//! Graphs typed as students of many courses would, each with the graph that was meant.
//! They are model-written and model-labelled, with no look at our forms.

use engine::graph::NamedGraph;
use engine::graph::read::{Choices, graph, weight};
use serde::Deserialize;

#[derive(Deserialize)]
struct Typed {
    id: String,
    text: String,
    /// `None` if the student would expect to choose.
    directed: Option<bool>,
    vertices: Vec<String>,
    /// Two names, and perhaps a weight.
    edges: Vec<Vec<String>>,
}

impl Typed {
    fn is(&self, read: &NamedGraph) -> bool {
        let index = |name: &String| read.find(name);
        let key = |a, b, weight| {
            if read.is_directed || a <= b { (a, b, weight) } else { (b, a, weight) }
        };
        let mut meant = Vec::from_iter(self.edges.iter().map(|edge| {
            key(
                index(&edge[0]),
                index(&edge[1]),
                edge.get(2).map(|it| weight(it).unwrap()),
            )
        }));
        let mut found = Vec::from_iter(read.list.edges.iter().enumerate().map(
            |(at, &(a, b))| {
                key(Some(a), Some(b), read.weights.as_ref().map(|all| all[at]))
            },
        ));
        meant.sort();
        found.sort();
        self.directed.is_none_or(|it| it == read.is_directed)
            && self.vertices.len() == read.list.vertices
            && self.vertices.iter().all(|name| index(name).is_some())
            && meant == found
    }
}

#[test]
fn most_are_read_unasked_and_only_what_the_text_leaves_unsaid_is_missed() {
    let all: Vec<Typed> =
        serde_json::from_str(include_str!("files/typed.json")).unwrap();
    let (mut right, mut wrong) = (0, Vec::new());
    for typed in &all {
        match graph(&typed.text, &Choices::default()) {
            Ok(read) if typed.is(&read) => right += 1,
            Ok(_) => wrong.push(&typed.id),
            Err(_) => {}
        }
    }
    // A matrix with no labels that was to count from 0, and edges with no sign of a direction.
    assert_eq!(wrong, ["b38", "d44"]);
    assert!(right >= 209, "{right} of {}", all.len());
}
