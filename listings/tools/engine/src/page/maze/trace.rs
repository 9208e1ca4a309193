//! Works out each turn of a search from what its chapter's function returns.

use ch07_bfs_vs_dfs::{Report, breadth_first, depth_first};
use ch13_costs::marsh::{Marsh, SECONDS, STEPS};
use ch13_costs::{a_star, dijkstra, manhattan};
use maze::{Cell, Direction, Table};
use serde::{Deserialize, Serialize};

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
    layer: u32,
    pub expanded: usize,
    pub frontier: usize,
}

/// A cell joins the frontier, or its cost there drops.
pub struct Offer {
    pub turn: usize,
    pub cell: Cell,
    /// To BFS and DFS, every step costs 1.
    pub cost: u32,
}

pub struct Trace<'a> {
    pub search: Search,
    pub marsh: &'a Marsh,
    pub turns: Vec<Turn>,
    /// Oldest first.
    pub offers: Vec<Offer>,
    /// The turn on which each cell left the frontier.
    pub left: Table<Option<usize>>,
    pub path: Option<Vec<Cell>>,
}

impl<'a> Trace<'a> {
    pub fn new(search: Search, marsh: &'a Marsh, order: [Direction; 4]) -> Self {
        let trip = &marsh.trip;
        let (maze, start, goal) = (&trip.maze, trip.start, trip.goal);
        let mut trace = Trace {
            search,
            marsh,
            turns: Vec::new(),
            offers: vec![Offer { turn: 0, cell: start, cost: 0 }],
            left: maze.table(None),
            path: None,
        };
        trace.end_turn(start, 0, 0, 1);

        let weight = marsh.weight(if search.is_priced() { SECONDS } else { STEPS });
        let settled = |found: ch13_costs::Search| {
            let cells = found.settled.iter().map(|&(cell, _)| cell);
            (cells.filter(|&cell| cell != goal).collect(), found.path_to(goal))
        };
        let reported = |Report { expanded, path, .. }| (expanded, path);
        let (expanded, path) = match search {
            Search::Bfs => reported(breadth_first(trip, order)),
            Search::Dfs => reported(depth_first(trip, order)),
            Search::Dijkstra => settled(dijkstra(maze, &weight, start, goal)),
            Search::AStar => settled(a_star(maze, &weight, start, goal, |cell| {
                trace.guess(cell)
            })),
        };
        trace.path = path;
        match search {
            Search::Dfs => trace.replay_stack(&expanded),
            _ => trace.replay_queue(&expanded, &weight, order),
        }
        trace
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

    /// A turn takes a cell out, and makes an offer to each of its neighbours.
    fn replay_queue(
        &mut self,
        expanded: &[Cell],
        weight: &Table<u32>,
        order: [Direction; 4],
    ) {
        let trip = &self.marsh.trip;
        let mut best = trip.maze.table(u32::MAX);
        best[trip.start] = 0;
        let mut discovered = 1;
        for (&cell, turn) in expanded.iter().zip(1..) {
            self.left[cell] = Some(turn);
            let cost = best[cell] + weight[cell];
            for next in trip.maze.open_neighbours_in(order, cell) {
                if cost < best[next] {
                    discovered += usize::from(best[next] == u32::MAX);
                    best[next] = cost;
                    self.offers.push(Offer { turn, cell: next, cost });
                }
            }
            self.end_turn(cell, best[cell], turn, discovered - turn);
        }
    }

    /// A turn pushes one cell, or pops one.
    fn replay_stack(&mut self, expanded: &[Cell]) {
        let trip = &self.marsh.trip;
        let goal = self.path.is_some().then_some(&trip.goal);
        let mut to_come = expanded.iter().chain(goal).skip(1).peekable();
        let mut stack = vec![trip.start];
        while let Some(&top) = stack.last().filter(|&&top| top != trip.goal) {
            let (turn, expanded) = (self.turns.len(), self.offers.len());
            // No cell leaves the stack while it has a new neighbour.
            if let Some(&cell) = to_come.next_if(|&&next| manhattan(top, next) == 1)
            {
                self.offers.push(Offer { turn, cell, cost: stack.len() as u32 });
                stack.push(cell);
            } else {
                self.left[top] = Some(turn);
                stack.pop();
            }
            let steps = stack.len().saturating_sub(1) as u32;
            self.end_turn(
                *stack.last().unwrap_or(&top),
                steps,
                expanded,
                stack.len(),
            );
        }
    }

    fn end_turn(
        &mut self,
        cell: Cell,
        cost: u32,
        expanded: usize,
        frontier: usize,
    ) {
        let layer = cost + self.guess(cell);
        self.turns.push(Turn { cell, layer, expanded, frontier });
    }
}
