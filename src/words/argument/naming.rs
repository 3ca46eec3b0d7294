//! Holders, cards, and who has what.

use super::Words;
use crate::explain::Claim;
use crate::text::{counted, listed};
use crate::{CardSet, Holder};

/// Up to this many cards are listed, even if a group less another would name them.
const MOST_LISTED_CARDS: u32 = 4;
/// A set is named by the cards outside it if it has over this many times as many.
const LOPSIDED: u32 = 3;

impl Words<'_> {
    pub(super) fn claim(&self, claim: &Claim) -> String {
        let has = self.does(claim.holder, "have", "has");
        let low = *claim.count.start();
        let high = *claim.count.end();
        match claim.cards.len() {
            _ if high == 0 => format!("{has} no {}", self.cards(claim.cards, "or")),
            all if low == all => format!("{has} {}", self.cards(claim.cards, "and")),
            _ if low == high => format!("{has} exactly {}", self.so_many(low, claim.cards)),
            _ if low == 0 => format!("{has} at most {}", self.so_many(high, claim.cards)),
            _ => format!("{has} at least {}", self.so_many(low, claim.cards)),
        }
    }

    fn so_many(&self, count: u32, cards: CardSet) -> String {
        if cards == self.game.deck().cards() {
            return counted(count, "card");
        }
        format!("{count} of {}", self.set(cards))
    }

    pub(super) fn is_me(&self, holder: Holder) -> bool {
        self.game.me().map(Holder::from) == Some(holder)
    }

    pub(super) fn who(&self, holder: Holder) -> String {
        match holder {
            _ if self.is_me(holder) => "you".into(),
            Holder::Player(player) => self.game.name(player).into(),
            _ => format!("the {}", self.game.name(holder)),
        }
    }

    /// The holder and a verb that agrees with it.
    pub(super) fn does(&self, holder: Holder, you_verb: &str, verb: &str) -> String {
        format!("{} {}", self.who(holder), if self.is_me(holder) { you_verb } else { verb })
    }

    pub(super) fn cards(&self, cards: CardSet, last_word: &str) -> String {
        listed(self.game.deck().names(cards), last_word)
    }

    /// A set that is counted, in the shortest way that names it.
    pub(super) fn set(&self, cards: CardSet) -> String {
        let deck = self.game.deck();
        if let Some(group) = deck.group_phrase(cards) {
            return format!("the {group} cards");
        }
        if cards.len() > MOST_LISTED_CARDS
            && let Some(phrase) = self.all_but_a_group(cards)
        {
            return phrase;
        }
        let others = deck.cards() - cards;
        if !others.is_empty() && others.len() * LOPSIDED < cards.len() {
            return format!("the cards other than {}", self.cards(others, "and"));
        }
        self.cards(cards, "and")
    }

    /// The set as the deck less a group, or as one group less another.
    fn all_but_a_group(&self, cards: CardSet) -> Option<String> {
        let deck = self.game.deck();
        if let Some(part) = deck.group_phrase(deck.cards() - cards) {
            return Some(format!("the cards other than {part}"));
        }
        let mut wholes = deck.groups().iter().filter(|whole| cards.is_subset(whole.cards()));
        wholes.find_map(|whole| {
            let part = deck.group_phrase(whole.cards() - cards)?;
            Some(format!("the {} cards other than {part}", whole.name()))
        })
    }
}
