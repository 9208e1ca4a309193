//! The chapters' steppers, each for any input of its own problem.

pub mod further;
pub mod graphs;
pub mod mazes;
pub mod trees;

use figures::widget::Stepper;
use maze::Maze;
use serde_json::json;

pub struct Entry {
    /// The id of its figure in the book.
    pub id: &'static str,
    pub sample: &'static str,
    /// Tells the reader what to type, and how large it may be.
    pub help: &'static str,
    /// An error is a message for the reader.
    pub make: fn(&str) -> Result<Stepper, String>,
}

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

fn check_size(
    maze: &Maze,
    (rows, cols): (usize, usize),
    program: &str,
) -> Result<(), String> {
    if maze.rows() <= rows && maze.cols() <= cols {
        return Ok(());
    }
    let size = format!("is {} × {}", maze.rows(), maze.cols());
    Err(too_large(&size, &format!("{rows} rows and {cols} columns"), program))
}

fn too_large(size: &str, room: &str, program: &str) -> String {
    format!(
        "this maze {size}, and the stepper has room for {room}. \
         For a larger one, run: cargo run -p {program} -- FILE"
    )
}
