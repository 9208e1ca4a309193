//! A part of the output that a program leaves out, as another problem would let it.

use super::Trial;
use crate::cases::Problem;
use crate::cases::answer::Reading;

/// The longest outputs have a line YES, a count, and then a list.
#[derive(Clone, Copy)]
pub enum Omission {
    Yes,
    Count,
    List,
    AllButYes,
}

impl Omission {
    pub const ALL: [Omission; 4] =
        [Omission::Yes, Omission::Count, Omission::List, Omission::AllButYes];

    /// Whether the output is right as far as it goes.
    pub fn excuses<P: Problem>(self, problem: &P, trial: &Trial<P::Case>) -> bool {
        let expected = problem.expected(&trial.case);
        let (yes, rest) = split_yes(&expected);
        let (count, list) = rest.split_once('\n').unwrap_or((rest, ""));
        let (their_yes, printed) = split_yes(&trial.run.stdout);
        let accepts = |output: String| problem.accepts(&trial.case, &output);
        // A list of letters may be there, though the answer holds only numbers.
        let lacks_numbers = list.contains(char::is_numeric)
            && count
                .parse()
                .is_ok_and(|count| Reading::Whole.split(printed).0.is(count));
        trial.run.succeeded()
            && expected != P::NO_ANSWER
            && match self {
                Omission::Yes => {
                    !yes.is_empty() && accepts(format!("{yes}\n{printed}"))
                }
                Omission::Count => {
                    (count == "0" || !printed.is_empty())
                        && accepts(format!("{yes}\n{count}\n{printed}"))
                }
                Omission::List => printed == count || lacks_numbers,
                Omission::AllButYes => !their_yes.is_empty() && printed.is_empty(),
            }
    }
}

/// A first word YES, in any case, and what follows. Either may be empty.
pub fn split_yes(output: &str) -> (&str, &str) {
    let output = output.trim();
    let (first, rest) =
        output.split_once(char::is_whitespace).unwrap_or((output, ""));
    if first.eq_ignore_ascii_case("yes") {
        (first, rest.trim())
    } else {
        ("", output)
    }
}
