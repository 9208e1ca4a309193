//! Reads a graph as an exam gives it: `A -> B` or `A B` on each line, and for
//! chapter 21 a weight after that. Every other form is left to `cargo lab graph`.

use ch01_breadth_first::graph::Graph;
use maze::EdgeList;
use maze::read::{Line, Result, lines};

pub struct Lettered {
    /// The letter of each vertex, in alphabetical order.
    pub letters: Vec<char>,
    pub list: EdgeList,
    /// One for each edge, or none at all.
    pub weights: Vec<i64>,
    pub is_directed: bool,
}

impl Lettered {
    /// The vertex that `--from` names, or else the first.
    pub fn start(&self, name: Option<&str>) -> Result<usize> {
        let Some(name) = name else { return Ok(0) };
        let is_it = |letter: &char| letter.to_string().eq_ignore_ascii_case(name);
        let found = self.letters.iter().position(is_it);
        found.ok_or(format!("the graph has no vertex {name:?}"))
    }

    /// The adjacency lists, each in alphabetical order.
    pub fn graph(&self) -> Graph {
        let mut graph = match self.is_directed {
            true => ch16_order::one_way(&self.list),
            false => ch15_graphs::two_way(&self.list),
        };
        graph.iter_mut().for_each(|neighbours| neighbours.sort());
        graph
    }

    pub fn names(&self, vertices: &[usize]) -> String {
        let names = vertices.iter().map(|&vertex| self.letters[vertex].to_string());
        Vec::from_iter(names).join(" ")
    }
}

pub fn plain(text: &str) -> Result<Lettered> {
    read(text, false)
}

pub fn weighted(text: &str) -> Result<Lettered> {
    read(text, true)
}

fn read(text: &str, has_weights: bool) -> Result<Lettered> {
    let (mut letters, mut edges, mut weights) = (vec![], vec![], vec![]);
    let mut is_directed = None;
    for line in lines(text) {
        let refusal = || wrong_form(line, has_weights);
        let letter = |word: &str| {
            word.parse().ok().filter(char::is_ascii_uppercase).ok_or_else(refusal)
        };
        let spaced = line.text.replace("->", " -> ");
        let words = Vec::from_iter(spaced.split_whitespace());
        let (from, to) = match (&words[..], has_weights) {
            ([lone], _) => {
                letters.push(letter(lone)?);
                continue;
            }
            ([from, to] | [from, "->", to], false)
            | ([from, to, _] | [from, "->", to, _], true) => {
                (letter(from)?, letter(to)?)
            }
            _ => return Err(refusal()),
        };
        if has_weights {
            weights.push(weight(line, words[words.len() - 1])?);
        }
        let has_arrow = words[1] == "->";
        if *is_directed.get_or_insert(has_arrow) != has_arrow {
            return Err(line.error("give every edge an arrow, or none".into()));
        }
        letters.extend([from, to]);
        edges.push((from, to));
    }
    if letters.is_empty() {
        return Err("the input is empty".into());
    }
    letters.sort();
    letters.dedup();
    let vertex = |letter| letters.partition_point(|&other| other < letter);
    let edges = edges.into_iter().map(|(a, b)| (vertex(a), vertex(b))).collect();
    let list = EdgeList { vertices: letters.len(), edges };
    Ok(Lettered { letters, list, weights, is_directed: is_directed == Some(true) })
}

fn weight(line: Line, word: &str) -> Result<i64> {
    let fits = |weight: &i64| weight.unsigned_abs() <= 1_000_000_000;
    word.parse().ok().filter(fits).ok_or_else(|| {
        line.error(
            "a weight is a whole number, at most 1,000,000,000 from 0".into(),
        )
    })
}

fn wrong_form(line: Line, has_weights: bool) -> String {
    let weight = if has_weights { " 4" } else { "" };
    line.error(format!(
        "write an edge as `A B{weight}` or `A -> B{weight}`, with one capital letter \
         for each vertex. For a graph in another form, use `cargo lab graph FILE`"
    ))
}
