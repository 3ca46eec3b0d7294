//! The easy consequences of facts.
//!
//! Invariant: in every deal that fits, each holder's hand contains `has` and lies within `may`.

use super::Fact;
use crate::holder::ByHolder;
use crate::{CardSet, Holder};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub has: ByHolder<CardSet>,
    pub may: ByHolder<CardSet>,
}

impl Marks {
    pub fn blank(deck: CardSet, holders: &[Holder]) -> Self {
        let mut marks = Self::default();
        holders.iter().for_each(|&holder| marks.may[holder] = deck);
        marks
    }

    /// The cards that `holder` may or may not have.
    pub fn open(&self, holder: Holder) -> CardSet {
        self.may[holder] - self.has[holder]
    }

    /// What `fact` says about the open cards, if anything. The marks must not contradict it.
    pub fn remainder(&self, fact: &Fact) -> Option<Fact> {
        fact.remainder(self.has[fact.holder()], self.may[fact.holder()])
    }

    /// Applies every fact, and "each card is in one place", until nothing changes.
    /// `None` on a contradiction.
    pub fn propagated(mut self, deck: CardSet, holders: &[Holder], facts: &[Fact]) -> Option<Self> {
        loop {
            let mut changed = false;
            for fact in facts {
                changed |= self.apply(fact)?;
            }
            if !(self.place_each_card_once(deck, holders)? || changed) {
                return Some(self);
            }
        }
    }

    fn apply(&mut self, fact: &Fact) -> Option<bool> {
        let holder = fact.holder();
        let open = fact.cards() & self.open(holder);
        let least = (fact.cards() & self.has[holder]).len();
        let most = least + open.len();
        if least > fact.high() || most < fact.low() {
            return None;
        }
        if least == fact.high() {
            self.may[holder] -= open;
        } else if most == fact.low() {
            self.has[holder] |= open;
        } else {
            return Some(false);
        }
        Some(!open.is_empty())
    }

    fn place_each_card_once(&mut self, deck: CardSet, holders: &[Holder]) -> Option<bool> {
        let (mut placed, mut possible, mut contested) = (CardSet::EMPTY, CardSet::EMPTY, CardSet::EMPTY);
        for &holder in holders {
            if placed.meets(self.has[holder]) {
                return None;
            }
            placed |= self.has[holder];
            contested |= possible & self.may[holder];
            possible |= self.may[holder];
        }
        if possible != deck {
            return None;
        }
        let mut changed = false;
        for &holder in holders {
            let open = self.open(holder);
            self.may[holder] -= open & placed;
            self.has[holder] |= open - contested;
            changed |= open != self.open(holder);
        }
        Some(changed)
    }
}
