//! What `--trace` and `--compare` print.

use ch13_costs::marsh::{DRY, Marsh, SECONDS};
use ch13_costs::{Search, a_star, dijkstra, manhattan, zero_one_bfs};
use maze::{Cell, Maze, Table, draw, write};
use std::collections::VecDeque;

/// The maze, with its cost on each settled cell.
pub fn costs(maze: &Maze, search: &Search) -> String {
    let mut costs = maze.table(None);
    for &(cell, cost) in &search.settled {
        costs[cell] = Some(cost);
    }
    draw::numbers(maze, &costs).to_string()
}

pub fn compare(marsh: &Marsh) {
    let (maze, start, goal) = (&marsh.trip.maze, marsh.trip.start, marsh.trip.goal);
    for (title, weights) in [("seconds", SECONDS), ("muddy cells", DRY)] {
        let weight = &marsh.weight(weights);
        let row = |search| row(search, goal);
        println!("search    {title:>12}    steps  expanded");
        println!("BFS       {}", row(oldest_first(maze, weight, start, goal)));
        if weights.floor == 0 {
            let search = zero_one_bfs(maze, weight, start, goal);
            println!("0-1 BFS   {}", row(search));
        }
        println!("Dijkstra  {}", row(dijkstra(maze, weight, start, goal)));
        let heuristic = |cell| manhattan(cell, goal) * weights.floor;
        let search = a_star(maze, weight, start, goal, heuristic);
        println!("A*        {}\n", row(search));
    }
}

/// The cost, the steps, and the cells expanded.
fn row(search: Search, goal: Cell) -> String {
    let cost = write::answer(search.cost);
    let steps =
        write::answer(search.path_to(goal).map(|path| path.len() as u32 - 1));
    let expanded = search.settled.iter().filter(|(cell, _)| *cell != goal).count();
    format!("{cost:>12}{steps:>9}{expanded:>10}")
}

/// BFS at its best: of the paths with the fewest steps, it finds the cheapest.
fn oldest_first(
    maze: &Maze,
    weight: &Table<u32>,
    start: Cell,
    goal: Cell,
) -> Search {
    let mut best = maze.table(None);
    let mut parent = maze.table(None);
    let mut settled = Vec::new();
    let mut is_settled = maze.table(false);
    best[start] = Some(0);
    let mut queue = VecDeque::from([(0, start)]);

    while let Some((cost, cell)) = queue.pop_front() {
        if best[cell] != Some(cost) {
            continue;
        }
        settled.push((cell, cost));
        is_settled[cell] = true;
        if cell == goal {
            break;
        }
        for next in maze.open_neighbours(cell) {
            let offer = cost + weight[cell];
            if !is_settled[next] && best[next].is_none_or(|old| offer < old) {
                best[next] = Some(offer);
                parent[next] = Some(cell);
                queue.push_back((offer, next));
            }
        }
    }
    Search { cost: best[goal], parent, settled }
}
