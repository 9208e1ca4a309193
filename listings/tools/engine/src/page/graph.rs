//! The graph playground. `book/web/graph/main.js` describes the answer.

mod edit;

use super::Answer;
use crate::graph::read::{self, Choices, Refusal};
use crate::graph::search::{Neighbours, Options, STEPPER_LIMIT, Search};
use crate::graph::{NamedGraph, key, layout};
use edit::Edit;
use figures::film::{Cue, Film};
use figures::widget::{Listing, Stepper};
use figures::{Board, Edges};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

type Place = (i32, i32);

/// All that an address holds.
#[derive(Clone, Serialize, Deserialize)]
struct Drawing {
    text: String,
    choices: Choices,
    search: String,
    /// A name. If no vertex has it, the text says which is the start.
    start: String,
    listed: bool,
    /// By name. With none, the layout is automatic.
    places: Vec<(String, Place)>,
}

#[derive(Deserialize)]
struct Request {
    drawing: Drawing,
    edit: Option<Edit>,
    /// Points that the picture takes in, so that it holds still through an edit.
    frame: Option<Vec<Place>>,
}

pub(super) fn answer(request: &Value) -> Answer {
    let Request { mut drawing, edit, frame } = Request::deserialize(request)
        .map_err(|_| "that is no change that the playground can make")?;
    let search: Search = drawing.search.parse()?;
    drawing.choices.needs_directed = search.needs_directed();
    let mut graph = match drawing.read() {
        Ok(graph) => graph,
        Err(refusal) => return Ok(json!({ "refusal": refusal }).to_string()),
    };
    let mut places = drawing.arrange(&graph, search);
    let mut note = "";
    if let Some(edit) = edit {
        if !matches!(edit, Edit::Move(..))
            && drawing.text.trim() != graph.to_text().trim()
        {
            note = " The text was written afresh. Undo brings back yours.";
        }
        graph = edit.apply(&mut drawing, &graph, &places)?;
        places = drawing.arrange(&graph, search);
    }

    let options = drawing.options(&graph);
    let framed = |mut board: Board<usize>| {
        frame.iter().flatten().for_each(|&point| board.take_in(point));
        board
    };
    let mut refusal = None;
    let stepper = match search.run(&graph, options) {
        Ok(report) => report
            .stepper_of(&report.frames(&framed(report.board(Some(&places))?)), 0),
        Err(message) => {
            let mut board = framed(layout::board(&graph, Some(&places), None));
            if places.is_empty() {
                board.take_in((480, 320));
            } else {
                refusal = Some(Refusal {
                    message,
                    options: drawing.other_direction(&graph, search),
                });
            }
            unsearched(&board, search)
        }
    };

    let links = layout::draw(&graph, Some(&places), None).links;
    let edges = links.iter().map(|link| {
        let (weight, path) = (
            link.weight.as_ref().map(|it| &it.0),
            link.curve.data(Edges::BothWays),
        );
        json!({ "ends": link.ends, "weight": weight, "path": path })
    });
    let view = json!({
        "drawing": drawing,
        "refusal": refusal,
        "summary": if places.is_empty() { String::new() } else { graph.summary() + note },
        "offers": match graph.is_direction_unsaid {
            true => drawing.other_direction(&graph, search),
            false => Vec::new(),
        },
        "lists": graph.first_lists(),
        "key": key::whole(search),
        "isDirected": graph.is_directed,
        "hasStart": search.has_start(),
        "start": options.start,
        "names": names(&graph),
        "places": places,
        "edges": Vec::from_iter(edges),
    });
    Ok(view.to_string().replacen(
        '{',
        &format!("{{\"stepper\":{},", stepper.json()),
        1,
    ))
}

impl Drawing {
    /// An empty box is a graph to begin drawing on.
    fn read(&self) -> Result<NamedGraph, Refusal> {
        if self.text.trim().is_empty() {
            let mut graph = NamedGraph::new(Vec::new(), Vec::new());
            graph.is_directed = self.choices.directed == Some(true);
            return Ok(graph);
        }
        let graph = read::graph(&self.text, &self.choices)?;
        STEPPER_LIMIT.check(&graph).map_err(|message| {
            format!("{message}. For a larger one, use cargo lab graph")
        })?;
        Ok(graph)
    }

    fn options(&self, graph: &NamedGraph) -> Options {
        let neighbours =
            if self.listed { Neighbours::Listed } else { Neighbours::Alphabetical };
        Options {
            start: graph.find(&self.start).unwrap_or(graph.start),
            neighbours,
        }
    }

    /// An offer to turn the graph into the other kind, if the search can then run.
    fn other_direction(
        &self,
        graph: &NamedGraph,
        search: Search,
    ) -> Vec<read::Answer> {
        let label = if graph.is_directed {
            "Make it undirected"
        } else {
            "Make it directed"
        };
        let mut other = self.clone();
        other.choices.directed = Some(!graph.is_directed);
        let lists = match other.read() {
            Ok(graph) if search.run(&graph, other.options(&graph)).is_ok() => {
                graph.first_lists()
            }
            Err(question) if !question.options.is_empty() => Vec::new(),
            _ => return Vec::new(),
        };
        vec![read::Answer::new(label.into(), lists, other.choices, &self.choices)]
    }

    fn arrange(&self, graph: &NamedGraph, search: Search) -> Vec<Place> {
        let kept = self
            .places
            .iter()
            .filter_map(|(name, at)| Some((graph.find(name)?, *at)));
        let kept = Vec::from_iter(kept);
        if kept.is_empty() {
            let start = self.options(graph).start;
            return layout::draw(
                graph,
                None,
                (search == Search::Bfs).then_some(start),
            )
            .places;
        }
        layout::around(graph, &kept)
    }
}

fn names(graph: &NamedGraph) -> Vec<String> {
    (0..graph.list.vertices).map(|vertex| graph.name(vertex).into()).collect()
}

/// The graph alone, so that it can be edited where it can't be searched.
fn unsearched(board: &Board<usize>, search: Search) -> Stepper {
    let frames = Film::new(board).end(Cue::Start, "Nothing is searched yet.");
    Stepper::new(search.title(), "Next stop", &frames, &Listing::default())
}
