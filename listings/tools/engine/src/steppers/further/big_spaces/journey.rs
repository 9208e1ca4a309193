//! A small graph with a start and a goal.

use crate::graph::read::Choices;
use crate::graph::{NamedGraph, layout};
use crate::steppers::graphs::drawn::read_unasked;
use ch01_breadth_first::graph::from_edges;
use figures::Board;
use maze::read::{all_lines, lines};

const MOST_VERTICES: usize = 12;
const MOST_EDGES: usize = 24;

pub struct Journey {
    pub graph: NamedGraph,
    pub start: usize,
    pub goal: usize,
}

impl Journey {
    /// A line such as `from A to F`, and then the edges.
    pub fn read(text: &str) -> Result<Journey, String> {
        let first = lines(text).next().ok_or("the input is empty")?;
        let words = first.text.trim_start_matches('\u{feff}').split_whitespace();
        let ends = match Vec::from_iter(words)[..] {
            [from, start, to, goal]
                if from.eq_ignore_ascii_case("from")
                    && to.eq_ignore_ascii_case("to") =>
            {
                [start, goal]
            }
            _ => {
                let cause = "begin with the start and the goal, as in: from A to F";
                return Err(first.error(cause.into()));
            }
        };
        // An empty line takes its place, so that the others keep their numbers.
        let rest = all_lines(text)
            .map(|line| if line.number == first.number { "" } else { line.text });
        let choices = Choices {
            header: Some(false),
            merge: Some(true),
            ..Choices::default()
        };
        let graph = read_unasked(&Vec::from_iter(rest).join("\n"), &choices)?;
        graph.check_order()?;

        let (vertices, edges) = (graph.list.vertices, graph.list.edges.len());
        if vertices > MOST_VERTICES || edges > MOST_EDGES {
            return Err(format!(
                "the stepper has room for {MOST_VERTICES} vertices and {MOST_EDGES} \
                 edges, and this graph has {vertices} and {edges}"
            ));
        }
        if graph.weights.is_some() {
            return Err("this search counts steps, so leave out the weights".into());
        }
        let [start, goal] = ends.map(|name| {
            let cause = format!("there is no vertex {name} in the graph");
            graph.find(name).ok_or(first.error(cause))
        });
        Ok(Journey { start: start?, goal: goal?, graph })
    }

    /// The graph of `sample` keeps the `places` that the book gives it.
    pub fn board(&self, sample: &str, places: &[(i32, i32)]) -> Board<usize> {
        let list = &self.graph.list;
        if Journey::read(sample).is_ok_and(|sample| sample.graph == self.graph) {
            Board::letters(&from_edges(list.vertices, &list.edges), places)
        } else {
            layout::board(&self.graph, None, Some(self.start))
        }
    }
}
