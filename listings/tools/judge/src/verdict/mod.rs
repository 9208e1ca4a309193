//! The top floor: takes a program through its trials, and gives the verdict.

mod judging;
mod report;

pub(crate) use report::Credit;
pub use report::{Failure, Verdict};

use crate::explaining::Explained;
use crate::explaining::mistakes::Name;
use crate::trials::Program;
use anyhow::Result;

/// A problem as the judge's users see it, whatever its cases are.
pub trait Judge: Sync {
    fn name(&self) -> &'static str;

    fn statement(&self) -> &'static str;

    /// The mistakes that a verdict may name, in the order of the book.
    fn mistakes(&self) -> Vec<Name>;

    /// The input of each case, with one right output.
    fn examples(&self) -> Vec<(String, String)>;

    /// An error means that the program could not be judged.
    fn judge(&self, program: Program) -> Result<Verdict>;
}

impl<P: Explained> Judge for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn statement(&self) -> &'static str {
        P::STATEMENT
    }

    fn mistakes(&self) -> Vec<Name> {
        Explained::mistakes(self).names
    }

    fn examples(&self) -> Vec<(String, String)> {
        let allowed = self.cases().into_iter().filter(|case| self.allows(case));
        allowed.map(|case| (self.input(&case), self.expected(&case))).collect()
    }

    fn judge(&self, program: Program) -> Result<Verdict> {
        judging::judge(self, program)
    }
}
