//! Edges as a blackboard has them: `AB 4`, or `{AB, AC, BD}`.

use super::edges::without_braces;
use crate::graph::read::draft::{Draft, Way};
use crate::graph::read::scan::{Scan, is_number};
use crate::graph::read::stop::{Result, Stop};
use crate::graph::read::weight::weight;

pub fn read(draft: &mut Draft) -> Result<()> {
    let mut scan = Scan::new(without_braces(draft.frame.body));
    // With two to a line, or with digits, they may as well be the names of an edge's ends.
    let mut may_be_names = true;
    let mut has_digits = false;
    while scan.next_line() {
        let earlier = draft.edges.len();
        while !scan.ends_line() {
            let at = scan.here();
            let name = scan.name("").filter(|it| {
                it.len() == 2 && it.is_ascii() && at.starts_with(&**it)
            });
            let Some((a, b)) = name.as_ref().map(|name| name.split_at(1)) else {
                return Err(Stop::far(at, "expected two letters, such as AB"));
            };
            let is_capital =
                |it: &str| it.starts_with(|c: char| c.is_ascii_uppercase());
            has_digits |= is_number(a);
            if is_number(a) != is_number(b) || is_capital(a) != is_capital(b) {
                return Err(Stop::far(at, "expected two letters of one kind"));
            }
            let weight = scan.attempt(|scan| {
                if scan.rest.starts_with(" - ") || scan.rest.starts_with(['-', ','])
                {
                    scan.has("-,");
                }
                weight(scan).filter(|_| !has_digits)
            });
            let ends = (draft.vertex(a), draft.vertex(b));
            if draft.edges.contains(&ends) {
                draft.unlikely(Stop::far(at, "this edge comes twice"))?;
            }
            draft.edge(at, ends, weight, Way::Unsaid)?;
            scan.has(",;");
        }
        may_be_names &= draft.edges.len() == earlier + 2;
    }
    let vertices = std::collections::HashSet::<usize>::from_iter(draft.mentioned());
    let is_joined_up = vertices.len() < 2 * draft.edges.len();
    if (!is_joined_up || (has_digits && may_be_names))
        && draft.frame.vertices.is_none()
    {
        draft.unlikely(Stop::far(draft.frame.body, "these are names"))?;
    } else if !may_be_names && !has_digits {
        draft.is_certain();
    }
    Ok(())
}
