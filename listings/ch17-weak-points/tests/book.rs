//! What chapter 17 shows. Whatever needs the engine is in `tools/pages`.

use ch17_weak_points::carve::carve;
use ch17_weak_points::rescue::{between, cell_of, graph_of, vertex_of};
use ch17_weak_points::{bridges, cut_vertices, search};
use figures::{Board, Panel, Picture, Role, figure};
use maze::generate::Dice;
use maze::{Cell, Maze, Table, Trip, read};
use testkit::program;

testkit::snapshots![
    run_from,
    run_cave,
    run_carve,
    cave,
    carving,
    knocked_out,
    cave_weak_points,
    cave_between,
    run_trace,
    run_vertices,
    run_no_bridges,
    run_doubled,
    run_two_lows
];

fn run_from() -> String {
    program!().transcript("listings/mazes/weak-points.txt --trace --from 9")
}

fn run_cave() -> String {
    program!().transcript("listings/mazes/cave.txt --cave")
}

fn run_carve() -> String {
    program!().transcript("--carve 3")
}

fn run_trace() -> String {
    program!().transcript("listings/mazes/weak-points.txt --trace")
}

fn run_vertices() -> String {
    program!().transcript("listings/mazes/weak-points.txt --vertices")
}

fn run_no_bridges() -> String {
    program!().transcript("listings/mazes/weak-points.txt --trace --parent-edge")
}

fn run_doubled() -> String {
    program!().transcript("listings/mazes/two-roads.txt --skip-parent")
        + &program!().transcript("listings/mazes/two-roads.txt")
}

fn run_two_lows() -> String {
    program!().transcript("listings/mazes/weak-points.txt --two-lows")
}

fn rock() -> Maze {
    Maze { open: Table::filled(7, 7, false) }
}

/// Chambers and walls take turns, in the order in which they were dug.
fn dug() -> Vec<Cell> {
    let mut dug = Vec::new();
    carve(&mut rock(), Cell::new(0, 0), &mut Dice::new(3), &mut dug);
    dug
}

/// The way from the root to `dug[turn]`.
fn way_down(dug: &[Cell], turn: usize) -> Vec<Cell> {
    let is_beside = |cell: &Cell| cell.direction_to(dug[turn]).is_some();
    let mut way = match dug[..turn].iter().position(is_beside) {
        Some(parent) => way_down(dug, parent),
        None => Vec::new(),
    };
    way.push(dug[turn]);
    way
}

/// The tree so far. `hole` is a wall that is knocked out, with the cycle that it makes.
fn tunnels(title: &str, dug: &[Cell], hole: Option<(Cell, &[Cell])>) -> Panel {
    let mut maze = rock();
    for &cell in dug.iter().chain(hole.iter().map(|(wall, _)| wall)) {
        maze.open[cell] = true;
    }
    let board = Board::maze(&maze);
    let mut picture = Picture::new(&board);
    for (turn, &cell) in dug.iter().enumerate() {
        picture.set(cell, Role::Expanded);
        if turn % 2 == 0 {
            picture.label(cell, turn / 2 + 1);
        }
        if let [.., parent, _] = way_down(dug, turn)[..] {
            picture.arrow(parent, cell, Role::Expanded);
        }
    }
    if dug.len() < self::dug().len() {
        for cell in way_down(dug, dug.len() - 1) {
            picture.set(cell, Role::Frontier);
        }
        picture.set(dug[dug.len() - 1], Role::Current);
    }
    if let Some((wall, cycle)) = hole {
        picture.path(&[cycle, &[wall, cycle[0]]].concat());
    }
    picture.panel(title)
}

fn carving() -> String {
    let dug = dug();
    figure(
        "A tunnel winds through solid rock. In the end it joins 16 numbered chambers, \
         with arrows that lead away from chamber 1, and no cycle.",
        [
            tunnels("After 6 chambers", &dug[..11], None),
            tunnels("All 16", &dug, None),
        ],
    )
}

fn knocked_out() -> String {
    let dug = dug();
    let (wall, ends) = (Cell::new(3, 4), [Cell::new(2, 4), Cell::new(4, 4)]);
    assert!(!dug.contains(&wall));
    let turns = ends.map(|end| dug.iter().position(|&cell| cell == end).unwrap());
    let way = way_down(&dug, turns[0].max(turns[1]));
    let top = way.iter().position(|cell| ends.contains(cell)).unwrap();
    figure(
        "The same maze, with the wall at row 4, column 5 knocked out. \
         The gap leads from chamber 9 back to chamber 4, and closes a cycle.",
        [tunnels("", &dug, Some((wall, &way[top..])))],
    )
}

fn cave_trip() -> Trip {
    read::rescue_problem(mazes::CAVE).unwrap()
}

fn cave() -> String {
    figure(
        "A cave of 5 rows and 7 columns. A corridor leads from S to a ring, and another \
         from the ring to G. A dead end runs down the left side.",
        [Picture::new(&Board::trip(&cave_trip())).panel("")],
    )
}

fn cave_weak_points() -> String {
    let trip = cave_trip();
    let board = Board::trip(&trip);
    let tree = search(&graph_of(&trip.maze));
    let cell = |vertex| cell_of(&trip.maze, vertex);
    let (mut edges, mut cells) = (Picture::new(&board), Picture::new(&board));
    for (parent, child) in bridges(&tree) {
        edges.arrow(cell(parent), cell(child), Role::Expanded);
    }
    for vertex in cut_vertices(&tree) {
        cells.label(cell(vertex), "×");
    }
    figure(
        "The bridges and cut vertices lie along both corridors and the dead end.",
        [edges.panel("Bridges"), cells.panel("Cut vertices")],
    )
}

fn cave_between() -> String {
    let trip = cave_trip();
    let board = Board::trip(&trip);
    let [start, goal] =
        [trip.start, trip.goal].map(|end| vertex_of(&trip.maze, end));
    let mut picture = Picture::new(&board);
    for vertex in between(&graph_of(&trip.maze), start, goal).unwrap() {
        picture.set(cell_of(&trip.maze, vertex), Role::Path);
        picture.label(cell_of(&trip.maze, vertex), "×");
    }
    figure(
        "Six cells are marked: columns 2 to 4 of row 2, and rows 3 to 5 of column 6.",
        // No search is under way, so the caption is legend enough.
        [Panel { roles: [].into(), ..picture.panel("") }],
    )
}
