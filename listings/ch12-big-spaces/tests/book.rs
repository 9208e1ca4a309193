//! What chapter 12 shows. Whatever needs the engine is in `tools/pages`.

use ch12_big_spaces::both_ends::bidirectional;
use ch12_big_spaces::count::{self, Cost};
use figures::chart::{self, Series};
use figures::{figure, overview};
use maze::{Cell, Maze, Trip};
use testkit::program;

testkit::snapshots![run, run_trap, diamonds, costs];

fn run() -> String {
    program!().transcript("")
}

fn run_trap() -> String {
    program!().transcript("--trap")
}

fn diamonds() -> String {
    let (start, goal) = (Cell::new(20, 20), Cell::new(20, 38));
    let room = Trip { maze: Maze::without_walls(41, 51), start, goal };
    let moves = |&cell: &Cell| room.maze.open_neighbours(cell).collect();
    let one = count::expanded_by(moves, |moves| {
        ch11_states::shortest_path(start, moves, |&cell| cell == goal);
    });
    let two = count::expanded_by(moves, |moves| {
        bidirectional(start, goal, moves);
    });
    figure(
        "One BFS covers a large diamond. Two cover two small diamonds that just touch.",
        [("From S", one), ("Bidirectional", two)].map(|(name, expanded)| {
            overview(
                &format!("{name}: {} cells", expanded.len()),
                &room,
                &expanded,
                &[],
            )
        }),
    )
}

fn costs() -> String {
    let rows = count::rows();
    let chart = |title, pick: fn(Cost) -> usize| {
        let lines = [(0, "BFS"), (1, "deepening"), (2, "bidirectional")].map(
            |(column, name)| {
                let point = |row: &count::Row| {
                    Some((row.moves as usize, pick(row.costs[column]?) as u64))
                };
                Series { name, points: rows.iter().filter_map(point).collect() }
            },
        );
        chart::growth("moves from solved", title, &lines)
    };
    figure(
        "In positions expanded, deepening climbs fastest and bidirectional search slowest. In positions \
         held, deepening stays under 30, far below the other two.",
        [
            chart("positions expanded", |cost| cost.expanded),
            chart("positions held", |cost| cost.held),
        ],
    )
}
