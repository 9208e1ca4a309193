//! DFS's times, and the kinds of the edges.

use super::draw;
use super::drill::Drill;
use super::field::{Field, Form, edge};
use super::question::Posed;
use super::working::{IN_REVERSE, in_reverse, lists, name_order};
use crate::graph::NamedGraph;
use crate::graph::search::Search;
use ch15_graphs::Graph;
use ch19_clock::{Kind, depth_first, one_way_kinds, two_way_kinds};
use figures::film::Cue;
use figures::replay::Event;
use std::collections::BTreeSet;

pub const DRILL: Drill = Drill {
    name: "clock",
    title: "Times and kinds of edge",
    chapter: 19,
    page: "ch19-clock.html",
    draw: |size, dice| draw::grid(size, 4 + size as usize, true, dice),
    pose,
};

const LABELS: [&str; 5] = [
    "Discovery times",
    "Finish times",
    "Back edges",
    "Forward edges",
    "Cross edges",
];
const BACK: usize = 2;
const FORWARD: usize = 3;
const CROSS: usize = 4;

/// An answer for each label. An undirected graph has none after `BACK`.
fn answers(graph: &NamedGraph, lists: &Graph) -> Vec<Vec<usize>> {
    let times = depth_first(lists, graph.start);
    let kinds = if graph.is_directed { one_way_kinds } else { two_way_kinds };
    let kinds = kinds(&graph.list.edges, &times);
    let mut answers = Vec::new();
    for column in [times.discovery, times.finish] {
        answers.push(column.into_iter().flatten().collect());
    }
    for kind in [Kind::Back, Kind::Forward, Kind::Cross] {
        let edges = graph.list.edges.iter().zip(&kinds).filter(|it| *it.1 == kind);
        let edges = edges.map(|(&(from, to), _)| edge(graph, from, to));
        answers.push(Vec::from_iter(BTreeSet::from_iter(edges)));
    }
    answers.truncate(if graph.is_directed { CROSS } else { BACK } + 1);
    answers
}

fn pose(graph: &NamedGraph) -> Result<Posed, String> {
    let lists = lists(graph);
    let key = answers(graph, &lists);
    let (mut from_zero, mut two_clocks) = (key.clone(), key.clone());
    for column in 0..BACK {
        for (vertex, time) in key[column].iter().enumerate() {
            from_zero[column][vertex] = time - 1;
            two_clocks[column][vertex] =
                key[column].iter().filter(|&it| it <= time).count();
        }
    }
    let mut mistakes = vec![
        (IN_REVERSE, answers(graph, &in_reverse(&lists))),
        ("starting the clock at 0", from_zero),
        ("counting discoveries and finishes on separate clocks", two_clocks),
    ];
    if graph.is_directed {
        let all_called = |kind: usize, others: &[usize]| {
            let mut answers = key.clone();
            for &other in others {
                answers[kind].extend(&key[other]);
                answers[other].clear();
            }
            answers[kind].sort_unstable();
            answers
        };
        mistakes.extend([
            (
                "calling every edge to a marked vertex a back edge",
                all_called(BACK, &[FORWARD, CROSS]),
            ),
            (
                "calling every edge to a finished vertex a cross edge",
                all_called(CROSS, &[FORWARD]),
            ),
            (
                "calling every edge to a finished vertex a forward edge",
                all_called(FORWARD, &[CROSS]),
            ),
        ]);
    }

    let roots = depth_first(&lists, graph.start)
        .parent
        .iter()
        .filter(|it| it.is_none())
        .count();
    let first_tree = key[1][graph.start] / 2;
    let has_each_kind = key.iter().all(|answer| !answer.is_empty());
    let is_balanced = roots == 2 && 2 * first_tree >= lists.len();
    let field = |(index, key): (usize, _)| match ["discovery", "finish"].get(index)
    {
        Some(heading) => Field::new(LABELS[index], Form::Table, key, heading),
        None => edge_field(graph, LABELS[index], key),
    };
    let prompt = format!(
        "Run depth-first search from {}, and then from each vertex that is still \
         unseen. Take those, and each vertex's neighbours, {}. One clock ticks at \
         every discovery and every finish, and its first tick is 1. Give the times, \
         and sort the edges that are not tree edges by their kind.",
        graph.name(graph.start),
        name_order(graph)
    );
    let fields = key.into_iter().enumerate().map(field).collect();
    let mut posed = Posed::new(prompt, fields, mistakes, Search::Dfs);
    posed.is_worth_doing =
        has_each_kind && is_balanced && posed.exposes(posed.mistakes.len());
    Ok(posed)
}

/// An edge is shown in the frame that names its kind.
fn edge_field(graph: &NamedGraph, label: &str, key: Vec<usize>) -> Field {
    let (count, is_directed) = (graph.list.vertices, graph.is_directed);
    let mut field = Field::new(label, Form::Edges, key, "");
    field.shows = Box::new(move |frame, edge| {
        let Some(
            Event::Discover { vertex, from, .. }
            | Event::Look { vertex, from, .. }
            | Event::LookBack { vertex, from },
        ) = frame.event
        else {
            return false;
        };
        let ends = (edge / count, edge % count);
        frame.cue != Cue::Skip
            && (ends == (from, vertex) || !is_directed && ends == (vertex, from))
    });
    field
}
