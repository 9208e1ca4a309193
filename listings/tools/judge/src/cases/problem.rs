//! What a problem must say about itself in order to be judged.

use super::Feature;
use super::answer::{Answer, words};
use crate::run::MEGABYTE;

/// What the judge needs of any case.
pub trait Case: Clone + PartialEq + Send + Sync {
    /// What one is called, such as "maze".
    const NOUN: &str;
    /// What to add for a program that never finds an answer.
    const IF_NOTHING_IS_FOUND: &str = "";

    /// Such as "2 x 3 maze".
    fn title(&self) -> String;

    /// Of two cases, the one with the lower size is easier to follow by hand.
    fn size(&self) -> (usize, usize);

    /// Small enough that any sound method answers at once.
    fn is_small(&self) -> bool;

    /// Cases like this one but smaller, the boldest cuts first.
    fn smaller(&self) -> impl Iterator<Item = Self>;

    /// For a small case, a picture that is easier to read than the input.
    fn drawing(&self) -> Option<String> {
        None
    }

    /// For a small case, how to open it in the book's playground.
    fn playground(&self) -> Option<String> {
        None
    }
}

pub trait Problem: Sync + Sized {
    type Case: Case;
    const NAME: &str;
    const STATEMENT: &str;
    /// What to print when there is nothing to be found.
    const NO_ANSWER: &str = "No Way!";
    /// As in many contests. Where it doesn't, a mistake's slips may account for a -1.
    const MINUS_ONE_MEANS_NO_ANSWER: bool = false;
    /// Whether all right outputs have the same first number.
    const STARTS_WITH_A_COUNT: bool = true;

    /// The same on every run, with a tiny one first.
    fn cases(&self) -> Vec<Self::Case>;

    /// Whether the statement allows this case. No other is ever run.
    fn allows(&self, _: &Self::Case) -> bool {
        true
    }

    fn input(&self, case: &Self::Case) -> String;

    /// One right output.
    fn expected(&self, case: &Self::Case) -> String;

    fn accepts(&self, case: &Self::Case, output: &str) -> bool {
        words(output) == words(&self.expected(case))
    }

    /// Whether the output spells out a real way, however long. A bare count never does.
    fn is_valid(&self, _: &Self::Case, _output: &str) -> bool {
        false
    }

    /// The numbers of an answer, laid out as the statement asks.
    fn laid_out(&self, numbers: &[i64]) -> String {
        numbers.iter().map(|number| format!("{number} ")).collect()
    }

    /// In bytes.
    fn most_output(&self) -> u64 {
        MEGABYTE
    }

    /// What failing cases may have in common. Of two that fit, the first is told.
    fn features(&self) -> Vec<Feature<Self::Case>> {
        Vec::new()
    }

    /// What a program that means `answer` should have printed.
    fn tidied(&self, answer: &Answer) -> Option<String> {
        match answer {
            Answer::Numbers(numbers) => Some(self.laid_out(numbers)),
            Answer::NoWay => Some(Self::NO_ANSWER.to_string()),
            _ => None,
        }
    }
}
