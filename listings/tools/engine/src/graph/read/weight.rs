//! Weights, as people write them after an edge.

use super::scan::Scan;
use crate::graph::Weight;

pub const WEIGHT_WORDS: [&str; 9] =
    ["weight", "cost", "distance", "dist", "length", "len", "wt", "w", "d"];
const UNITS: [&str; 13] = [
    "km", "miles", "mi", "m", "minutes", "mins", "min", "ms", "s", "hours", "h",
    "€", "$",
];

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
        let number = scan.number()?;
        let is_tight = !scan.rest.starts_with(char::is_whitespace);
        let here = Scan::new(scan.rest).here();
        let mut after = Scan::new(here);
        // Likewise `m` and `s`, unless they touch the number.
        let unit = match here.starts_with(|c: char| c > '@' || c == '$')
            && after.word(&UNITS)
        {
            true if is_tight || here.len() - after.rest.len() > 1 => {
                scan.rest = after.rest;
                super::scan::before(here, after.rest)
            }
            _ => "",
        };
        let is_whole = !scan.rest.starts_with(super::scan::is_letter);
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
    let exact = match plain.contains(['e', 'E']) {
        true => Weight::from_scientific(&plain),
        false => Weight::from_str_exact(&plain),
    };
    exact.map(|weight| weight.normalize()).map_err(|_| {
        format!("a weight is a number of at most 28 digits, and {number:?} is not")
    })
}
