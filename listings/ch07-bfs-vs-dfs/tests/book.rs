//! What chapter 7 shows. Whatever needs the engine is in `tools/pages`.

use ch07_bfs_vs_dfs::backtracking::{Pruning, backtrack};
use ch07_bfs_vs_dfs::kinds::{kinds, open_room};
use ch07_bfs_vs_dfs::{Report, breadth_first, depth_first};
use figures::chart::{self, Series};
use figures::{Panel, figure, overview};
use maze::{DIRECTIONS, Trip};
use testkit::program;

testkit::snapshots![
    run,
    run_sample,
    run_detour,
    run_detour_right_first,
    run_backtracking,
    rooms,
    mazes,
    growth
];

fn run() -> String {
    program!().transcript("")
}

fn run_sample() -> String {
    program!().transcript("listings/mazes/maze.txt")
}

fn run_detour() -> String {
    program!().transcript("listings/mazes/detour.txt")
}

fn run_detour_right_first() -> String {
    program!().transcript("listings/mazes/detour.txt --order RDLU")
}

fn run_backtracking() -> String {
    program!().transcript("--backtracking")
}

fn both(trip: &Trip) -> [(&'static str, Report); 2] {
    [
        ("BFS", breadth_first(trip, DIRECTIONS)),
        ("DFS", depth_first(trip, DIRECTIONS)),
    ]
}

fn overviews(kinds: &[(&str, Trip)]) -> Vec<Panel> {
    let mut panels = Vec::new();
    for (kind, trip) in kinds {
        for (name, Report { expanded, path, .. }) in both(trip) {
            panels.push(overview(
                &format!("{name}: {kind}"),
                trip,
                &expanded,
                &path.unwrap(),
            ));
        }
    }
    panels
}

fn rooms() -> String {
    figure(
        "With a far goal, BFS fills the room while DFS walks along two walls. With a near \
         goal, BFS covers a small diamond while DFS winds through over half of the room.",
        overviews(&kinds()[..2]),
    )
}

fn mazes() -> String {
    figure(
        "Among scattered walls, BFS expands most cells and DFS few, for a longer path. \
         In corridors both find the same path.",
        overviews(&kinds()[2..]),
    )
}

fn growth() -> String {
    let series = |name, largest: usize, count: &dyn Fn(&Trip) -> u64| Series {
        name,
        points: (2..=largest).map(|side| (side, count(&open_room(side)))).collect(),
    };
    let lines = [
        series("BFS", 8, &|room| {
            ch05_path::search(room, DIRECTIONS).queue.len() as u64
        }),
        series("DFS, by cell", 8, &|room| backtrack(room, Pruning::ByCell).visits),
        series("DFS, by goal", 8, &|room| backtrack(room, Pruning::ByGoal).visits),
        series("DFS, never", 5, &|room| backtrack(room, Pruning::Never).visits),
    ];
    figure(
        "Visits against the side of the room. BFS stays under 100. DFS pruned by cell nears \
         1,000. DFS pruned by goal passes 100,000 at side 8, and unpruned it nears that at 5.",
        [chart::growth("side of the room", "visits to cells", &lines)],
    )
}
