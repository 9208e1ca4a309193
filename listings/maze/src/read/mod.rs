//! Reads the book's input formats, as people really save and type them.

mod edges;
mod lines;
mod problems;
mod sheet;
mod size;
mod source;

pub use edges::{MAX_EDGES, MAX_VERTICES, edge_list};
pub use lines::{Line, all_lines, lines};
pub(crate) use problems::cells;
pub use problems::{
    either_problem, is_rescue, maze_problem, rescue_problem, rooms,
};
pub use sheet::Sheet;
pub use size::Size;
pub(crate) use source::{EDGE_LIST_LIMIT, Limit, MAZE_LIMIT, decode};
pub use source::{file, graph_file, standard_input};

/// The most rows, and the most columns, that a maze may have.
pub const MAX_SIDE: usize = 5_000;

/// On failure, one plain sentence that gives the line and the cause.
pub type Result<T> = std::result::Result<T, String>;

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
