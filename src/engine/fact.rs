//! The one kind of thing that anyone learns.

use crate::{Card, CardSet, Deal, Holder};

/// `holder` has between `low` and `high` of `cards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fact {
    cards: CardSet,
    holder: Holder,
    low: u8,
    high: u8,
}

impl Fact {
    /// A `high` beyond the number of cards says nothing, and is cut to it. A `low` beyond it stays, and
    /// makes a fact that no deal fits.
    pub fn between(holder: impl Into<Holder>, low: u32, high: u32, cards: CardSet) -> Self {
        let low = low.min(u8::MAX.into()) as u8;
        let high = high.min(cards.len()) as u8;
        Self { holder: holder.into(), cards, low, high }
    }

    pub fn exactly(holder: impl Into<Holder>, count: u32, cards: CardSet) -> Self {
        Self::between(holder, count, count, cards)
    }

    /// A pass.
    pub fn none_of(holder: impl Into<Holder>, cards: CardSet) -> Self {
        Self::exactly(holder, 0, cards)
    }

    /// A card shown out of sight.
    pub fn some_of(holder: impl Into<Holder>, cards: CardSet) -> Self {
        Self::between(holder, 1, cards.len(), cards)
    }

    pub fn all_of(holder: impl Into<Holder>, cards: CardSet) -> Self {
        Self::exactly(holder, cards.len(), cards)
    }

    /// A tick or a cross.
    pub fn about(holder: Holder, card: Card, has: bool) -> Self {
        Self::exactly(holder, has.into(), card.into())
    }

    /// A wrong accusation. `cards` must not be empty.
    pub fn not_all_of(holder: impl Into<Holder>, cards: CardSet) -> Self {
        Self::between(holder, 0, cards.len().saturating_sub(1), cards)
    }

    pub fn holder(&self) -> Holder {
        self.holder
    }

    pub fn cards(&self) -> CardSet {
        self.cards
    }

    pub fn low(&self) -> u32 {
        self.low.into()
    }

    pub fn high(&self) -> u32 {
        self.high.into()
    }

    /// The highest running count that has to be told apart. With no upper limit, any from `low` up is as good.
    pub(super) fn top_count(&self) -> u32 {
        if self.high() < self.cards.len() { self.high() } else { self.low() }
    }

    /// What this says of its other cards, if `part` is the same holder's exact count of some of them.
    pub fn minus(&self, part: &Self) -> Option<Self> {
        let is_exact = part.low == part.high;
        if part.holder != self.holder || !is_exact || !part.cards.is_subset(self.cards) {
            return None;
        }
        let low = self.low().saturating_sub(part.low());
        let high = self.high().saturating_sub(part.low());
        Some(Self::between(self.holder, low, high, self.cards - part.cards))
    }

    /// Whether both facts are about the same holder and the same cards.
    pub(super) fn has_same_subject(&self, other: &Self) -> bool {
        self.holder == other.holder && self.cards == other.cards
    }

    /// What this and `other`, which must have the same subject, say together.
    pub(super) fn tightened_by(&self, other: &Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high), ..*self }
    }

    /// A total order that keeps one holder's facts about one set together.
    pub fn sort_key(&self) -> impl Ord + use<> {
        (self.holder, self.cards.sort_key(), self.low, self.high)
    }

    pub fn holds_in(&self, deal: &Deal) -> bool {
        let held = (deal.hand(self.holder) & self.cards).len();
        (self.low()..=self.high()).contains(&held)
    }

    /// What is left to say when the holder is known to have `has` and nothing outside `may`.
    /// `None` if every such hand satisfies the fact.
    pub fn remainder(&self, has: CardSet, may: CardSet) -> Option<Self> {
        let held = (self.cards & has).len();
        let open = self.cards & (may - has);
        let low = self.low().saturating_sub(held);
        let high = self.high().saturating_sub(held);
        if low == 0 && high >= open.len() {
            return None;
        }
        Some(Self::between(self.holder, low, high, open))
    }
}
