//! What the program's options print.

use ch11_states::keys::{Search, State};
use ch11_states::{jugs, puzzle, through_maze, words};
use maze::program::{Args, or_exit, print_lines};
use maze::{read, write};

pub fn trace(args: &Args, search: &Search) {
    args.limit_trace_of(search.order.len(), "states");
    print_lines(search.order.iter().map(|&(State { cell, keys }, steps)| {
        let held =
            ('a'..).zip(keys).map(|(key, held)| if held { key } else { '-' });
        format!("{cell} {} {steps}", String::from_iter(held))
    }));
}

pub fn maze() {
    let path = through_maze(&or_exit(read::maze_problem(mazes::MAZE)));
    let steps = path.map(|path| path.len() as u32 - 1);
    println!("{}", write::answer(steps));
}

pub fn jugs() {
    println!("move  small  big");
    let path = or_exit(jugs::measure(4).ok_or("it can't be done"));
    for (number, (small, big)) in path.into_iter().enumerate() {
        println!("{number:>4}{small:>7}{big:>5}");
    }
}

pub fn ladder() {
    println!("known: {}", words::DICTIONARY);
    let known = words::DICTIONARY.split(' ').collect();
    match words::ladder("cold", "warm", &known) {
        Some(ladder) => println!("{}", ladder.join(" -> ")),
        None => println!("No Way!"),
    }
}

pub fn puzzle() {
    let layers = puzzle::explore();
    let most = layers.len() - 1;
    println!("{} positions can be reached.", layers.concat().len());
    println!("The hardest take {most} moves:");
    for &position in &layers[most] {
        println!("  {}", puzzle::show(position));
    }
}
