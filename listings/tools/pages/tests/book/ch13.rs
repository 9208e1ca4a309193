use ch13_costs::marsh::{DRY, Marsh, SECONDS, STEPS};
use ch13_costs::{dijkstra, manhattan, zero_one_bfs};
use engine::steppers::further::costs::{self, end, frames};
use figures::replay::Frontier;
use figures::{Board, Picture, figure};
use maze::Cell;

testkit::snapshots![two_paths, deque_stepper, heap_stepper, a_star_stepper, four];

fn marsh_and_board() -> (Marsh, Board<Cell>) {
    let marsh = Marsh::read(mazes::MUD).unwrap();
    let board = costs::board(&marsh);
    (marsh, board)
}

fn two_paths() -> String {
    let (marsh, board) = marsh_and_board();
    let (maze, start, goal) = (&marsh.trip.maze, marsh.trip.start, marsh.trip.goal);
    let weight = marsh.weight(SECONDS);
    let searches = [
        zero_one_bfs(maze, &marsh.weight(STEPS), start, goal),
        dijkstra(maze, &weight, start, goal),
    ];
    figure(
        "The straight path crosses three muddy cells. A path one row lower crosses one.",
        searches.map(|search| {
            let (mut picture, path) =
                (Picture::new(&board), search.path_to(goal).unwrap());
            picture.path(&path);
            let mut seconds = 0;
            picture.label(start, seconds);
            for step in path.windows(2) {
                seconds += weight[step[0]];
                picture.label(step[1], seconds);
            }
            picture.panel(&format!("{} steps, {seconds} seconds", path.len() - 1))
        }),
    )
}

fn deque_stepper() -> String {
    engine::steppers::in_page(
        "zero-one-stepper",
        "Everything on the left costs 0. The search crosses one muddy cell, and reaches the goal at cost 1.",
    )
}

fn heap_stepper() -> String {
    engine::steppers::in_page(
        "dijkstra-stepper",
        "Dijkstra's algorithm has expanded every cell behind S by the time that it reaches the goal.",
    )
}

fn a_star_stepper() -> String {
    engine::steppers::in_page(
        "a-star-stepper",
        "A* reaches the goal at the same cost, and leaves the far corners alone.",
    )
}

fn four() -> String {
    let (marsh, board) = marsh_and_board();
    let heuristic = |cell| manhattan(cell, marsh.trip.goal);
    let searches = [
        ("BFS, in steps", STEPS, Frontier::Deque),
        ("0-1 BFS, dry", DRY, Frontier::Deque),
        ("Dijkstra", SECONDS, Frontier::Heap),
        ("A*", SECONDS, Frontier::Guided(&heuristic)),
    ];
    figure(
        "BFS goes straight through the mud. The others cross just one muddy cell, \
         and A* expands the fewest cells.",
        searches.map(|(name, weights, frontier)| {
            end(name, &frames(&marsh, &board, weights, frontier))
        }),
    )
}
