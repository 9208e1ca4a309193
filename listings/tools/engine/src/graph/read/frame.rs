//! What stands round the graph, in any form: a title, a size, the vertices, the start.

use super::Choices;
use super::forms::{Kind, headings};
use super::scan::{
    Scan, before, glimpse, is_among, is_letter, is_number, is_terse, line, words,
};
use super::stop::{excerpt, line_number};
use crate::graph::named::plain_number;
use std::borrow::Cow;

#[derive(Clone, Default)]
pub struct Frame<'a> {
    text: &'a str,
    /// What is left for a form to take.
    pub body: &'a str,
    pub size: Option<Size<'a>>,
    /// Each with the place where it is said.
    pub vertices: Option<(&'a str, Vec<Cow<'a, str>>)>,
    pub edges: Option<(&'a str, usize)>,
    pub start: Option<(&'a str, Cow<'a, str>)>,
    pub directed: Option<bool>,
    pub kind: Option<Kind>,
    pub notes: Vec<String>,
    /// Whether it takes lines such as `Start: A`, which a form might take too.
    is_eager: bool,
    /// The first such line.
    pub contested: Option<&'a str>,
    pub has_title: bool,
}

#[derive(Clone, Default)]
pub struct Size<'a> {
    pub at: &'a str,
    pub vertices: usize,
    pub edges: Option<usize>,
    /// Whether it is only numbers, which might be an edge.
    pub is_bare: bool,
    /// Whether a third number follows, as in some contests.
    pub has_more: bool,
    /// Where neither a 0 nor the highest number shows how the vertices count.
    pub counts_from_0: bool,
}

const VERTICES: &str = "vertices vertexes nodes states cities towns rooms labels names \
    sommets knoten vértices nodos";
const EDGES: &str = "edges arcs links roads connections arêtes kanten aristas";
const START: &str = "start starting source src root initial";
const GOAL: &str = "goal goals target destination dest dst end";
/// A line that has one of these, and names no vertex, is a title.
const TITLES: &str = "graph digraph edges adjacency matrix neighbours neighbors \
    directed undirected weighted unweighted homework exercise question problem map";

impl<'a> Frame<'a> {
    /// Leaves all to the form.
    pub fn whole(text: &'a str) -> Frame<'a> {
        Frame { text, body: text, ..Frame::default() }
    }

    pub fn of(text: &'a str, is_eager: bool) -> Frame<'a> {
        let mut frame = Frame { is_eager, ..Frame::whole(text) };
        frame.take_top();
        while frame.take_bottom().is_some() {}
        frame
    }

    /// The kind of form that the text or its reader has asked for.
    pub fn wanted(&self, choices: &Choices) -> Option<Kind> {
        let chosen = |lists| if lists { Kind::Lists } else { Kind::Edges };
        choices.lists.map(chosen).or(self.kind)
    }

    fn take_top(&mut self) {
        loop {
            let mut scan = Scan::new(self.body.trim_start_matches(['\r', '\n']));
            let top = glimpse(scan.rest);
            // A table's row may start with #, as a tag does.
            let is_row = top.contains([',', ';'])
                && top
                    .strip_prefix('#')
                    .is_some_and(|it| it.starts_with(is_letter));
            self.body = scan.rest;
            if top.is_empty() || is_row {
                return;
            } else if scan.ends_line() || top.starts_with("sep=") {
                self.hear_comment(top);
                self.body = &self.body[line(self.body).len()..];
            } else if self.is_above_headings() {
                self.take_title();
            } else if self.statement(&mut scan, true).is_some() {
                self.body = scan.rest;
            } else if self.constructor(top).is_some() {
                self.body = &self.body[top.len()..];
            } else if self.is_like_a_title(uncommented(top)) && self.is_aside() {
                self.take_title();
            } else {
                return;
            }
        }
    }

    /// The last line, or what follows a bracket on it, if that is all statements.
    fn take_bottom(&mut self) -> Option<()> {
        let body = self.body.trim_end();
        let start = body
            .bytes()
            .rposition(|b| b == b'\n' || b == b'\r')
            .map_or(0, |at| at + 1);
        let above =
            body[..start].trim_end().rfind(['\n', '\r']).map_or(start, |at| at + 1);
        let closers = body[start..].rmatch_indices([']', '}', ')']).take(3);
        let cuts = closers.map(|(at, _)| start + at + 1).chain([start, above]);
        *self =
            cuts.filter(|&cut| 0 < cut && cut < body.len()).find_map(|cut| {
                let (mut frame, mut scan) = (self.clone(), Scan::new(&body[cut..]));
                frame.body = &body[..cut];
                scan.has(",;");
                frame.statement(&mut scan, false)?;
                while !Scan::spanning(scan.rest).ends_line() {
                    frame.statement(&mut scan, false)?;
                }
                Some(frame)
            })?;
        Some(())
    }

    /// `V = {A, B}`, `n = 4`, `Start: A` or `Edges:`. It changes nothing if it fails.
    fn statement(&mut self, scan: &mut Scan<'a>, is_top: bool) -> Option<()> {
        let at = { *scan }.here();
        let mut value = Scan::new(at);
        let (key, sign) = key(&mut value)?;
        // LeetCode shows each value under its name.
        if sign == Some('=') && value.is_at_end() {
            value.next_line();
        }
        let mut frame = self.clone();
        let is_short = key.chars().count() == 1;
        let is_certain = sign == Some('=') || is_among(key, "vertices nodes edges");
        if !is_certain {
            let is_named =
                is_short && !at.starts_with("V:") && self.vertices.is_none();
            let is_end = is_among(key, START) || is_among(key, GOAL);
            let times = |text| words(text).filter(|it| *it == key).take(9).count();
            let is_vertex = || is_end && times(self.text) > times(glimpse(at));
            (self.is_eager
                && !is_named
                && (sign.is_some() || is_end)
                && !is_vertex())
            .then_some(())?;
            frame.contested.get_or_insert(at);
        }
        let is_counter = |things| {
            let key = key.to_ascii_lowercase().replace('_', "");
            is_among(
                key.strip_prefix("num").or(key.strip_prefix('n')).unwrap_or(&key),
                things,
            )
        };
        let is_edges = is_among(key, EDGES) || key == "E";
        let count = { value }.attempt(|scan| {
            let count = plain_number(scan.number()?)? as usize;
            let mut after = *scan;
            (after.ends_line()
                || (after.has(",;") && after.number().is_none())
                || sign_follows(*scan))
            .then_some((count, *scan))
        });

        if is_among(key, START) || (key == "s" && is_certain) {
            frame.start = Some((at, value.phrase("-", |word| word != "to")?));
            if value.word(&["to"]) {
                value.phrase("-", |_| true)?;
            }
        } else if is_among(key, "directed is_directed") && sign.is_some() {
            let is_yes = value.word(&["true", "yes"]);
            (is_yes || value.word(&["false", "no"])).then_some(())?;
            frame.directed = Some(is_yes);
        } else if let Some((count, after)) =
            count.filter(|_| is_edges || is_counter("m edges"))
        {
            (frame.edges, value) = (Some((at, count)), after);
        } else if let Some((vertices, after)) = count.filter(|_| {
            is_among(key, "n v") || is_counter(VERTICES) || is_counter("courses")
        }) {
            let counts_from_0 = self.text.contains(['[', '{']);
            let size = Size { at, vertices, counts_from_0, ..Size::default() };
            (frame.size, value) = (Some(size), after);
        } else if is_among(key, VERTICES) || key == "V" {
            frame.vertices = Some((at, names(&mut value)?));
        } else if is_edges && is_top {
            frame.kind = Some(Kind::Edges);
            frame.hear_direction(before(at, value.rest));
            scan.rest = value.rest;
            *self = frame;
            return Some(());
        } else if !(key == "G" && value.word(&["(V, E)", "(V,E)"])) {
            // Code has other variables, which are no part of the graph.
            let is_code = sign == Some('=')
                && key.starts_with(|c: char| c.is_ascii_lowercase())
                && key.len() != 2
                && self.text.contains(['[', '{']);
            if is_among(key, "order goals") && is_code {
                names(&mut value)?;
            } else {
                (is_code || is_among(key, GOAL)).then_some(())?;
                value.phrase("-", |_| true)?;
            }
            frame.notes.push(format!(
                "It doesn't use {}.",
                excerpt(before(at, value.rest))
            ));
        }
        (value.has(",;") || value.ends_line() || sign_follows(value))
            .then_some(())?;
        (*self, *scan) = (frame, value);
        Some(())
    }

    /// `G = nx.DiGraph()` or `Graph g(5);`, above the calls that add the edges.
    fn constructor(&mut self, top: &'a str) -> Option<()> {
        if top.starts_with("import networkx") {
            return Some(());
        }
        let (call, size) = uncommented(top)
            .trim_end_matches([' ', ';'])
            .strip_suffix(')')?
            .split_once('(')?;
        let is_code = call.contains('=') || top.contains(';');
        words(call).find(|word| {
            is_code && word.ends_with("Graph") || word.ends_with("Digraph")
        })?;
        if !size.is_empty() {
            let vertices = plain_number(size)? as usize;
            self.size = Some(Size {
                at: top,
                vertices,
                counts_from_0: true,
                ..Size::default()
            });
        }
        self.hear_direction(call);
        Some(())
    }

    /// It has a title's words, or it is the only line with a colon and ends in that.
    fn is_like_a_title(&self, top: &str) -> bool {
        let introduces = top.trim_end().ends_with(':') && words(top).count() > 1;
        words(top).any(|word| is_among(word, TITLES))
            || (introduces
                && self.body.lines().skip(1).take(3).all(|it| !it.contains(':')))
    }

    fn is_above_headings(&self) -> bool {
        let mut below = self.body.split(['\n', '\r']).take(12).skip(1).map(glimpse);
        self.may_have_title()
            && below
                .any(|it| it.contains([',', ';', '\t']) && headings(it).is_some())
            && self.is_aside()
    }

    /// SNAP's files say in their opening comments what they are, as people's may.
    fn hear_comment(&mut self, comment: &'a str) {
        self.hear_direction(comment);
        if let ["Nodes", _, "Edges", edges] = Vec::from_iter(words(comment))[..] {
            self.edges = edges.parse().ok().map(|edges| (comment, edges));
        }
        self.has_title |= comment.contains("FromNodeId") || self.edges.is_some();
    }

    fn hear_direction(&mut self, text: &str) {
        let has = |known| words(text).any(|word| is_among(word, known));
        let said =
            [(true, "directed digraph dag"), (false, "undirected bidirectional")];
        let said = Vec::from_iter(said.iter().filter(|(_, known)| has(known)));
        if let [&(is_directed, _)] = said[..]
            && !has("not non no")
        {
            self.directed = Some(is_directed);
        }
    }

    fn is_below(&self, word: &str) -> bool {
        let rest = &self.body[line(self.body).len()..];
        rest.match_indices(word).any(|(at, _)| {
            !rest[..at].ends_with(is_letter)
                && !rest[at + word.len()..].starts_with(is_letter)
        })
    }

    /// Whether the first line is a sentence, even if it names a vertex.
    pub fn is_prose(&self) -> bool {
        let is_own = |word: &&str| !is_terse(word) && !self.is_below(word);
        self.may_have_title() && words(line(self.body)).filter(is_own).count() > 1
    }

    /// Whether the first line is too like an edge or a row to be a title. Two bare
    /// words are not, if they are the odd ones out among many.
    pub fn is_like_the_rest(&self) -> bool {
        let is_pair =
            |line: &str| words(line).filter(|it| !is_terse(it)).count() == 2;
        let lines = self.body.lines().map(str::trim).filter(|it| !it.is_empty());
        let [top, below @ ..] = &Vec::from_iter(lines.take(4))[..] else {
            return false;
        };
        let all_have = |mark: char| {
            top.contains(mark) && below.iter().all(|it| it.contains(mark))
        };
        let has_weight = is_pair(top) && words(top).last().is_some_and(is_number);
        top.contains("--")
            || has_weight
            || all_have(':')
            || (top.contains('-') && (is_pair(top) || all_have('-')))
            || below.iter().all(|it| words(it).count() == 1)
            || (below.len() < 3
                && !top.contains([',', ';', '\t'])
                && is_pair(top)
                && is_pair(below[0]))
    }

    /// Whether the first line has words of its own, and names no vertex of the rest.
    pub fn is_aside(&self) -> bool {
        if !self.may_have_title() {
            return false;
        }
        let top = uncommented(glimpse(self.body));
        let (mut previous, mut numbers) = ("", 0);
        for word in words(top) {
            // `Graph 1` and `Exercise 3b` are labels.
            let is_label = word.len() <= 3 && is_among(previous, TITLES);
            if !is_number(word) && !is_label && self.is_below(word) {
                return false;
            }
            numbers += usize::from(is_number(word) && !is_label);
            previous = word;
        }
        let counts =
            words(top).filter(|it| is_among(it, VERTICES) || is_among(it, EDGES));
        numbers <= 1 + counts.count() && headings(top).is_none()
    }

    /// Whether the first line is at all like a title.
    fn may_have_title(&self) -> bool {
        let top = uncommented(glimpse(self.body));
        let is_wordy =
            |word: &str| !is_terse(word) && word.contains(char::is_alphabetic);
        top.len() <= 200
            && !top.trim_start().starts_with(['"', '\'', '[', '{', '('])
            && !top.contains(['[', '{', '=', '>', '→'])
            && (words(top).any(is_wordy)
                || top.trim() == "x y z"
                || top.trim() == "x y")
            && Scan::new(&self.body[line(self.body).len()..]).next_line()
    }

    fn take_title(&mut self) {
        let title = line(self.body);
        self.hear_direction(title);
        let all = Vec::from_iter(words(title));
        let has = |known| all.iter().any(|word| is_among(word, known));
        let kinds = [
            (Kind::Matrix, "matrix"),
            (Kind::Lists, "adjacency neighbours neighbors successors"),
            (Kind::Edges, "edge edges"),
        ];
        let count = |things| {
            let pair = all.windows(2).find(|it| is_among(it[1], things))?;
            pair[0].parse::<usize>().ok()
        };
        if let Some(vertices) = count(VERTICES) {
            let edges = count(EDGES);
            self.size =
                Some(Size { at: title, vertices, edges, ..Size::default() });
        } else {
            self.kind =
                kinds.iter().find(|it| has(it.1)).map(|it| it.0).or(self.kind);
        }
        let number = line_number(self.text, title);
        self.notes
            .push(format!("Line {number}, {}, is a heading.", excerpt(title)));
        (self.body, self.has_title) = (&self.body[title.len()..], true);
    }

    /// The frame in which the first line is a title.
    pub fn titled(&self) -> Frame<'a> {
        let mut frame = self.clone();
        frame.take_title();
        frame.take_top();
        frame
    }

    /// The frame in which the first line or two are a size, if they are whole numbers.
    pub fn sized(&self) -> Option<Frame<'a>> {
        let mut scan = Scan::new(self.body);
        let mut numbers = || {
            scan.attempt(|scan| {
                scan.next_line();
                let (at, mut numbers) = (scan.rest, Vec::new());
                while !scan.ends_line() && numbers.len() <= 3 {
                    numbers.push(plain_number(scan.number()?)? as usize);
                    scan.has(",;");
                }
                Some((at, numbers, scan.rest))
            })
        };
        let (first, second, third) = (numbers()?, numbers(), numbers());
        let next = second.as_ref().map(|(at, next, rest)| (*at, &next[..], *rest));
        let (at, size, rest) = match (&first.1[..], next) {
            // A contest's input may open with its number of tests.
            ([1], Some((at, size @ [_, _], rest))) if third.is_some() => {
                (at, size.to_vec(), rest)
            }
            (&[vertices], Some((_, &[edges], rest))) => {
                (first.0, vec![vertices, edges], rest)
            }
            _ => first.clone(),
        };
        (self.size.is_none() && (1..=3).contains(&size.len())).then_some(())?;
        let mut frame = Frame { body: rest, ..self.clone() };
        let (vertices, edges, has_more) =
            (size[0], size.get(1).copied(), size.len() == 3);
        frame.size = Some(Size {
            at,
            vertices,
            edges,
            has_more,
            is_bare: true,
            counts_from_0: false,
        });
        let [from, to] = [
            first.0,
            &before(self.body, rest)[before(self.body, rest).len() - 1..],
        ]
        .map(|part| line_number(self.text, part));
        frame.notes.push(match from == to {
            true => format!("Line {from} is the size."),
            false => format!("Lines {from} and {to} are the size."),
        });
        frame.body = frame.body.trim_start_matches(['\r', '\n']);
        Some(frame)
    }
}

/// Takes such as `int n =`, `Number of vertices:` or `BFS from`, and gives its main word.
fn key<'a>(scan: &mut Scan<'a>) -> Option<(&'a str, Option<char>)> {
    const AROUND: [&str; 29] = [
        "int[][]",
        "int",
        "const",
        "let",
        "var",
        "final",
        "number",
        "of",
        "the",
        "set",
        "list",
        "vertex",
        "node",
        "state",
        "at",
        "is",
        "directed",
        "undirected",
        "weighted",
        "find",
        "run",
        "shortest",
        "paths",
        "path",
        "order",
        "|",
        "(G)",
        "first",
        "city",
    ];
    let asks = ["from", "bfs", "dfs", "dijkstra"];
    let mut main = None;
    let at = scan.here();
    while !scan.is_at_end() {
        let word = before(scan.here(), scan.rest.trim_start_matches(is_letter));
        if let Some(sign) = scan.one_of(":=") {
            let last = words(before(at, scan.rest)).last();
            return (!scan.has(">")).then_some((main.or(last)?, Some(sign)));
        } else if scan.word(&AROUND) {
            continue;
        } else if at.len() > scan.rest.len() && scan.word(&asks[..1]) {
            main = Some("start");
        } else if scan.word(&asks[1..]) {
            continue;
        } else if main.is_none() && !word.is_empty() {
            (main, scan.rest) = (Some(word), &scan.rest[word.len()..]);
        } else {
            return Some((main?, None));
        }
    }
    None
}

fn uncommented(line: &str) -> &str {
    [" # ", "\t# ", " //"]
        .iter()
        .find_map(|it| line.split_once(it))
        .map_or(line, |it| it.0)
}

/// Whether another statement follows on the same line.
fn sign_follows(mut scan: Scan) -> bool {
    key(&mut scan).is_some_and(|(_, sign)| sign.is_some())
}

/// `A, B, C` or `{A, B, C}`
fn names<'a>(scan: &mut Scan<'a>) -> Option<Vec<Cow<'a, str>>> {
    scan.next_line();
    let close = scan.open("{[(");
    let mut inner = Scan { spans_lines: close.is_some(), ..*scan };
    let has_commas = line(inner.rest).contains(',');
    let mut names = Vec::new();
    while !sign_follows(inner)
        && let Some(name) = inner.phrase("-", |_| has_commas)
    {
        names.push(name);
        inner.has(",");
    }
    close.is_none_or(|close| inner.has(close)).then_some(())?;
    scan.rest = inner.rest;
    (!names.is_empty()).then_some(names)
}
