//! The tasks on a maze, and their answers.

use super::page::Set;
use engine::drills::mazes::{Puzzle, TURNS};
use figures::{Board, Picture, Role};
use maze::{Cell, write};

const WHY: &str = "DFS's path is what is on its stack when it reaches G. Draw it on the \
                   maze.</p><p>Why does DFS miss the shortest path here?";
const WHY_ANSWER: &str = "DFS doesn't always find a shortest path. It takes the first open \
                          direction, and never goes back for a shorter way to a marked cell.";
/// For a teacher's maze in which DFS happens to find a shortest path.
const ALWAYS: &str = "DFS's path is what is on its stack when it reaches G. Draw it on \
                      the maze.</p><p>Does DFS find a shortest path in every maze? Explain.";

const GUIDE: &str = "<p>Tasks 1 and 3 go row by row: # is a wall, and a dot has no number. \
                     Task 2 has each turn's cell, and then its queue. DFS's path is given \
                     as its steps: down, right, up and left.</p>";

pub fn set(puzzles: &[Puzzle], options: String, has_working: bool) -> Set {
    let answers =
        |puzzle| if has_working { tasks(puzzle, true) } else { in_brief(puzzle) };
    Set {
        title: "Two ways through a maze".into(),
        style: include_str!("mazes.css").into(),
        options,
        guide: format!(
            "{}<p>Task 4: {WHY_ANSWER}</p>",
            if has_working { "" } else { GUIDE }
        ),
        sheets: puzzles.iter().map(|puzzle| vec![tasks(puzzle, false)]).collect(),
        answers: puzzles.iter().map(answers).collect(),
    }
}

fn in_brief(puzzle: &Puzzle) -> String {
    let maze = &puzzle.trip.maze;
    let rows = |number: &dyn Fn(Cell) -> Option<usize>| {
        String::from_iter(maze.cells().map(|cell| {
            let gap = if cell.col == 0 && cell.row > 0 { " / " } else { " " };
            let blank = if maze.is_open(cell) { "·" } else { "#" };
            gap.to_owned() + &number(cell).map_or(blank.into(), |it| it.to_string())
        }))
    };
    let turns = puzzle
        .turns
        .iter()
        .map(|(cell, queue)| format!("<b>{cell}</b> {}", write::cells(queue)));
    format!(
        "<p class=\"line\"><b>1.</b>{}</p>\n<p class=\"line\"><b>2.</b> {}</p>\n\
         <p class=\"line\"><b>3.</b>{}</p>\n<p class=\"line\"><b>4.</b> BFS {}, DFS {} by {}</p>\n",
        rows(&|cell| puzzle.distance[cell].map(|steps| steps as usize)),
        Vec::from_iter(turns).join("; "),
        rows(&|cell| Some(puzzle.dfs_order.iter().position(|&it| it == cell)? + 1)),
        puzzle.fewest_steps,
        puzzle.dfs_steps(),
        write::letters(&puzzle.dfs_path),
    )
}

fn tasks(puzzle: &Puzzle, is_key: bool) -> String {
    // A sheet shows the first answer of each task, as an example.
    let shown = |example: usize| if is_key { usize::MAX } else { example };
    let ask =
        |text: &str| if is_key { String::new() } else { format!("<p>{text}</p>") };
    let mut distances = Vec::from_iter(
        puzzle.distance.cells().filter_map(|c| Some((c, puzzle.distance[c]?))),
    );
    distances.sort_by_key(|&(_, steps)| steps);
    let order = puzzle.dfs_order.iter().copied().zip(1..);
    let dfs_path = if is_key { &puzzle.dfs_path[..] } else { &[] };

    let mut rows = String::new();
    for (turn, (cell, queue)) in puzzle.turns.iter().enumerate() {
        let [cell, queue] = [cell.to_string(), write::cells(queue)]
            .map(|text| if turn < shown(1) { text } else { String::new() });
        rows += &format!(
            "<tr><td>{}</td><td>{cell}</td><td>{queue}</td></tr>\n",
            turn + 1
        );
    }
    let blank = |steps: usize| {
        if is_key { format!("<b>{steps}</b>") } else { "______".into() }
    };
    let ways = puzzle.order.map(|way| format!("{way:?}").to_lowercase()).join(", ");
    let is_cut_off =
        puzzle.trip.maze.open_cells().any(|c| puzzle.distance[c].is_none());
    let reached = if is_cut_off { " that you can reach" } else { "" };
    let maze = &puzzle.trip.maze;
    let size = if maze.rows().max(maze.cols()) > 7 { "large" } else { "small" };
    let why =
        ask(if puzzle.dfs_steps() > puzzle.fewest_steps { WHY } else { ALWAYS });

    format!(
        "{}<div class=\"mazes {size}\">\n\
         <div><h2>1. Distances</h2>{}{}</div>\n\
         <div><h2>2. The queue</h2>{}<table>\n\
         <tr><th>Turn</th><th>Expanded</th><th>The queue afterwards, front first</th></tr>\n\
         {rows}</table></div>\n\
         <div><h2>3. Depth-first order</h2>{}{}</div>\n\
         <div><h2>4. Compare</h2><p>Steps on BFS's path: {}</p><p>Steps on DFS's path: {}</p>{}</div>\n\
         </div>\n",
        ask(&format!(
            "A cell is written (row,column). Grey cells are walls. Always try neighbours in \
             the order <b>{ways}</b>."
        )),
        ask(&format!(
            "Search breadth first from S. Write the distance in every white cell{reached}."
        )),
        drawing(puzzle, distances.into_iter().take(shown(1)), &[]),
        ask(&format!("Write out the first {TURNS} turns of that search.")),
        ask(
            "Search depth first from S. Number the cells 1, 2, 3 and so on as you first \
             enter them. Stop at G."
        ),
        drawing(puzzle, order.take(shown(1)), dfs_path),
        blank(puzzle.fewest_steps),
        blank(puzzle.dfs_steps()),
        why,
    )
}

fn drawing(
    puzzle: &Puzzle,
    numbers: impl Iterator<Item = (Cell, u32)>,
    path: &[Cell],
) -> String {
    let board = Board::trip(&puzzle.trip);
    let mut picture = Picture::new(&board);
    for (cell, number) in numbers {
        picture.label(cell, number);
    }
    for step in path.windows(2) {
        picture.arrow(step[0], step[1], Role::Path);
    }
    picture.svg()
}
