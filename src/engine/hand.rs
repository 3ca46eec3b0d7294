//! One holder's part of what is left to count.

use super::fact::Fact;
use super::marks::Marks;
use crate::cards::MAX_CARDS;
use crate::{Card, CardSet, Holder};

/// One holder's undecided cards, and the facts about them. The most that it can take is one of the facts,
/// as an exact count.
pub(super) struct OpenHand {
    pub holder: Holder,
    pub may: CardSet,
    pub facts: Vec<Fact>,
    /// How many fewer cards than that it may take, where its size is not known.
    pub slack: u32,
}

impl OpenHand {
    /// Picks `holder`'s own out of `open_facts`.
    pub fn new(holder: Holder, marks: &Marks, open_facts: &[Fact]) -> Self {
        let may = marks.open(holder);
        let own = open_facts.iter().filter(|fact| fact.holder() == holder);
        let mut facts = Vec::with_capacity(own.clone().count() + 1);
        facts.extend(own);
        if may.is_empty() {
            return Self { holder, may, facts, slack: 0 };
        }
        // A size that any hand would fit is not among the open facts.
        let place = facts.iter().position(|fact| fact.cards() == may).unwrap_or_else(|| {
            facts.push(Fact::between(holder, 0, may.len(), may));
            facts.len() - 1
        });
        let size = facts[place];
        let slack = size.high().saturating_sub(size.low());
        if slack > 0 {
            facts[place] = Fact::exactly(holder, size.high(), may);
        }
        Self { holder, may, facts, slack }
    }

    /// The cards that none of the facts tells from `card`.
    pub fn twins_of(&self, card: Card) -> CardSet {
        let every_card = CardSet::first_n(MAX_CARDS);
        let on_its_side = |twins, fact: &Fact| {
            if fact.cards().contains(card) { twins & fact.cards() } else { twins - fact.cards() }
        };
        self.facts.iter().fold(every_card, on_its_side)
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
