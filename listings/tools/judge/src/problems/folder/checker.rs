//! A teacher's program that says whether an output is right. The runner builds and runs it.

use super::{Folder, Test};
use crate::text::clipped;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::Path;

/// Stands in for the cause, which may quote a secret test.
const BROKEN: &str =
    "the checker failed. `judge --tests` on this program shows why";

pub trait Checker: Send + Sync {
    /// An error is never the fault of the output.
    fn check(
        &self,
        input: &str,
        answer: &str,
        output: &str,
        flags: &[String],
    ) -> Result<Ruling>;
}

pub struct Ruling {
    pub accepts: bool,
    pub for_the_student: String,
    pub for_the_teacher: String,
}

impl Folder {
    /// Builds the checker, if there is one, from its place, and tries it.
    /// Only the first call does the work. An error is for the teacher's eyes alone.
    pub fn prepare(
        &self,
        build: impl FnOnce(&Path) -> Result<Box<dyn Checker>>,
    ) -> Result<()> {
        let Some(place) = &self.package.checker else { return Ok(()) };
        let ready = self.checker.get_or_init(|| {
            let checker = build(place)?;
            self.try_on_answers(&*checker).map(|()| checker)
        });
        ready.as_ref().map(drop).map_err(|cause| {
            anyhow!("the checker in {} cannot be used: {cause:#}", place.display())
        })
    }

    /// An `.ans` file may be only a hint to the checker, so not every one has to pass.
    fn try_on_answers(&self, checker: &dyn Checker) -> Result<()> {
        let mut has_accepted = false;
        for test in &self.tests {
            if test.must_pass || !has_accepted {
                let ruling = test.put_to(checker, &test.output)?;
                ensure!(
                    ruling.accepts || !test.must_pass,
                    "it rejects your own answer to {}.\n{}",
                    test.name,
                    clipped(&(ruling.for_the_teacher + &ruling.for_the_student))
                );
                has_accepted |= ruling.accepts;
            }
        }
        ensure!(
            has_accepted,
            "it rejects all your own answers. If they aren't meant as outputs, put one \
             right output in a NAME.out, beside its NAME.ans."
        );
        Ok(())
    }

    pub(super) fn ruling(&self, test: &Test, output: &str) -> Result<Ruling> {
        let checker = self.checker.get().and_then(|ready| ready.as_deref().ok());
        let ruling = test.put_to(checker.context(BROKEN)?, output);
        if self.is_for_the_teacher { ruling } else { ruling.ok().context(BROKEN) }
    }
}

impl Test {
    fn put_to(&self, checker: &dyn Checker, output: &str) -> Result<Ruling> {
        let answer = self.answer.as_ref().unwrap_or(&self.output);
        let ruling = checker.check(&self.input, answer, output, &self.flags);
        ruling.with_context(|| format!("on {}", self.name))
    }
}
