//! Cuts a text into numbered lines, and a line into numbers.

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// As an editor shows it: from 1, empty lines included.
    pub number: usize,
    pub text: &'a str,
}

pub fn all_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}

/// The lines that hold something besides separators.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    all_lines(text).filter(|line| !line.text.chars().all(is_separator))
}

/// What people, spreadsheets and web pages put between and around cells.
pub fn is_separator(c: char) -> bool {
    match c {
        ',' | ';' | '|' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' => true,
        // These can't be seen.
        '\u{200b}' | '\u{feff}' | '\u{1a}' => true,
        _ => c.is_whitespace(),
    }
}

impl Line<'_> {
    pub fn error(&self, cause: String) -> String {
        format!("line {}: {cause}", self.number)
    }

    /// The two numbers of a line that holds nothing else.
    pub(super) fn pair(&self) -> Option<(usize, usize)> {
        // Millions of lines may come, so the usual form has a quick way.
        if let Some(gap) = self.text.bytes().position(|byte| byte == b' ')
            && let Ok(a) = self.text[..gap].parse()
            && let Ok(b) = self.text[gap + 1..].parse()
        {
            return Some((a, b));
        }
        let [a, b] = self.uncommented().whole_numbers()?[..] else { return None };
        Some((a, b))
    }

    /// What stands before a `#` or a `//`.
    pub(super) fn uncommented(self) -> Self {
        let end = ["#", "//"].iter().filter_map(|mark| self.text.find(mark)).min();
        Line { text: end.map_or(self.text, |end| &self.text[..end]), ..self }
    }

    /// The first few numbers, if the line starts with nothing else. No format
    /// has more than four on a line, so a fifth is enough to show too many.
    pub fn whole_numbers(&self) -> Option<Vec<usize>> {
        self.text
            .split(|c| is_separator(c) || "xX×".contains(c))
            .filter(|word| !word.is_empty())
            .take(5)
            .map(|word| {
                // Digits fail to parse only by overflow, which is past any limit.
                let digits = word.bytes().all(|byte| byte.is_ascii_digit());
                digits.then(|| word.parse().unwrap_or(usize::MAX))
            })
            .collect()
    }
}
