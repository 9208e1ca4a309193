//! The questions that the reader may ask, and their answers.

use serde::{Deserialize, Serialize};
use std::fmt;

/// `None` leaves the matter to the text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The name of the one form to try.
    pub form: Option<String>,
    pub directed: Option<bool>,
    /// Whether the first line is a size or a heading, and so no part of the graph.
    pub header: Option<bool>,
    /// Whether `A B` and `B A` are one undirected edge.
    pub merge: Option<bool>,
    /// Whether a row lists the neighbours of one vertex, or is an edge.
    pub lists: Option<bool>,
    /// The heading of a table's column of weights.
    pub weights: Option<String>,
    /// Whether to leave out all that follows the two ends of an edge.
    pub no_weights: bool,
    /// The only kind of graph that the search takes. It settles what the text only hints.
    #[serde(skip)]
    pub needs_directed: Option<bool>,
}

impl Choices {
    /// The options of `cargo lab graph` that make these choices, each after a space.
    pub fn flags(&self) -> String {
        let either = |choice: Option<bool>, yes: &str, no: &str| {
            choice.map(|is_yes| format!(" --{}", if is_yes { yes } else { no }))
        };
        let flags = [
            self.form.as_ref().map(|form| format!(" --form {form}")),
            either(self.directed, "directed", "undirected"),
            either(self.header, "header", "no-header"),
            either(self.merge, "merge", "no-merge"),
            either(self.lists, "lists", "no-lists"),
            self.weights.as_ref().map(|column| format!(" --weights {column}")),
            self.no_weights.then(|| " --no-weights".into()),
        ];
        flags.into_iter().flatten().collect()
    }

    /// Those that `earlier` had not made.
    fn since(&self, earlier: &Choices) -> Choices {
        Choices {
            form: self.form.clone().filter(|_| earlier.form.is_none()),
            directed: self.directed.filter(|_| earlier.directed.is_none()),
            header: self.header.filter(|_| earlier.header.is_none()),
            merge: self.merge.filter(|_| earlier.merge.is_none()),
            lists: self.lists.filter(|_| earlier.lists.is_none()),
            weights: self.weights.clone().filter(|_| earlier.weights.is_none()),
            no_weights: self.no_weights && !earlier.no_weights,
            ..Choices::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Refusal {
    pub message: String,
    /// Empty unless the message is a question.
    pub options: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Answer {
    pub label: String,
    /// The first lists of neighbours of the graph that this answer gives.
    pub lists: Vec<String>,
    /// What gives this answer to `cargo lab graph`.
    pub flags: String,
    /// The choices so far, with this one.
    pub choices: Choices,
}

impl Answer {
    pub fn new(
        label: String,
        lists: Vec<String>,
        choices: Choices,
        earlier: &Choices,
    ) -> Answer {
        let flags = choices.since(earlier).flags().trim_start().into();
        Answer { label, lists, flags, choices }
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Refusal {
        Refusal { message, options: Vec::new() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        for Answer { label, lists, flags, .. } in &self.options {
            write!(f, "\n\n  {label}: add {flags}")?;
            lists.iter().try_for_each(|list| write!(f, "\n    {list}"))?;
        }
        Ok(())
    }
}

impl std::error::Error for Refusal {}
