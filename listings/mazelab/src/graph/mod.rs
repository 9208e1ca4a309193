//! `mazelab graph`.

pub(crate) mod reading;

use crate::output::{self, Output};
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use engine::graph::read::Choices;
use engine::graph::search::{Neighbours, Options, Report, STEPPER_LIMIT, Search};
use engine::graph::{NamedGraph, slide};
use reading::Reading;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, default_value = "bfs", ignore_case = true, value_parser = searches())]
    search: Search,
    /// Where bfs, dfs or dijkstra starts [default: the file's start, or else the first by name]
    #[arg(long, value_name = "VERTEX", allow_negative_numbers = true)]
    from: Option<String>,
    /// The order in which a vertex's neighbours are tried
    #[arg(long, value_name = "ORDER", default_value = "alphabetical")]
    neighbours: Order,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    /// Also write a picture for slides
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also write a stepper, as one page that needs no other file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    /// By name, with 2 before 10
    Alphabetical,
    /// As the edges stand in the file
    Listed,
}

fn searches() -> impl TypedValueParser<Value = Search> {
    let names = Search::ALL.map(|s| PossibleValue::new(s.name()).help(s.title()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Search>())
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    for file in args.svg.iter().chain(&args.html) {
        output::keep_input(&args.file, file)?;
        args.output.check(file)?;
    }
    let needs_directed = args.search.needs_directed();
    let choices = Choices { needs_directed, ..args.reading.choices() };
    let graph = reading::read(&args.file, &choices)?;
    if args.svg.is_some() || args.html.is_some() {
        STEPPER_LIMIT.check(&graph).map_err(|cause| {
            anyhow!("{cause}; without --svg and --html, you get the table")
        })?;
    }
    if args.json {
        eprintln!("{}", reading::shown(&graph));
    } else {
        writeln!(out, "{}", reading::shown(&graph))?;
    }
    let report =
        args.search.run(&graph, options(&args, &graph)?).map_err(Error::msg)?;
    write_pictures(&args, &report)?;

    let mut out = BufWriter::with_capacity(1 << 16, out);
    if args.json {
        report.write_json(&mut out)?;
    } else {
        print(&args, &report, &mut out)?;
    }
    Ok(out.flush()?)
}

fn options(args: &Args, graph: &NamedGraph) -> Result<Options> {
    let search = args.search.name();
    match args.search.needs_directed() {
        Some(true) if !graph.is_directed => bail!(
            "{search} needs a directed graph; if each edge leads from its first \
             vertex to its second, add --directed"
        ),
        Some(false) if graph.is_directed => bail!(
            "{search} needs an undirected graph; to let each edge lead both ways, \
             use --undirected"
        ),
        _ => {}
    }
    let start = args.from.as_ref().map_or(Ok(graph.start), |name| {
        graph.find(name).with_context(|| format!("there is no vertex {name:?}"))
    })?;
    if args.from.is_some() && !args.search.has_start() {
        eprintln!(
            "{search} goes through the vertices in order, so --from is not used."
        );
    }
    let neighbours = match args.neighbours {
        Order::Alphabetical => Neighbours::Alphabetical,
        Order::Listed => Neighbours::Listed,
    };
    Ok(Options { start, neighbours })
}

fn write_pictures(args: &Args, report: &Report) -> Result<()> {
    let svg = || slide::svg(report).map_err(Error::msg);
    let html = || slide::html(report).map_err(Error::msg);
    match (&args.svg, &args.html) {
        (Some(one), Some(two)) => {
            ensure!(one != two, "--svg and --html need a file each");
            args.output
                .write_pair([(one, svg()?.as_bytes()), (two, html()?.as_bytes())])
        }
        (Some(file), None) => args.output.write(file, svg()?),
        (None, Some(file)) => args.output.write(file, html()?),
        (None, None) => Ok(()),
    }
}

fn print(args: &Args, report: &Report, out: &mut impl Write) -> Result<()> {
    let trace =
        report.trace().unwrap_or_else(|why| vec![format!("No trace: {why}.")]);
    writeln!(out, "\n{}\n", trace.join("\n"))?;
    report.table_lines().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "\n{}", report.conclusion())?;
    for (what, file) in [("picture", &args.svg), ("stepper", &args.html)] {
        if let Some(file) = file {
            writeln!(out, "The {what} is in {}.", file.display())?;
        }
    }
    Ok(())
}
