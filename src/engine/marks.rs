//! The easy consequences of facts.
//!
//! Invariant: in every deal that fits, each holder's hand contains `has` and lies within `may`.

use super::fact::Fact;
use crate::holder::ByHolder;
use crate::{CardSet, Holder};

/// The ticks and crosses of a notepad.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// The ticks: the cards that each holder is known to have.
    pub has: ByHolder<CardSet>,
    /// The cards that are not crossed out for each holder, which include its ticks.
    pub may: ByHolder<CardSet>,
}

/// What marks turned out to contradict.
pub(super) enum Clash {
    /// The fact with this index.
    WithFact(usize),
    /// That each card is in one place.
    OverCard,
}

impl Marks {
    /// Marks by which any of `holders` may have any card of `deck`.
    pub fn blank(deck: CardSet, holders: &[Holder]) -> Self {
        let mut marks = Self::default();
        for &holder in holders {
            marks.may[holder] = deck;
        }
        marks
    }

    /// The cards that `holder` may or may not have.
    pub fn open(&self, holder: Holder) -> CardSet {
        self.may[holder] - self.has[holder]
    }

    /// The cards whose place among `holders` is not known.
    pub fn undecided(&self, holders: &[Holder]) -> CardSet {
        holders.iter().map(|&holder| self.open(holder)).collect()
    }

    /// What `fact` says about the open cards, if anything. The marks must not contradict it.
    pub fn remainder(&self, fact: &Fact) -> Option<Fact> {
        fact.remainder(self.has[fact.holder()], self.may[fact.holder()])
    }

    /// Applies every fact, and "each card is in one place", until nothing changes.
    /// `None` on a contradiction.
    pub fn propagated(mut self, deck: CardSet, holders: &[Holder], facts: &[Fact]) -> Option<Self> {
        self.propagate(deck, holders, facts).ok()?;
        Some(self)
    }

    /// The same in place. After a contradiction the marks mean nothing.
    pub(super) fn propagate(
        &mut self,
        deck: CardSet,
        holders: &[Holder],
        facts: &[Fact],
    ) -> Result<(), Clash> {
        loop {
            let mut changed = false;
            for (index, fact) in facts.iter().enumerate() {
                changed |= self.apply(fact).ok_or(Clash::WithFact(index))?;
            }
            changed |= self.place_each_card_once(deck, holders).ok_or(Clash::OverCard)?;
            if !changed {
                return Ok(());
            }
        }
    }

    /// Settles the fact's open cards if the holder has no room for any, or needs them all.
    /// Says whether that changed a mark; `None` on a contradiction.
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

    /// Crosses out the cards that another holder has, and ticks those that no other may have.
    /// Says whether that changed a mark; `None` on a contradiction.
    pub(super) fn place_each_card_once(&mut self, deck: CardSet, holders: &[Holder]) -> Option<bool> {
        // The cards that some holder has, that at least one may have, and that at least two may have.
        let mut placed = CardSet::EMPTY;
        let mut possible = CardSet::EMPTY;
        let mut contested = CardSet::EMPTY;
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
