//! One holder's part of what is left to count.

use super::fact::Fact;
use super::marks::Marks;
use crate::{CardSet, Holder};

/// One holder's undecided cards, and the facts about them. Its size is one of the facts.
pub(super) struct OpenHand {
    pub holder: Holder,
    pub may: CardSet,
    pub facts: Vec<Fact>,
}

impl OpenHand {
    /// Picks `holder`'s own out of `open_facts`.
    pub fn new(holder: Holder, marks: &Marks, open_facts: &[Fact]) -> Self {
        let facts = open_facts.iter().filter(|fact| fact.holder() == holder).copied().collect();
        Self { holder, may: marks.open(holder), facts }
    }

    /// The cards that the holder may have, and that no fact but its size mentions.
    pub fn unmentioned(&self) -> CardSet {
        let mut cards = self.may;
        for fact in &self.facts {
            let is_size = fact.cards() == self.may;
            if !is_size {
                cards -= fact.cards();
            }
        }
        cards
    }
}
