//! Each turn of a search, folded from its events.

use crate::grids;
use ch13_costs::manhattan;
use ch13_costs::marsh::{Marsh, SECONDS};
use figures::replay::{Event, Frontier, Grid, Replay};
use maze::{Cell, Direction, Table};
use serde::{Deserialize, Serialize};
use std::iter::successors;

/// Addresses hold these names, in small letters.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Search {
    Bfs,
    Dfs,
    Dijkstra,
    AStar,
}

impl Search {
    pub const ALL: [Search; 4] =
        [Search::Bfs, Search::Dfs, Search::Dijkstra, Search::AStar];

    pub fn title(self) -> &'static str {
        match self {
            Search::Bfs => "BFS",
            Search::Dfs => "DFS",
            Search::Dijkstra => "Dijkstra",
            Search::AStar => "A*",
        }
    }

    pub fn is_priced(self) -> bool {
        matches!(self, Search::Dijkstra | Search::AStar)
    }
}

/// How things stand when a turn ends. Turn 0 puts the start in the frontier.
pub struct Turn {
    pub cell: Cell,
    /// The cell's steps from the start, or its priority.
    layer: u64,
    pub expanded: usize,
    pub frontier: usize,
}

pub struct Trace<'a> {
    pub search: Search,
    pub marsh: &'a Marsh,
    pub turns: Vec<Turn>,
    /// From the goal back, or empty if there is no way.
    pub path: Vec<Cell>,
    /// The turn that is shown. A search that has ended stays as it ended.
    pub shown: usize,
    /// By then, each cell's steps or cost, or -1 before it is discovered.
    pub numbers: Table<i32>,
    /// The cells that were discovered by then, oldest first.
    pub discovered: Vec<Cell>,
    /// Which of them had left the frontier.
    pub is_expanded: Table<bool>,
}

impl<'a> Trace<'a> {
    pub fn new(
        search: Search,
        marsh: &'a Marsh,
        order: [Direction; 4],
        shown: usize,
    ) -> Self {
        let (trip, weight) = (&marsh.trip, marsh.weight(SECONDS));
        let grid = Grid(&trip.maze, order);

        let guess = |cell| manhattan(cell, trip.goal) * SECONDS.floor;
        let priced = |frontier| {
            let settled = grids::cheapest(marsh, SECONDS, frontier).settled;
            Replay::new(&grid, frontier, &[trip.start])
                .with_tolls(|cell| weight[cell])
                .until(trip.goal)
                .settling(settled)
        };
        let mut trace = Trace {
            search,
            marsh,
            turns: Vec::new(),
            path: Vec::new(),
            shown,
            numbers: trip.maze.table(-1),
            discovered: Vec::new(),
            is_expanded: trip.maze.table(false),
        };
        trace.follow(match search {
            Search::Bfs => grids::breadth_first(&grid, trip, order),
            Search::Dfs => grids::depth_first(&grid, trip, order),
            Search::Dijkstra => priced(Frontier::Heap),
            Search::AStar => priced(Frontier::Guided(&guess)),
        });
        trace.shown = shown.min(trace.last());
        trace
    }

    /// A turn expands one cell. For DFS, it pushes one or pops one.
    fn follow(&mut self, mut replay: Replay<Cell>) {
        let is_diving = self.search == Search::Dfs;
        let mut parent = self.marsh.trip.maze.table(None);
        let (mut discovered, mut finished, mut layer) = (0, 0, 0);
        while let Some(event) = replay.next() {
            if let Event::Look { .. } | Event::LookBack { .. } = event {
                continue;
            }
            if self.turns.len() <= self.shown {
                self.show(event);
            }
            let begun = discovered;
            match event {
                Event::Start { .. } | Event::Discover { .. } => discovered += 1,
                Event::Take { cost, .. } => layer = cost,
                Event::Finish { .. } => finished += 1,
                Event::Goal { vertex, .. } => {
                    self.path.extend(successors(Some(vertex), |&it| parent[it]));
                }
                _ => {}
            }
            if let Event::Discover { vertex, from, .. }
            | Event::Improve { vertex, from, .. } = event
            {
                parent[vertex] = Some(from);
            }
            let is_push = is_diving && discovered > begun;
            if is_push
                || matches!(event, Event::Start { .. } | Event::Finish { .. })
            {
                let top = replay.waiting().back().filter(|_| is_diving);
                let (cell, cost) =
                    top.map_or((event.vertex(), layer), |it| (it.vertex, it.cost));
                self.turns.push(Turn {
                    cell,
                    layer: cost + replay.frontier.guess(cell),
                    expanded: if is_diving { begun } else { finished },
                    frontier: discovered - finished,
                });
            }
        }
    }

    fn show(&mut self, event: Event<Cell>) {
        let (cell, cost) = match event {
            Event::Start { vertex } => (vertex, 0),
            Event::Discover { vertex, cost, .. }
            | Event::Improve { vertex, cost, .. } => (vertex, cost),
            Event::Finish { vertex } => {
                self.is_expanded[vertex] = true;
                return;
            }
            _ => return,
        };
        if self.numbers[cell] < 0 {
            self.discovered.push(cell);
        }
        self.numbers[cell] = cost as i32;
    }

    /// The heuristic, which only A* has.
    pub fn guess(&self, cell: Cell) -> u32 {
        match self.search {
            Search::AStar => manhattan(cell, self.marsh.trip.goal) * SECONDS.floor,
            _ => 0,
        }
    }

    pub fn last(&self) -> usize {
        self.turns.len() - 1
    }

    pub fn layer_ends(&self) -> Vec<usize> {
        let layer = |turn: usize| self.turns.get(turn).map(|turn| turn.layer);
        (0..=self.last()).filter(|&turn| layer(turn) != layer(turn + 1)).collect()
    }
}
