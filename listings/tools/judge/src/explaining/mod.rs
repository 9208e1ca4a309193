//! The third floor: says what the trials of a rejected program show.

pub mod advice;
pub mod guess;
pub mod mistakes;
pub mod probes;

use crate::cases::{Model, Problem};
use crate::trials::Bench;
use anyhow::Result;
use guess::{Catalogue, explain};
use mistakes::{Mistake, Name};

/// Makes runs of its own, and says whether they show a mistake.
pub type Probe<P> = fn(&mut Bench<P>) -> Result<bool>;
type Guesser<P> = Box<dyn Fn(&Bench<P>, Option<Mistake>) -> Vec<Mistake>>;

pub trait Explained: Problem {
    /// What this problem's chapter does about Python's limit on recursion.
    const IF_TOO_DEEP: &str = "A shortest way needs no recursion. Write the search as a loop \
                               over a queue, and any walk back as a loop too.";

    fn mistakes(&self) -> Mistakes<Self>;
}

/// All that a program can be found to get wrong in one problem.
pub struct Mistakes<P: Problem> {
    pub names: Vec<Name>,
    guess: Guesser<P>,
    probe: Option<(Mistake, Probe<P>)>,
}

impl<P: Problem + 'static> Mistakes<P> {
    /// Those that show in the answers.
    pub fn new<M: Model>(
        model: fn(&P::Case) -> M,
        catalogue: Catalogue<M>,
    ) -> Self {
        let mut names = Vec::from_iter(
            catalogue.iter().flatten().filter_map(|slip| slip.mistake.name),
        );
        names.dedup();
        let guess =
            move |bench: &Bench<P>, known| explain(bench, model, &catalogue, known);
        Mistakes { names, guess: Box::new(guess), probe: None }
    }

    /// Adds the one that shows in the time taken.
    pub fn probing(mut self, mistake: Mistake, probe: Probe<P>) -> Self {
        self.names.extend(mistake.name);
        Mistakes { probe: Some((mistake, probe)), ..self }
    }
}

impl<P: Problem> Mistakes<P> {
    pub fn find(self, bench: &mut Bench<P>) -> Result<Vec<Mistake>> {
        let known = match self.probe {
            Some((mistake, probe)) => probe(bench)?.then_some(mistake),
            None => None,
        };
        Ok((self.guess)(bench, known))
    }
}
