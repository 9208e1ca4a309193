//! A verdict, in words or as JSON.

use crate::cases::{Case, Problem};
use crate::explaining::mistakes::{Mistake, Name};
use crate::run::{Ending, Fault, Limits, MEGABYTE, MOST_DISK, MOST_THREADS, Run};
use crate::text::{LINE_WIDTH, clipped, wrapped};
use crate::trials::Trial;
use serde_json::{Value, json};
use std::path::Path;

/// A longer input would push the verdict off the screen.
const MOST_INPUT_LINES: usize = 16;

pub struct Verdict {
    pub(crate) noun: &'static str,
    pub(crate) tried: usize,
    /// Known only if every case is run, as a teacher's tests are.
    pub(crate) passed: Option<Credit>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy)]
pub(crate) struct Credit {
    pub tests: usize,
    pub share: f64,
    /// Whether that is only what it would earn, but for the text round its answers.
    pub has_text: bool,
}

pub struct Failure {
    pub fault: Fault,
    pub input: String,
    pub run: Run,
    pub(crate) expected: Option<String>,
    pub(crate) has_one_answer: bool,
    pub(crate) checker_said: String,
    /// A secret test has none, and is not shown.
    title: Option<String>,
    drawing: Option<String>,
    playground: Option<String>,
    reason: String,
    /// Paragraphs, each perhaps on a named mistake.
    advice: Vec<Mistake>,
}

impl Failure {
    pub(crate) fn new<P: Problem>(
        problem: &P,
        trial: &Trial<P::Case>,
        limits: Limits,
        advice: Vec<Mistake>,
    ) -> Failure {
        let fault = trial.fault.expect("a proof has a fault");
        Failure {
            fault,
            input: problem.input(&trial.case),
            run: trial.run.clone(),
            expected: Some(problem.expected(&trial.case)),
            has_one_answer: true,
            checker_said: String::new(),
            title: Some(trial.case.title()),
            drawing: trial.case.drawing(),
            playground: trial.case.playground(),
            reason: if trial.is_detour(problem) {
                "gave an answer that is valid, but not the shortest".into()
            } else {
                reason(fault, trial.run.ending, limits)
            },
            advice,
        }
    }

    /// Keeps only the kind of failure. A program could put its input in all that it
    /// prints, and even in its exit code.
    pub(crate) fn secret<C>(
        trial: &Trial<C>,
        limits: Limits,
        advice: Vec<Mistake>,
    ) -> Failure {
        let fault = trial.fault.expect("a proof has a fault");
        Failure {
            fault,
            input: String::new(),
            run: Run {
                ending: Ending::Exited(Default::default()),
                stdout: String::new(),
                stderr: String::new(),
                processor: Default::default(),
                clock: Default::default(),
            },
            expected: None,
            has_one_answer: true,
            checker_said: String::new(),
            title: None,
            drawing: None,
            playground: None,
            reason: match fault {
                Fault::Crash => "crashed".into(),
                _ => reason(fault, trial.run.ending, limits),
            },
            advice,
        }
    }

    /// Whether the input is better put in a file than shown.
    pub fn input_is_large(&self) -> bool {
        self.input.lines().count() > MOST_INPUT_LINES
            || self.input.lines().any(|line| line.len() > LINE_WIDTH)
    }

    fn case_text(&self, input_file: Option<&Path>) -> String {
        let Failure { title, reason, run, .. } = self;
        let Some(title) = title else {
            return wrapped(&format!(
                "Rejected. On a secret test, your program {reason}."
            ));
        };
        let mut text =
            wrapped(&format!("Rejected. On this {title}, your program {reason}."));
        if let Some(drawing) = &self.drawing {
            text += &format!("\n{}", textwrap::indent(drawing, "    "));
        }
        text += "\n";
        if let Some(expected) = &self.expected {
            let label =
                if self.has_one_answer { "Expected:" } else { "One answer:" };
            text += &format!("{label:13}{}\n", excerpt(expected));
        }
        text += &format!("You printed: {}\n", excerpt(&run.stdout));
        if !run.stderr.trim().is_empty() {
            text += &format!("It said:     {}\n", excerpt(run.stderr.trim()));
        }
        if !self.checker_said.is_empty() {
            text += &format!("Checker:     {}\n", excerpt(&self.checker_said));
        }
        text += &match input_file {
            Some(file) => format!("\nThe input is in {}\n", file.display()),
            None => format!("\nThe input, ready to paste:\n\n{}", self.input),
        };
        if let Some(invitation) = &self.playground {
            text += &format!("\n{invitation}");
        }
        text
    }

    fn text(&self, input_file: Option<&Path>) -> String {
        let mut text = self.case_text(input_file);
        if self.advice.iter().filter(|it| it.name.is_some()).count() > 1 {
            text += "\nThere is more than one mistake, and that input may not show them all.\n";
        }
        for Mistake { name, advice } in &self.advice {
            text += &match name {
                Some(name @ Name { id, page }) => format!(
                    "\nLikely mistake: {id}\n{}Read \"{id}\" in chapter {} ({page}.html#{id}).\n",
                    wrapped(advice),
                    name.chapter()
                ),
                None => format!("\n{}", wrapped(advice)),
            };
        }
        text
    }
}

impl Verdict {
    /// How many of a teacher's tests were passed, and how many there are.
    pub fn tests_passed(&self) -> Option<(usize, usize)> {
        self.passed.map(|passed| (passed.tests, self.tried))
    }

    /// What it earns, from 0 to 1. There is none for right answers among other text.
    pub fn share(&self) -> Option<f64> {
        let all_or_none = Some(self.failure.is_none().into());
        self.passed.map_or(all_or_none, |it| (!it.has_text).then_some(it.share))
    }

    pub fn share_but_for_text(&self) -> Option<f64> {
        self.passed.filter(|it| it.has_text).map(|it| it.share)
    }

    pub fn mistakes(&self) -> Vec<Name> {
        let advice = self.failure.iter().flat_map(|failure| &failure.advice);
        advice.filter_map(|mistake| mistake.name).collect()
    }

    pub fn json(&self) -> Value {
        let ids = Vec::from_iter(self.mistakes().iter().map(|name| name.id));
        let mut json =
            json!({ "accepted": self.failure.is_none(), "mistakes": ids });
        if let Some((passed, all)) = self.tests_passed() {
            json["passed"] = json!(passed);
            json["tests"] = json!(all);
        }
        if let Some(failure) = &self.failure {
            json["fault"] = json!(failure.fault);
            json["reason"] = json!(failure.reason);
            json["input"] = json!(failure.input);
            json["expected"] = json!(failure.expected);
            if !failure.checker_said.is_empty() {
                json["checker"] = json!(failure.checker_said);
            }
            let is_flood = failure.fault == Fault::TooMuchOutput;
            let length = if is_flood { 1000 } else { usize::MAX };
            let actual = failure.run.stdout.trim_end().chars().take(length);
            json["actual"] = json!(String::from_iter(actual));
            let advice = failure.advice.iter().map(|it| it.advice.as_str());
            json["advice"] = json!(Vec::from_iter(advice).join("\n"));
        }
        json
    }

    /// `input_file` is where the failing input was put, if it is not to be shown.
    pub fn text(&self, input_file: Option<&Path>) -> String {
        match &self.failure {
            Some(failure) => failure.text(input_file),
            None if self.tried == 1 => {
                format!("Accepted: right on the one {}.\n", self.noun)
            }
            None => {
                format!("Accepted: right on all {} {}s.\n", self.tried, self.noun)
            }
        }
    }
}

fn reason(fault: Fault, ending: Ending, limits: Limits) -> String {
    match (fault, ending) {
        (Fault::WrongAnswer, _) => "gave a wrong answer".into(),
        (Fault::TooSlow, Ending::Stalled) => {
            format!("was still waiting for something after {:?}", limits.clock)
        }
        (Fault::TooSlow, _) => {
            format!("was still running after {:?}", limits.processor)
        }
        (Fault::TooManyThreads, _) => {
            format!("had over {MOST_THREADS} threads or processes at once")
        }
        (Fault::TooMuchOutput, Ending::TooMuchDisk) => {
            format!("wrote over {} MB of files", MOST_DISK / MEGABYTE)
        }
        (Fault::TooMuchOutput, _) => {
            format!("flooded its output with over {} MB", limits.output / MEGABYTE)
        }
        (Fault::TooMuchMemory, _) => {
            format!(
                "ran out of memory (the limit is {} MB)",
                limits.memory / MEGABYTE
            )
        }
        (Fault::StackOverflow, _) => "overflowed its stack".into(),
        (Fault::Crash, Ending::Exited(status)) => {
            // Such as "signal: 6 (SIGABRT)". Whether a core is dumped is up to the machine.
            let status = status.to_string().replace(" (core dumped)", "");
            format!("ended with {}", status.replace(':', ""))
        }
        (Fault::Crash, _) => "crashed".into(),
    }
}

/// The first few lines of some output, set under one another after a label.
fn excerpt(output: &str) -> String {
    match clipped(output) {
        text if text.is_empty() => "(nothing)".into(),
        text => text.replace('\n', "\n             "),
    }
}
