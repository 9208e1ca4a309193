//! One run of the program on one case.

use super::Omission;
use crate::cases::Problem;
use crate::cases::answer::{Answer, Reading};
use crate::run::{Fault, Run};

pub struct Trial<C> {
    pub case: C,
    pub run: Run,
    pub fault: Option<Fault>,
    /// It was stopped, but might have finished if it had had the whole time limit.
    pub is_cut_short: bool,
    pub answer: Answer,
    /// The answer is right, though perhaps not printed as the statement asks.
    pub means_well: bool,
}

impl<C> Trial<C> {
    pub fn new(problem: &impl Problem<Case = C>, case: C, run: Run) -> Trial<C> {
        let is_wrong = || !problem.accepts(&case, &run.stdout);
        let fault =
            run.fault().or_else(|| is_wrong().then_some(Fault::WrongAnswer));
        Trial {
            case,
            run,
            fault,
            is_cut_short: false,
            answer: Answer::Unreadable,
            means_well: false,
        }
    }

    /// Works out the answer, on the view that the program puts it there.
    pub fn read<P: Problem<Case = C>>(
        &mut self,
        problem: &P,
        reading: Reading,
        omission: Option<Omission>,
    ) {
        let printed = reading.split(&self.run.stdout).0;
        let has_crashed = self.fault == Some(Fault::Crash);
        // Whoever says that there is no way, and exits with an error, has seen the case.
        let gives_up = has_crashed
            && printed == Answer::NoWay
            && problem.accepts(&self.case, &self.run.stdout);
        self.answer = match self.fault {
            _ if has_crashed && !gives_up => Answer::Crash,
            Some(fault) if fault.is_runaway() => Answer::Runaway,
            _ if P::MINUS_ONE_MEANS_NO_ANSWER && printed.is(-1) => Answer::NoWay,
            _ => printed,
        };
        let is_right = |output: String| problem.accepts(&self.case, &output);
        self.means_well = self.fault.is_none()
            || !has_crashed && problem.tidied(&self.answer).is_some_and(is_right)
            || omission.is_some_and(|it| it.excuses(problem, self));
    }

    /// Whether this run alone is enough to reject the program.
    pub fn is_proof(&self) -> bool {
        self.fault.is_some() && !self.is_cut_short
    }

    /// Whether its only fault is that there is a shorter way.
    pub fn is_detour(&self, problem: &impl Problem<Case = C>) -> bool {
        self.fault == Some(Fault::WrongAnswer)
            && problem.is_valid(&self.case, &self.run.stdout)
    }

    pub fn ran_away(&self) -> bool {
        self.fault.is_some_and(Fault::is_runaway)
    }

    /// Whether the judge had to stop it. Such runs are dear.
    pub fn was_stopped(&self) -> bool {
        self.blew_up() || self.fault == Some(Fault::TooMuchOutput)
    }

    /// Whether it ran out of time or memory.
    pub fn blew_up(&self) -> bool {
        matches!(self.fault, Some(Fault::TooSlow | Fault::TooMuchMemory))
    }
}
