//! The search against brute force, and the reader against files as people save them.

use ch18_backtracking::choices::{combinations, subsets};
use ch18_backtracking::{board, solutions, tree};
use maze::{Cell, Maze, Table};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use std::collections::HashSet;
use testkit::{program, random};

/// Tries every permutation of the columns, with no recursion and no pruning.
fn brute_force(side: usize) -> Vec<Vec<Cell>> {
    let permutation = |mut number: usize| -> Vec<Cell> {
        let mut left: Vec<usize> = (0..side).collect();
        let mut take = |row| {
            let index = number % left.len();
            number /= left.len();
            Cell::new(row, left.remove(index))
        };
        (0..side).map(&mut take).collect()
    };
    let mut found: Vec<Vec<Cell>> =
        (0..(1..=side).product()).map(permutation).collect();
    found.retain(|queens| {
        let (mut rising, mut falling) = (HashSet::new(), HashSet::new());
        queens.iter().all(|queen| {
            rising.insert(queen.row + queen.col)
                && falling.insert(side + queen.row - queen.col)
        })
    });
    found.sort_by_key(|queens| queens.iter().map(|q| q.col).collect::<Vec<_>>());
    found
}

#[test]
fn empty_boards_agree_with_brute_force() {
    for (side, ways) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92]) {
        let found = solutions(&Maze::without_walls(side, side));
        assert_eq!(found.len(), ways);
        assert_eq!(found, brute_force(side));
    }
}

#[test]
fn reserved_squares_agree_with_brute_force() {
    let all = brute_force(8);
    let shares = prop::sample::select(vec![0.95, 0.8, 0.6]);
    let boards = shares.prop_flat_map(|free| {
        prop::collection::vec(prop::bool::weighted(free), 64)
    });
    random::check(boards, |free| {
        let text: String = (free.chunks(8))
            .flat_map(|row| {
                row.iter().map(|&free| if free { '.' } else { '*' }).chain(['\n'])
            })
            .collect();
        let open = Table::from_values(8, free);
        let mut expected = all.clone();
        expected.retain(|queens| queens.iter().all(|&queen| open[queen]));
        assert_eq!(solutions(&board::read(&text).unwrap()), expected);
    });
}

#[test]
fn the_layers_of_four_queens_are_those_found_by_hand() {
    let layers = tree::layers(&Maze::without_walls(4, 4));
    assert_eq!(layers.iter().map(Vec::len).collect::<Vec<_>>(), [1, 4, 6, 4, 2]);
}

const CORNERS: &str = include_str!("../../mazes/queens-corners.txt");

#[test]
fn the_way_a_file_is_saved_makes_no_difference() {
    for text in [
        CORNERS.to_string(),
        CORNERS.trim_end().replace('\n', "\r\n"),
        CORNERS.replace('\n', "\r"),
        CORNERS.replace('\n', "\n\n  "),
        CORNERS.replace('.', "\".\",").replace('*', "\"*\","),
        format!("\u{feff}Board no. 1.\n-----\n{CORNERS}"),
        format!("8 8\n{CORNERS}"),
    ] {
        assert_eq!(program!().answer(&text), "76\n", "{text}");
    }
}

#[test]
fn a_broken_board_gets_its_line_and_its_cause() {
    let empty = mazes::QUEENS;
    for (text, message) in [
        ("", "there is no board: give 8 rows of . and *"),
        (&empty[1..], "line 1 has 7 cells, not 8"),
        (
            &empty[9..],
            "line 1: the board starts here, and has only 7 of its 8 rows",
        ),
        (&empty.repeat(2), "line 9: nothing may follow the 8 rows"),
        (
            &empty.replacen('.', "Q", 1),
            "line 1, column 1: the character 'Q' is not one of * .",
        ),
    ] {
        assert_eq!(board::read(text), Err(message.to_string()));
    }
}

#[test]
fn a_demonstration_refuses_a_file() {
    let message = program!().refusal("listings/mazes/queens.txt --no-undo");
    assert!(message.contains("doesn't go with a file"), "{message}");
}

#[test]
fn subsets_and_combinations_agree_with_counting_in_binary() {
    for count in 0..=8 {
        let items = Vec::from_iter(('A'..).take(count));
        let picked = |bits: u32| -> Vec<char> {
            (0..count)
                .filter(|bit| bits >> bit & 1 == 1)
                .map(|bit| items[bit])
                .collect()
        };
        let mut all = Vec::from_iter((0..1 << count).map(picked));
        all.sort();
        assert_eq!(subsets(&items), all);
        for size in 0..=count + 1 {
            let mut expected = all.clone();
            expected.retain(|set| set.len() == size);
            assert_eq!(combinations(&items, size), expected);
        }
    }
}

#[test]
fn a_bad_option_gets_its_cause() {
    for (options, cause) in [
        ("--side 11", "from 1 to 10"),
        ("--subsets ABA", "different letters"),
        ("--subsets A,B", "different letters"),
        ("--subsets AB --choose 3", "from 0 to 2"),
        ("--choose 1", "needs --subsets"),
    ] {
        assert!(program!().refusal(options).contains(cause), "{options}");
    }
}
