//! What counting the deals tells.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::EventId;
use crate::engine::{Census, Fact, Marks};
use crate::random::Random;
use crate::{Budget, Card, CardSet, Deal, Holder, Refusal};

/// The deals that fit a game, counted exactly. Each counts once, and there is at least one.
#[derive(Clone, Debug)]
pub struct Odds {
    pub(crate) census: Census,
    facts: Vec<(EventId, Fact)>,
    budget: Budget,
}

impl Odds {
    pub(super) fn new(census: Census, facts: Vec<(EventId, Fact)>, budget: Budget) -> Self {
        Self { census, facts, budget }
    }

    /// How many deals fit.
    pub fn deals(&self) -> u128 {
        self.census.deals()
    }

    /// In how many of them `holder` has `card`.
    pub fn count(&self, card: Card, holder: impl Into<Holder>) -> u128 {
        self.census.count(card, holder.into())
    }

    /// That count as a share of all. To test for certainty, compare counts or use the [`Notepad`].
    pub fn chance(&self, card: Card, holder: impl Into<Holder>) -> f64 {
        self.count(card, holder) as f64 / self.deals() as f64
    }

    /// In how many of them `holder` has just `size` cards. Where nobody noted the hand sizes, this tells who
    /// got the odd cards.
    pub fn count_with_size(&self, holder: impl Into<Holder>, size: u32) -> u128 {
        self.census.count_with_size(holder.into(), size)
    }

    /// Every possible envelope with its number of deals: likeliest first, ties in deck order.
    ///
    /// # Errors
    /// If listing them is past the budget.
    pub fn envelopes(&self) -> Result<Vec<(CardSet, u128)>, Refusal> {
        let mut envelopes = self.census.envelopes(&self.budget)?;
        envelopes.sort_unstable_by_key(|&(cards, deals)| (Reverse(deals), cards.deck_order()));
        Ok(envelopes)
    }

    /// Endless deals, each drawn uniformly from those that fit.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = Deal> {
        let mut random = Random::new(seed);
        std::iter::repeat_with(move || self.census.sample(&mut random))
    }

    /// Everything that is certain.
    pub fn notepad(&self) -> Notepad {
        Notepad::new(self.census.marks(), &self.facts)
    }
}

/// The ticks and crosses of a detective's notepad, and the facts that they do not yet cover.
#[derive(Clone, Debug)]
pub struct Notepad {
    marks: Marks,
    open: Vec<OpenFact>,
}

/// Something like "Cy has one of these two", with the settled cards taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenFact {
    /// The event that said it.
    pub event: EventId,
    /// Whom it is about.
    pub holder: Holder,
    /// The cards that are still open.
    pub cards: CardSet,
    /// How many of them the holder has.
    pub count: RangeInclusive<u32>,
}

impl Notepad {
    pub(crate) fn new(marks: Marks, facts: &[(EventId, Fact)]) -> Self {
        let mut seen = BTreeSet::new();
        let mut open = Vec::new();
        for &(event, fact) in facts {
            if let Some(rest) = marks.remainder(&fact)
                && seen.insert(rest.sort_key())
            {
                let count = rest.low()..=rest.high();
                open.push(OpenFact { event, holder: rest.holder(), cards: rest.cards(), count });
            }
        }
        Self { marks, open }
    }

    /// The cards that `holder` certainly has.
    pub fn has(&self, holder: impl Into<Holder>) -> CardSet {
        self.marks.has[holder.into()]
    }

    /// The cards that `holder` has or may have. It certainly lacks the rest.
    pub fn may_have(&self, holder: impl Into<Holder>) -> CardSet {
        self.marks.may[holder.into()]
    }

    /// The facts that the marks do not yet cover, in the order learnt.
    pub fn open_facts(&self) -> &[OpenFact] {
        &self.open
    }
}
