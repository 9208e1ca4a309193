//! Solves `escape`, `keys` and `mud` with one search. The arguments pick its faults.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::{env, io};

fn has(word: &str) -> bool {
    env::args().any(|given| given == word)
}

type Cell = (usize, usize);

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let grid: Vec<&[u8]> =
        input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let number =
        |found: Option<u32>| found.map_or("No Way!".into(), |n| n.to_string());
    match () {
        () if has("escape") => print_lines(&escape(&grid).unwrap_or("NO".into())),
        () => print_lines(&number(cheapest(&grid))),
    }
}

fn print_lines(output: &str) {
    for (at, line) in output.lines().enumerate() {
        match line {
            "NO" if has("no-way") => println!("No Way!"),
            "NO" | "No Way!" if has("minus-one") => println!("-1"),
            "YES" if has("no-yes") => {}
            "YES" if has("small-yes") => println!("Yes"),
            _ if at == 1 && has("no-count") || at == 2 && has("no-list") => {}
            _ => println!("{line}"),
        }
    }
}

fn all(grid: &[&[u8]], symbol: u8) -> Vec<Cell> {
    let cells = (0..grid.len())
        .flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    cells.filter(|&(row, col)| grid[row][col] == symbol).collect()
}

fn around(grid: &[&[u8]], (row, col): Cell) -> Vec<(char, Cell)> {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let mut steps = vec![
        ('U', (up, col)),
        ('R', (row, col + 1)),
        ('L', (row, left)),
        ('D', (row + 1, col)),
    ];
    steps.retain(|&(_, (r, c))| {
        r < grid.len() && c < grid[0].len() && grid[r][c] != b'#'
    });
    steps
}

/// Whoever is first in the queue wins a tie.
fn escape(grid: &[&[u8]]) -> Option<String> {
    let mut monsters = all(grid, b'M');
    monsters.truncate(if has("one-monster") { 1 } else { usize::MAX });
    let mut queue: VecDeque<_> =
        monsters.into_iter().map(|cell| (cell, None)).collect();
    let runner = (all(grid, b'A')[0], Some(String::new()));
    let mut marked: HashSet<Cell> =
        queue.iter().map(|entry| entry.0).chain([runner.0]).collect();
    queue.push_back(runner);
    queue.rotate_right(usize::from(has("ties")));
    let mut found = None;
    while let Some(((row, col), letters)) = queue.pop_front() {
        let is_exit = row == 0
            || col == 0
            || row + 1 == grid.len()
            || col + 1 == grid[0].len();
        if let (Some(letters), true) = (&letters, is_exit) {
            let shown = if has("backwards") {
                letters.chars().rev().collect()
            } else {
                letters.clone()
            };
            found = Some(format!("YES\n{}\n{shown}", letters.len()));
            if !has("last-exit") {
                break;
            }
        }
        for (letter, next) in around(grid, (row, col)) {
            if marked.insert(next) {
                queue.push_back((
                    next,
                    letters.as_ref().map(|so_far| format!("{so_far}{letter}")),
                ));
            }
        }
    }
    found
}

fn cheapest(grid: &[&[u8]]) -> Option<u32> {
    let [by_cell, by_steps, first_seen, on_push, no_doors] =
        ["by-cell", "by-steps", "first-seen", "on-push", "no-doors"].map(has);
    let is_marked_early = on_push || !has("mud");
    let mut queue = BTreeSet::from([(0, 0, 0, all(grid, b'S')[0], 0_u8)]);
    let mut marks = vec![vec![0_u64; grid[0].len()]; grid.len()];
    let mut is_new = |(row, col): Cell, keys: u8| {
        let mark = 1 << if by_cell { 0 } else { keys };
        let before = marks[row][col];
        marks[row][col] |= mark;
        before & mark == 0
    };
    if is_marked_early {
        is_new(all(grid, b'S')[0], 0);
    }
    let mut pushes = 0;
    while let Some((rank, _, cost, cell, keys)) = queue.pop_first() {
        if grid[cell.0][cell.1] == b'G' {
            return Some(cost);
        } else if !is_marked_early && !is_new(cell, keys) {
            continue;
        }
        let cost = cost + if grid[cell.0][cell.1] == b'~' { 5 } else { 1 };
        for (_, next) in around(grid, cell) {
            let keys = match grid[next.0][next.1] {
                b'G' if first_seen => return Some(cost),
                key @ b'a'..=b'f' => keys | 1 << (key - b'a'),
                door @ b'A'..=b'F'
                    if keys >> (door - b'A') & 1 == 0 && !no_doors =>
                {
                    continue;
                }
                _ => keys,
            };
            if !is_marked_early || is_new(next, keys) {
                pushes += 1;
                queue.insert((
                    if by_steps { rank + 1 } else { cost },
                    pushes,
                    cost,
                    next,
                    keys,
                ));
            }
        }
    }
    None
}
