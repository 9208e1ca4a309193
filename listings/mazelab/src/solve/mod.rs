//! `mazelab solve`.

mod ends;
mod formats;
mod search;
mod sketch;
mod trace;

use crate::graph::reading::is_a_graph;
use crate::output::{self, Output};
use anyhow::{Error, Result, ensure};
use ch07_bfs_vs_dfs::Report;
use clap::builder::styling::{AnsiColor, Style};
pub(crate) use ends::{Ends, cell};
use figures::{Board, Picture};
use maze::program::MAX_TRACED;
use maze::{Cell, Maze, Trip, draw, read};
use search::Search;
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// The most cells in a picture: room for a map of 1,024 a side. A browser takes
/// seconds to draw that many.
const MAX_PICTURED: usize = 1_500_000;

/// With more cells on a side, their numbers can't be read.
const MAX_NUMBERED: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[command(flatten)]
    ends: Ends,
    /// Search depth first, which may find a longer path
    #[arg(long)]
    dfs: bool,
    /// List the cells as they are expanded, with the queue or the stack; up to
    /// 300,000 cells
    #[arg(long)]
    trace: bool,
    /// Print the steps and the path as one JSON object
    #[arg(long, conflicts_with = "trace")]
    json: bool,
    /// Also write a picture for slides; up to 1,500,000 cells
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// What the picture shows
    #[arg(long, requires = "svg", default_value = "answer")]
    show: Show,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Show {
    /// The expanded cells and the path
    Answer,
    /// The bare maze, with row and column numbers
    Maze,
    /// The same, with each cell's distance from the start
    Distances,
}

pub(crate) fn read_trip(file: &Path, ends: Ends) -> Result<Trip> {
    let parse = |text: &str| {
        formats::read(text, ends).map_err(|cause| match is_a_graph(text) {
            true => format!(
                "this looks like a graph, so try `cargo lab graph FILE`. As a maze: {cause}"
            ),
            false => cause,
        })
    };
    read::file(file, parse).map_err(Error::msg)
}

/// `screen` is the same stream as `out`, but drops colours where they are not wanted.
pub fn run(args: Args, out: &mut dyn Write, screen: &mut dyn Write) -> Result<()> {
    if let Some(picture) = &args.svg {
        output::keep_input(&args.file, picture)?;
        args.output.check(picture)?;
    }
    let trip = read_trip(&args.file, args.ends)?;
    check_size(&args, &trip.maze)?;
    let search = if args.dfs { Search::DepthFirst } else { Search::BreadthFirst };

    if let Some(file) = &args.svg {
        args.output.write(file, picture(&trip, search, args.show)?)?;
    }
    if args.json {
        return Ok(write_json(&search.path(&trip), out)?);
    }
    if args.trace && args.dfs {
        trace::depth_first(&trip, out)?;
    } else if args.trace {
        trace::breadth_first(&trip, out)?;
    }
    if fits_terminal(&trip) {
        writeln!(screen, "{}", coloured(&draw::path(&trip, &search.path(&trip))))?;
    } else if cells(&trip.maze) > MAX_PICTURED {
        writeln!(out, "This maze is too big to draw. For its path, add --json")?;
    } else if args.svg.is_none() {
        writeln!(
            out,
            "This maze is too big to draw here. For a picture, add --svg maze.svg"
        )?;
    }
    if let Some(file) = &args.svg {
        writeln!(out, "The picture is in {}.", file.display())?;
    }
    Ok(match search.steps(&trip) {
        Some(1) => writeln!(out, "1 step"),
        Some(steps) => writeln!(out, "{steps} steps"),
        None => writeln!(out, "No Way!"),
    }?)
}

fn cells(maze: &Maze) -> usize {
    maze.rows() * maze.cols()
}

fn check_size(args: &Args, maze: &Maze) -> Result<()> {
    let cells = cells(maze);
    let instead = match cells > MAX_PICTURED {
        true => "leave it out for the steps, or use --json for the path",
        false => "use --svg for a picture of the search, or --json for the path",
    };
    for (option, is_given, most) in [
        ("--trace", args.trace, MAX_TRACED),
        ("--svg", args.svg.is_some(), MAX_PICTURED),
    ] {
        ensure!(
            !is_given || cells <= most,
            "{option} has room for {most} cells, and this maze has {cells}; {instead}"
        );
    }
    Ok(())
}

fn picture(trip: &Trip, search: Search, show: Show) -> Result<String> {
    let Trip { maze, start, goal } = trip;
    if let Show::Answer = show {
        let Report { path, expanded, .. } = search.report(trip);
        return Ok(figures::slide(trip, &expanded, &path.unwrap_or_default()));
    }
    let (rows, cols) = (maze.rows(), maze.cols());
    ensure!(
        rows.max(cols) <= MAX_NUMBERED,
        "this maze has {rows} rows and {cols} columns, and numbers can't be read with \
         more than {MAX_NUMBERED} of either; leave out --show"
    );
    let mut board = Board::trip(trip);
    if start == goal {
        board.tag(*start, "SG");
    } else if !maze.is_open(*goal) {
        board.tag_wall(*goal, "G");
    }
    let mut picture = Picture::new(&board);
    if let Show::Distances = show {
        let distance = ch03_maze::distances(maze, *start);
        for (cell, steps) in maze.cells().filter_map(|it| Some((it, distance[it]?)))
        {
            picture.label(cell, steps);
        }
    }
    let title = format!(
        "A maze of {rows} x {cols} cells, with S at {start} and G at {goal}."
    );
    Ok(picture.slide(&title, "", ""))
}

/// A cell at a time: as a `Value`, a long path takes gigabytes.
fn write_json(path: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write!(out, "{{\"path\":[")?;
    for (index, Cell { row, col }) in path.iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{comma}[{},{}]", row + 1, col + 1)?;
    }
    writeln!(out, "],\"steps\":{}}}", json!(path.len().checked_sub(1)))?;
    out.flush()
}

/// A cell takes two columns. A pipe has no width, so it gets a generous one.
fn fits_terminal(Trip { maze, .. }: &Trip) -> bool {
    let width =
        console::Term::stdout().size_checked().map_or(200, |size| size.1.into());
    2 * maze.cols() <= width && maze.rows() <= 100
}

fn coloured(drawing: &str) -> String {
    let paint = |symbol| {
        let style = match symbol {
            'S' | 'G' => AnsiColor::Red.on_default().bold(),
            'v' | '>' | '^' | '<' => AnsiColor::Green.on_default().bold(),
            _ => Style::new(),
        };
        format!("{style}{symbol}{style:#}")
    };
    drawing.chars().map(paint).collect()
}
