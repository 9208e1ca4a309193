//! Weights, as people write them after an edge.

use super::scan::{Scan, before, is_letter};
use crate::graph::Weight;

pub const WEIGHT_WORDS: [&str; 9] =
    ["weight", "cost", "distance", "dist", "length", "len", "wt", "w", "d"];
const UNITS: [&str; 11] =
    ["km", "miles", "mi", "m", "minutes", "mins", "min", "ms", "s", "hours", "h"];

#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub number: &'a str,
    pub unit: &'a str,
}

impl<'a> From<&'a str> for Written<'a> {
    fn from(number: &'a str) -> Written<'a> {
        Written { number, unit: "" }
    }
}

/// `4`, `: 4`, `(4 km)`, `with weight 4` or `{'weight': 4}`.
pub fn weight<'a>(scan: &mut Scan<'a>) -> Option<Written<'a>> {
    if let [] | [b'\n' | b'\r' | b',' | b']' | b')', ..] =
        { *scan }.here().as_bytes()
    {
        return None;
    }
    scan.attempt(|scan| {
        scan.has(":=");
        let close = scan.open("([{");
        if { *scan }.number().is_none() {
            scan.word(&["with"]);
            let quote = scan.has("'\"");
            (scan.word(&WEIGHT_WORDS) && scan.has("'\"") == quote).then_some(())?;
            scan.has(":=");
        }
        let (start, mut number) = (scan.here(), scan.number()?);
        // Before a unit, a comma can only be a decimal one.
        if scan.rest.starts_with(',') {
            let mut after = Scan::new(&scan.rest[1..]);
            if after.number().is_some_and(|it| it.len() < 3) && { after }
                .word(&UNITS[..2])
            {
                (number, scan.rest) = (before(start, after.rest), after.rest);
            }
        }
        let is_tight = !scan.rest.starts_with(char::is_whitespace);
        let here = Scan::new(scan.rest).here();
        let mut after = Scan::new(here);
        // Likewise `m` and `s`, unless they touch the number.
        let unit = match here.starts_with(char::is_alphabetic) && after.word(&UNITS)
        {
            true if is_tight || here.len() - after.rest.len() > 1 => {
                scan.rest = after.rest;
                before(here, after.rest)
            }
            _ => "",
        };
        let is_whole = !scan.rest.starts_with(is_letter);
        (is_whole && close.is_none_or(|close| scan.has(close)))
            .then_some(Written { number, unit })
    })
}

/// The same, straight after a name, where a dash is no sign.
pub fn weight_after<'a>(scan: &mut Scan<'a>) -> Option<Written<'a>> {
    if scan.rest.starts_with(['-', '−']) { None } else { weight(scan) }
}

/// The weight that is all of `text`.
pub fn alone(text: &str) -> Option<Written<'_>> {
    let mut scan = Scan::new(text);
    weight(&mut scan).filter(|_| scan.rest.is_empty())
}

/// Exact, so that 0.1 and 0.2 make 0.3.
pub fn value(number: &str) -> Result<Weight, String> {
    if let Ok(whole) = number.parse::<u32>() {
        return Ok(whole.into());
    }
    let plain = number.trim().replace('−', "-");
    let plain = match plain.split_once(',') {
        Some((whole, part)) if part.len() != 3 => format!("{whole}.{part}"),
        _ => plain,
    };
    let exact = match plain.contains(['e', 'E']) {
        true => Weight::from_scientific(&plain),
        false => Weight::from_str_exact(&plain),
    };
    exact.map(|weight| weight.normalize()).map_err(|_| {
        format!("a weight is a number of at most 28 digits, and {number:?} is not")
    })
}
