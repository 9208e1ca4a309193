//! Mistakes in Part II's problems.

use super::Mistake;
use crate::cases::grid::costs::spread;
use crate::cases::level::Level;
use crate::cases::level::escape::Runner;
use crate::cases::level::keys::Collector;
use crate::cases::level::mud::{MUD, Wader, costs, lowest};
use crate::explaining::guess::{Catalogue, Slip};
use maze::Cell;

pub fn of_an_escape() -> Catalogue<Runner> {
    let tie = Mistake::named(
        "ch10-many-starts",
        "monster-tie",
        "Your runner enters a cell in the same second as a monster could, and is caught \
         there. The runner's time must be less than the monsters', and not equal to it.",
    );
    let one_monster = Mistake::unnamed(
        "Your answers allow for one monster at most. Put them all in the queue before the \
         search begins.",
    );
    vec![
        vec![Slip::<Runner>::new(&tie, |runner| runner.lead = 0)],
        vec![
            Slip::<Runner>::new(&one_monster, |runner| runner.monsters.truncate(1)),
            Slip::<Runner>::new(&one_monster, |runner| {
                runner.monsters = Vec::from_iter(runner.monsters.pop())
            }),
        ],
    ]
}

pub fn of_keys() -> Catalogue<Collector> {
    let by_cell = Mistake::named(
        "ch11-states",
        "marks-by-cell",
        "Your search never comes back to a cell, even with a new key. A state is a cell \
         together with the keys held, so mark that pair.",
    );
    let by_count = Mistake::unnamed(
        "Your marks seem to say how many keys are held, but not which. Mark the cell together \
         with the whole set of keys.",
    );
    let always_open =
        Mistake::unnamed("Your search walks through doors without their keys.");
    let never_open = Mistake::unnamed(
        "Your search never gets through a door. Check that a key is picked up, and that a opens A.",
    );
    vec![
        vec![
            Slip::<Collector>::new(&by_cell, |collector| {
                collector.remembers = |_| 0
            }),
            Slip::<Collector>::new(&by_count, |collector| {
                collector.remembers = |keys| keys.count_ones() as u8
            }),
        ],
        vec![
            Slip::<Collector>::new(&always_open, |collector| {
                collector.opens = |_, _| true
            }),
            Slip::<Collector>::new(&never_open, |collector| {
                collector.opens = |_, _| false
            }),
        ],
    ]
}

pub fn of_mud() -> Catalogue<Wader> {
    let plain_bfs = Mistake::named(
        "ch13-costs",
        "bfs-on-mud",
        "You take a path with the fewest steps, but a longer one round the mud can cost less. \
         Take cells in the order of their cost, from a priority queue.",
    );
    let first_seen = Mistake::named(
        "ch13-costs",
        "goal-first-seen",
        "You stop as soon as the goal is discovered, but a cheaper way to it may still be in \
         the queue. Stop when the goal leaves the queue.",
    );
    let last_step = Mistake::named(
        "ch13-costs",
        "last-step-first",
        "Your answers are those of a priority queue that is ordered by the cost of the last \
         step alone. Order it by the whole cost from S.",
    );
    let paying = |mistake: &Mistake, could_pay: fn(&Level, i64) -> bool| {
        Slip::new(mistake, move |wader: &mut Wader| wader.could_pay = could_pay)
    };
    vec![vec![
        paying(&plain_bfs, |level, cost| lowest(level, 1, 1) == Some(cost)),
        Slip { vagueness: 1, ..paying(&plain_bfs, is_cost_of_fewest_steps) },
        paying(&first_seen, is_first_offer),
        // Ties go to the first cell, the last cell, or the lower total.
        paying(&last_step, |level, cost| {
            by_last_step(level, |_, _| 0) == Some(cost)
        }),
        paying(&last_step, |level, cost| {
            by_last_step(level, |cell, _| -((cell.row << 8 | cell.col) as i64))
                == Some(cost)
        }),
        paying(&last_step, |level, cost| {
            by_last_step(level, |_, total| total) == Some(cost)
        }),
    ]]
}

/// At this price a step outweighs whatever is added to it, which then only breaks ties.
const STEP: i64 = 1 << 20;

fn is_cost_of_fewest_steps(level: &Level, cost: i64) -> bool {
    let total = |mud| lowest(level, STEP, STEP + mud).unwrap_or(0);
    let steps = total(0) / STEP;
    let muddy_cells = total(1) - total(0)..=total(0) - total(-1);
    muddy_cells.map(|muddy| steps + muddy * (MUD - 1)).any(|paid| paid == cost)
}

fn is_first_offer(level: &Level, cost: i64) -> bool {
    let costs = costs(level, 1, MUD);
    let beside = || level.maze.open_neighbours(level.find(b'G'));
    let first = beside().filter_map(|cell| costs[cell]).min();
    beside().any(|cell| {
        costs[cell] == first && first == Some(cost - price(level, cell))
    })
}

fn by_last_step(level: &Level, tie: fn(Cell, i64) -> i64) -> Option<i64> {
    let (start, mut totals) = (level.find(b'S'), level.maze.table(None));
    totals[start] = Some(0);
    spread(&level.maze, &[start], |cell, _, next| {
        let offer = totals[cell]? + price(level, cell);
        totals[next].is_none_or(|old| offer < old).then(|| {
            totals[next] = Some(offer);
            price(level, cell) * STEP + tie(next, offer)
        })
    });
    totals[level.find(b'G')]
}

fn price(level: &Level, cell: Cell) -> i64 {
    if level.symbols[cell] == b'~' { MUD } else { 1 }
}
