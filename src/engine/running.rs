//! The easy consequences of true facts that come a few at a time.
//!
//! Invariant: the marks are those that [`Marks::propagated`] gives for all the facts so far.

use super::{Fact, Marks};
use crate::{CardSet, Holder};

/// Marks, and what the facts say beyond them.
#[derive(Clone, Debug)]
pub(crate) struct RunningMarks {
    deck: CardSet,
    marks: Marks,
    /// Each is a [remainder](Marks::remainder) that settles no card.
    open_facts: Vec<Fact>,
}

impl RunningMarks {
    /// From the `facts` known at the start. `holders` have to be the same in every later call.
    pub fn new(deck: CardSet, holders: &[Holder], mut facts: Vec<Fact>) -> Self {
        let mut marks = Marks::blank(deck, holders);
        facts.retain_mut(|fact| reduce(fact, &mut marks) == Reduced::Open);
        let mut running = Self { deck, marks, open_facts: facts };
        running.propagate(holders);
        running
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The remainder of each fact that the marks do not cover.
    pub fn open_facts(&self) -> &[Fact] {
        &self.open_facts
    }

    /// Takes in the facts that `tell` hands over.
    pub fn learn(&mut self, holders: &[Holder], tell: impl FnOnce(&mut dyn FnMut(Fact))) {
        let mut changed = false;
        tell(&mut |mut fact| match reduce(&mut fact, &mut self.marks) {
            Reduced::Open => self.open_facts.push(fact),
            Reduced::Marked => changed = true,
            Reduced::Covered => {}
        });
        if changed {
            self.propagate(holders);
        }
    }

    fn propagate(&mut self, holders: &[Holder]) {
        let mut changed = true;
        while changed {
            changed = self.marks.place_each_card_once(self.deck, holders).expect("the facts are true");
            self.open_facts.retain_mut(|fact| {
                if fact.cards().is_subset(self.marks.open(fact.holder())) {
                    return true;
                }
                let reduced = reduce(fact, &mut self.marks);
                changed |= reduced == Reduced::Marked;
                reduced == Reduced::Open
            });
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reduced {
    /// The marks said it all already.
    Covered,
    /// They do now.
    Marked,
    Open,
}

/// Turns `fact` into its remainder, and marks its cards if it settles them.
fn reduce(fact: &mut Fact, marks: &mut Marks) -> Reduced {
    let Some(remainder) = marks.remainder(fact) else { return Reduced::Covered };
    *fact = remainder;
    if fact.high() == 0 {
        marks.may[fact.holder()] -= fact.cards();
    } else if fact.low() == fact.cards().len() {
        marks.has[fact.holder()] |= fact.cards();
    } else {
        return Reduced::Open;
    }
    Reduced::Marked
}
