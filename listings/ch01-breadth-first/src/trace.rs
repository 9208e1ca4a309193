//! Prints the working of a search, from what the search returned.

use ch01_breadth_first::graph::{Graph, State, letter, letters};
use ch01_breadth_first::{Search, layer, without_marks};

const HEADING: &str = "expanded  queue afterwards";

pub fn print_turns(graph: &Graph, search: &Search) {
    println!("{HEADING}");
    let mut discovered = vec![false; graph.len()];
    for (turn, &state) in search.order.iter().enumerate() {
        for &next in &graph[state] {
            discovered[next] = true;
        }
        // The queue holds the states that are discovered, and have a later turn.
        let mut queue = Vec::new();
        for &later in &search.order[turn + 1..] {
            if discovered[later] {
                queue.push(later);
            }
        }
        if queue.is_empty() {
            println!("{:<10}(empty)", letter(state));
        } else {
            println!("{:<10}{}", letter(state), letters(queue));
        }
    }
    println!();
}

pub fn print_layers(search: &Search) {
    for steps in 0.. {
        let states = layer(search, steps);
        if states.is_empty() {
            break;
        }
        println!("layer {steps}: {}", letters(states));
    }
}

pub fn print_turns_without_marks(graph: &Graph, start: State) {
    println!("{HEADING}");
    for turn in 0..8 {
        let before = without_marks(graph, start, turn);
        let after = without_marks(graph, start, turn + 1);
        println!("{:<10}{}", letter(before[0]), letters(after));
    }
    println!("and so on, for ever");
}
