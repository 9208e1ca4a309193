//! Fits a name of any length on a vertex.

use crate::escape;

/// A longer name takes two lines.
const LINE: usize = 10;
/// A name of more than two such lines loses its middle.
const LONGEST_LINE: usize = 18;

fn lines(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let (count, half) = (letters.len(), letters.len().div_ceil(2));
    let part = |from: usize, to: usize| String::from_iter(&letters[from..to]);
    if half > LONGEST_LINE {
        return vec![
            part(0, LONGEST_LINE) + "…",
            part(count - LONGEST_LINE, count),
        ];
    }
    let gap = (1..count)
        .filter(|&at| " _-".contains(letters[at - 1]))
        .filter(|&at| at.max(count - at) <= LONGEST_LINE)
        .min_by_key(|at| at.abs_diff(half));
    match gap.or((count > LONGEST_LINE).then_some(half)) {
        Some(at) if count > LINE => vec![part(0, at), part(at, count)],
        _ => vec![name.to_string()],
    }
}

/// How far a circle must be drawn out to either side, to hold `name`.
pub fn reach(name: &str) -> i32 {
    let width = |letter| match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | '\'' => 6,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{1100}'.. => 17,
        _ if char::is_uppercase(letter) => 12,
        _ => 10,
    };
    let lines = lines(name);
    let widths = lines.iter().map(|line| line.chars().map(width).sum::<i32>());
    let room = if lines.len() == 1 { 15 } else { 10 };
    (widths.max().unwrap_or(0) / 2 - room).max(0)
}

/// The contents of its `<text>`.
pub(crate) fn svg(name: &str) -> String {
    match &lines(name)[..] {
        [first, second] => format!(
            "<tspan x=\"0\" y=\"-8\">{}</tspan><tspan x=\"0\" y=\"8\">{}</tspan>",
            escape(first),
            escape(second)
        ),
        _ => escape(name),
    }
}
