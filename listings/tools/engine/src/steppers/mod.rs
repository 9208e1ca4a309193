//! The chapters' steppers, each for any input of its own problem.

mod entry;
pub mod further;
pub mod graphs;
pub mod mazes;
pub mod trees;

pub use entry::Entry;

use figures::widget::Stepper;
use serde_json::json;

pub fn all() -> impl Iterator<Item = &'static Entry> {
    [mazes::ALL, further::ALL, graphs::ALL, trees::ALL].into_iter().flatten()
}

fn entry(id: &str) -> Result<&'static Entry, String> {
    all().find(|entry| entry.id == id).ok_or(format!("there is no stepper {id:?}"))
}

pub fn make(id: &str, input: &str) -> Result<Stepper, String> {
    (entry(id)?.make)(input)
}

/// How a stepper on a graph reads its input, for the reader to check.
pub fn reading(id: &str, input: &str) -> Option<String> {
    let graph = graphs::graph(id, input)
        .or_else(|| further::big_spaces::graph(id, input))?;
    Some(format!("{}\n{}", graph.summary(), graph.first_lists().join("\n")))
}

/// The sample's stepper, as its chapter includes it. `alternative` describes its still.
pub fn in_page(id: &str, alternative: &str) -> String {
    let Entry { sample, help, make, .. } = entry(id).expect("it is listed");
    let input = json!({ "id": id, "text": sample, "help": help });
    make(sample).expect("the sample is valid").in_page(alternative, &input)
}
