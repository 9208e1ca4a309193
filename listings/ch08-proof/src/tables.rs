//! The tables that the program prints.

use ch08_proof::certify::certify;
use ch08_proof::late::pops_when_marking_late;
use ch08_proof::{checked_search, trace};
use maze::program::or_exit;
use maze::{Cell, DIRECTIONS, Maze, Trip, draw, generate, read};

pub fn queues(maze: &Maze, start: Cell) {
    let search = checked_search(maze, start);
    println!("expanded  numbers in the queue afterwards");
    for (cell, numbers) in search.expanded.iter().zip(trace::queues(maze, &search))
    {
        println!("{cell:<10}{numbers:?}");
    }
}

pub fn verdicts(maze: &Maze, start: Cell) {
    let right = checked_search(maze, start).distance;
    let verdict =
        |table: &_| certify(maze, start, table).err().unwrap_or("certified".into());
    println!("{}", draw::numbers(maze, &right));
    println!("as it stands:    {}", verdict(&right));

    let corner = Cell::new(2, 3);
    for (cell, value) in
        [(start, Some(1)), (corner, Some(7)), (corner, Some(4)), (corner, None)]
    {
        let mut wrong = right.clone();
        wrong[cell] = value;
        let change =
            value.map_or("erased:".into(), |number| format!("set to {number}:"));
        println!("{cell} {change:<11}{}", verdict(&wrong));
    }
}

pub fn count_work() {
    println!("     maze     floor  expanded  moves tried");
    for side in [10, 20, 40, 80, 160] {
        let Trip { maze, start, .. } =
            generate::corner_to_corner(generate::scattered(side, side, 20, 2));
        let search = checked_search(&maze, start);
        let (size, floor) = (format!("{side} x {side}"), maze.open_cells().count());
        let expanded = search.expanded.len();
        let tried = expanded * DIRECTIONS.len();
        println!("{size:>9}{floor:>10}{expanded:>10}{tried:>13}");
    }
}

pub fn count_late_work() {
    let sample = or_exit(read::maze_problem(mazes::MAZE));
    let room = generate::corner_to_corner(Maze::without_walls(10, 10));
    for (name, trip) in [("chapter 3's maze", sample), ("open 10 x 10 room", room)]
    {
        let floor = trip.maze.open_cells().count();
        let pops = pops_when_marking_late(&trip.maze, trip.start).len();
        println!("{name}: {floor} floor cells, {pops} leave the queue");
    }
}
