//! Which questions are on offer, and which are used up.

use crate::game::{Offer, PlayerSet, Rules};
use crate::holder::ByHolder;
use crate::{CardSet, Count, Holder, Player};

/// The questions of one game so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Offers {
    /// What the table and each player have drawn and not yet used, as far as the record says.
    held: ByHolder<Vec<Offer>>,
    /// Questions that took chips. They are never asked again.
    spent: Vec<CardSet>,
    /// Questions that took none. They can be asked again once everyone has been asked.
    unspent: Vec<CardSet>,
    have_been_asked: PlayerSet,
    chips_used: u32,
}

impl Offers {
    pub fn held_by(&self, taker: Holder) -> &[Offer] {
        &self.held[taker]
    }

    /// The asker's own offers, then the table's.
    pub fn open_to(&self, asker: Player) -> impl Iterator<Item = Offer> {
        self.held[asker.into()].iter().chain(&self.held[Holder::Table]).copied()
    }

    pub fn spent(&self) -> &[CardSet] {
        &self.spent
    }

    /// The questions that took no chips, if they can be asked again at a table of `players`.
    pub fn reusable(&self, players: usize) -> &[CardSet] {
        if self.have_been_asked.len() == players { &self.unspent } else { &[] }
    }

    /// Whether a question has left the stock for good, with chips or without.
    pub fn is_used(&self, cards: CardSet) -> bool {
        self.spent.contains(&cards) || self.unspent.contains(&cards)
    }

    /// Whether nothing is held or used up.
    pub fn is_untouched(&self) -> bool {
        self.spent.is_empty() && self.unspent.is_empty() && self.held.values().all(Vec::is_empty)
    }

    /// `None` in a game without chips.
    pub fn chips_left(&self, rules: &Rules) -> Option<u32> {
        rules.turns.chips.map(|chips| chips.saturating_sub(self.chips_used))
    }

    /// Whether no more can be asked: an answer could need every chip that is left, or all is spent.
    pub fn have_run_out(&self, rules: &Rules) -> bool {
        let Some(chips) = self.chips_left(rules) else { return false };
        let printed = &rules.turns.question_cards;
        let all_spent = printed.iter().all(|question| self.spent.contains(&question.cards()));
        chips <= rules.turns.dearest_answer() || (all_spent && !printed.is_empty())
    }

    /// The offer that covers a question about `cards`. A free choice is kept if another will do.
    pub fn covering(&self, rules: &Rules, asker: Player, cards: CardSet) -> Option<Offer> {
        let is_open = |wanted: Offer| self.open_to(asker).any(|offer| offer == wanted);
        if is_open(Offer::About(cards)) {
            return Some(Offer::About(cards));
        }
        let is_group = rules.deck().groups().iter().any(|group| group.cards() == cards);
        (is_group && is_open(Offer::FreeChoice)).then_some(Offer::FreeChoice)
    }

    pub fn draw(&mut self, taker: Holder, offers: &[Offer]) {
        self.held[taker].extend(offers);
    }

    pub fn discard(&mut self, taker: Holder) {
        self.held[taker].clear();
    }

    /// Takes one such offer from the asker, or else from the table.
    pub fn use_up(&mut self, asker: Player, used: Offer) {
        for taker in [asker.into(), Holder::Table] {
            if let Some(place) = self.held[taker].iter().position(|&offer| offer == used) {
                self.held[taker].remove(place);
                return;
            }
        }
    }

    /// Puts an answer's chips on its question.
    pub fn pay(&mut self, asked: Player, cards: CardSet, count: Count) {
        let chips = count.fewest();
        self.have_been_asked.insert(asked);
        self.chips_used = self.chips_used.saturating_add(chips);
        if self.spent.contains(&cards) {
            return;
        }
        self.unspent.retain(|&other| other != cards);
        if chips == 0 {
            self.unspent.push(cards);
        } else {
            self.spent.push(cards);
        }
    }
}
