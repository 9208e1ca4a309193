testkit::snapshots![stepper];

fn stepper() -> String {
    engine::steppers::in_page(
        "bfs-and-dfs-stepper",
        "S and G are four cells apart. BFS goes straight across. DFS backs out of a \
         dead end, passes just under G, and winds through the room.",
    )
}
