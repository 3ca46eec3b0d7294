//! Joins arguments into one, so that nothing is shown twice.

use super::argument::{Argument, Rule, Source, Step};

impl Argument {
    /// Goes on with the steps of `other` that lead to something new.
    pub(super) fn join(&mut self, other: Argument) {
        let mut places: Vec<Option<usize>> = other.steps.iter().map(|step| self.place_of(step)).collect();
        let is_needed = needed_steps(&other.steps, &places);
        for (index, mut step) in other.steps.into_iter().enumerate() {
            if !is_needed[index] || places[index].is_some() {
                continue;
            }
            for ground in step.counts.iter_mut().chain(&mut step.marks) {
                if let Source::Step(earlier) = ground.source {
                    ground.source = Source::Step(places[earlier].expect("what a step needs comes before it"));
                }
            }
            places[index] = Some(self.steps.len());
            self.steps.push(step);
        }
    }

    /// Just the steps that the last one rests on.
    pub(super) fn trimmed(self) -> Self {
        let mut trimmed = Self { steps: Vec::new() };
        trimmed.join(self);
        trimmed
    }

    /// A step here that already shows what `step` does, with nothing supposed.
    fn place_of(&self, step: &Step) -> Option<usize> {
        let claim = step.claim.as_ref().filter(|_| step.depth == 0)?;
        let shows_it =
            |own: &Step| own.depth == 0 && own.claim.as_ref().is_some_and(|own| own.includes(claim));
        self.steps.iter().position(shows_it)
    }
}

/// Which of `steps` the last one rests on, given that those with a place are shown already.
fn needed_steps(steps: &[Step], places: &[Option<usize>]) -> Vec<bool> {
    let mut is_needed = vec![false; steps.len()];
    if let Some(last) = is_needed.last_mut() {
        *last = true;
    }
    for (index, step) in steps.iter().enumerate().rev() {
        if !is_needed[index] || places[index].is_some() {
            continue;
        }
        for ground in step.counts.iter().chain(&step.marks) {
            if let Source::Step(earlier) = ground.source {
                is_needed[earlier] = true;
            }
        }
        // A refutation comes straight after its contradiction.
        if step.rule == Rule::Refuted {
            is_needed[index - 1] = true;
        }
    }
    is_needed
}
