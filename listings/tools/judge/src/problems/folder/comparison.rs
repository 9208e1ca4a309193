//! Holds an output against the answer, where there is no checker.

/// What may stand between a label and an answer, with no space.
const JOINS: &str = ":=,;()[]";

#[derive(Clone, Default, PartialEq)]
pub struct Comparison {
    ignores_case: bool,
    absolute_error: Option<f64>,
    relative_error: Option<f64>,
}

impl Comparison {
    /// Kattis's default validator with these flags, if we know them all.
    pub fn of_kattis(flags: &[String]) -> Option<Comparison> {
        let mut it = Comparison { ignores_case: true, ..Comparison::default() };
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            let mut error = || number(flags.next()?);
            match &**flag {
                "case_sensitive" => it.ignores_case = false,
                "float_absolute_tolerance" => it.absolute_error = Some(error()?),
                "float_relative_tolerance" => it.relative_error = Some(error()?),
                "float_tolerance" => {
                    it.absolute_error = Some(error()?);
                    it.relative_error = it.absolute_error;
                }
                _ => return None,
            }
        }
        Some(it)
    }

    pub fn accepts(&self, output: &str, answer: &str) -> bool {
        let mut words = output.split_whitespace();
        let is_next =
            |right| words.next().is_some_and(|word| self.fits(word, right));
        answer.split_whitespace().all(is_next) && words.next().is_none()
    }

    /// Whether the answer's words come in order, among other text. More numbers
    /// alone are no label, but a wrong answer.
    pub fn finds(&self, output: &str, answer: &str) -> bool {
        let is_a_gap =
            |c: char| c.is_whitespace() || JOINS.contains(c) && !answer.contains(c);
        let (mut wanted, mut rest) =
            (answer.split_whitespace().peekable(), Vec::new());
        for word in output.split(is_a_gap).filter(|word| !word.is_empty()) {
            let unstopped = word
                .strip_suffix('.')
                .filter(|it| it.ends_with(char::is_alphanumeric));
            let fits = |right: &&str| {
                self.fits(word, right)
                    || unstopped.is_some_and(|it| self.fits(it, right))
            };
            if wanted.next_if(fits).is_none() {
                rest.push(word);
            }
        }
        let is_a_label =
            rest.is_empty() || rest.iter().any(|it| number(it).is_none());
        !answer.trim().is_empty() && wanted.next().is_none() && is_a_label
    }

    fn fits(&self, word: &str, right: &str) -> bool {
        let is_near = |(ours, theirs): (f64, f64)| {
            let relative = self.relative_error.map(|error| error * ours.abs());
            let mut allowed = self.absolute_error.into_iter().chain(relative);
            allowed.any(|error| (theirs - ours).abs() <= error)
        };
        word == right
            || self.ignores_case && word.eq_ignore_ascii_case(right)
            || number(right).zip(number(word)).is_some_and(is_near)
    }
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}
