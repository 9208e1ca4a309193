//! Paints longer and longer snakes by recursion, until the call stack runs out.

use ch06_flood_fill::fill_recursive;
use maze::program::{Args, or_exit};
use maze::{Cell, generate};
use std::thread;

/// Systems give different stacks. With our own, the crash is at the same snake.
const STACK_BYTES: usize = 4 * 1024 * 1024;

fn main() {
    Args::parse_without_file(HELP, &[]);
    let painter = thread::Builder::new().name("painter".into());
    let painter = or_exit(painter.stack_size(STACK_BYTES).spawn(paint_snakes));
    painter.join().expect("the painter panicked");
}

fn paint_snakes() {
    for side in [10, 100, 1000] {
        let snake = generate::snake(side, side);
        let floor = snake.open_cells().count();
        println!("A {side} x {side} snake has {floor} floor cells.");
        let mut paint = snake.table(None);
        fill_recursive(&snake, Cell::new(0, 0), 0, &mut paint);
        let depth = paint.values().iter().flatten().max().unwrap_or(&0);
        println!("  Painted. The deepest call was at depth {depth}.");
    }
}

const HELP: &str =
    "Paints snakes by recursion, and crashes on purpose. It reads no input.\n";
