//! DIMACS and Matrix Market: a line that states the size, then numbered edges.

use crate::graph::named::plain_number;
use crate::graph::read::draft::{Draft, Way, within};
use crate::graph::read::scan::{Scan, line};
use crate::graph::read::stop::{Result, Stop};
use maze::read::{MAX_VERTICES, counted};

struct Size<'a> {
    at: &'a str,
    vertices: usize,
    edges: usize,
}

fn whole(scan: &mut Scan) -> Option<usize> {
    scan.attempt(|scan| plain_number(scan.number()?)).map(|number| number as usize)
}

/// Goes to the next line that is no comment.
fn next_line(scan: &mut Scan) -> bool {
    while scan.next_line() && { *scan }.word(&["c"]) {
        scan.rest = &scan.rest[line(scan.rest).len()..];
    }
    !scan.rest.is_empty()
}

pub fn dimacs(draft: &mut Draft) -> Result<()> {
    let mut scan = Scan::new(draft.frame.body);
    next_line(&mut scan);
    let at = scan.rest;
    let kind = scan.word(&["p"]).then(|| scan.name("")).flatten();
    let (Some(kind), Some(vertices), Some(edges)) =
        (kind, whole(&mut scan), whole(&mut scan))
    else {
        return Err(Stop::far(at, "expected a line such as p edge 3 2"));
    };
    draft.directed = Some(kind == "sp");
    let letter = match &*kind {
        "edge" | "edges" | "col" => "e",
        "sp" => "a",
        "tw" => "",
        _ => {
            let cause = "only the DIMACS problems edge, col, sp and tw can be read";
            return Err(Stop::at(at, cause).finally());
        }
    };
    edges_after(draft, Size { at, vertices, edges }, scan, letter)
        .map_err(Stop::finally)
}

pub fn matrix_market(draft: &mut Draft) -> Result<()> {
    let banner = line(draft.frame.body.trim_start()).to_ascii_lowercase();
    if !banner.trim_start_matches('%').starts_with("matrixmarket") {
        return Err(Stop::far(draft.frame.body, "expected %%MatrixMarket"));
    }
    let mut scan = Scan::new(draft.frame.body);
    scan.next_line();
    let at = scan.rest;
    let size = match [(); 3].map(|()| whole(&mut scan)) {
        [Some(vertices), Some(columns), Some(edges)]
            if vertices == columns && !banner.contains("skew") =>
        {
            Size { at, vertices, edges }
        }
        _ => {
            let cause = "a Matrix Market file is a graph only if it is square, in coordinate form, and not skew";
            return Err(Stop::at(at, cause).finally());
        }
    };
    draft.directed = Some(banner.contains("general"));
    edges_after(draft, size, scan, "").map_err(Stop::finally)
}

fn edges_after<'a>(
    draft: &mut Draft<'a>,
    size: Size,
    mut scan: Scan<'a>,
    letter: &str,
) -> Result<()> {
    within(size.vertices, MAX_VERTICES, "vertices")?;
    let mut first = 1;
    let mut highest = (0, size.at);
    while scan.is_at_end() && next_line(&mut scan) {
        let at = scan.rest;
        let (true, Some(a), Some(b)) =
            (scan.word(&[letter]), whole(&mut scan), whole(&mut scan))
        else {
            let example = format!("{letter} 1 2");
            return Err(Stop::at(
                at,
                format!("an edge is written here as {}", example.trim()),
            ));
        };
        first = first.min(a).min(b);
        highest = std::cmp::max_by_key((a.max(b), at), highest, |it| it.0);
        draft.edge(at, (a, b), scan.number().map(Into::into), Way::Unsaid)?;
    }
    if !scan.is_at_end() {
        return Err(Stop::expected(scan, "the line's end"));
    } else if highest.0 >= first + size.vertices {
        let cause = format!("the size leaves no room for a vertex {}", highest.0);
        return Err(Stop::at(highest.1, cause));
    }
    // Where edges are listed both ways, the size may count each once.
    let found = draft.edges.len();
    if found != size.edges && found != size.edges.saturating_mul(2) {
        let announced = counted(size.edges, "edge");
        return Err(Stop::at(
            size.at,
            format!("the size announces {announced}, but the file has {found}"),
        ));
    }
    draft.declared.extend(first..first + size.vertices);
    draft.is_certain();
    draft.check_weights()
}
