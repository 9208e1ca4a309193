//! What chapter 11 shows. Whatever needs the engine is in `tools/pages`.

use ch11_states::puzzle;
use figures::chart::{self, Series};
use figures::{Board, Picture, figure};
use maze::Maze;
use testkit::program;

testkit::snapshots![
    run,
    run_by_cell,
    run_key_behind,
    run_maze,
    run_jugs,
    run_words,
    run_puzzle,
    slides,
    layers
];

fn run() -> String {
    program!().transcript("listings/mazes/keys.txt")
}

fn run_key_behind() -> String {
    ["--by-cell", ""]
        .map(|option| {
            let args = format!("listings/mazes/keys-behind.txt {option}");
            program!().transcript(args.trim_end()).trim_end().to_string()
        })
        .join("\n")
}

fn run_by_cell() -> String {
    program!().transcript("listings/mazes/keys.txt --by-cell")
}

fn run_maze() -> String {
    program!().transcript("--maze")
}

fn run_jugs() -> String {
    program!().transcript("--jugs")
}

fn run_words() -> String {
    program!().transcript("--words")
}

fn run_puzzle() -> String {
    program!().transcript("--puzzle")
}

fn slides() -> String {
    let frame = Maze::without_walls(3, 3);
    let board = Board::maze(&frame);
    let tiles = |title, position: puzzle::Position| {
        let mut picture = Picture::new(&board);
        for (cell, tile) in
            frame.cells().zip(position).filter(|&(_, tile)| tile != 0)
        {
            picture.label(cell, tile);
        }
        picture.panel(title)
    };
    let near = puzzle::moves(&puzzle::SOLVED);
    figure(
        "The solved puzzle has its blank at the bottom right. The 6 can slide down, or the 8 right.",
        [
            tiles("Solved", puzzle::SOLVED),
            tiles("Slide the 6", near[0]),
            tiles("Or slide the 8", near[1]),
        ],
    )
}

fn layers() -> String {
    let layers = puzzle::explore();
    let points =
        layers.iter().map(|layer| layer.len() as u64).enumerate().collect();
    figure(
        "The layers grow steadily to about 24,000 positions at 24 moves, and then fall to 2 at 31.",
        [chart::growth(
            "moves from solved",
            "positions in the layer",
            &[Series { name: "", points }],
        )],
    )
}
