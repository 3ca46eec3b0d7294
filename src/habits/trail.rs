//! Follows one player through a game, given their hand and the cards that were shown to them.

use super::history::{Deed, History, Turn};
use super::model::{Progress, Situation, Standing, band};
use super::notes::{CommonNotes, Notes};
use crate::game::binomial;
use crate::{CardSet, Player};

/// What one player knows, as their turns go by.
pub(crate) struct Trail<'a> {
    history: &'a History,
    hand: CardSet,
    /// With every single step made.
    full_notes: Notes,
    /// The cards that were shown to them.
    seen: CardSet,
    /// The cards that they named and nobody showed, other than their own.
    unanswered: CardSet,
}

/// One kind of card, as a player saw it when they named one.
pub(crate) struct Pick {
    /// Its place among the history's parts.
    pub part: usize,
    pub situation: Situation,
    /// All its cards, sorted by what they were to the player.
    pub standings: [(Standing, CardSet); 4],
}

impl<'a> Trail<'a> {
    pub fn new(history: &'a History, player: Player, hand: CardSet) -> Self {
        let first = history.turns.first().map_or(&history.now, |turn| &turn.before);
        let full_notes = first.with_hand(player.index(), hand);
        Self { history, hand, full_notes, seen: CardSet::EMPTY, unanswered: CardSet::EMPTY }
    }

    /// Moves on to just before the history's turn at `place`, or to its end.
    pub fn move_to(&mut self, place: usize) {
        let common: &CommonNotes =
            self.history.turns.get(place).map_or(&self.history.now, |turn| &turn.before);
        self.full_notes.catch_up(common, &self.history.sheet);
    }

    /// Takes in the answer to their own `turn`. `shown` has a set for each of its shows.
    pub fn see_answer(&mut self, turn: &Turn, shown: &mut impl Iterator<Item = CardSet>) {
        for (show, cards) in turn.shows.iter().zip(shown) {
            self.full_notes.tick(show.shower.index(), cards);
            self.seen |= cards;
        }
        self.unanswered |= turn.unanswered - self.hand;
    }

    /// The cards of `part` that may be hidden, by their own turns alone.
    fn open_by_own_notes(&self, part: CardSet, count: u32) -> CardSet {
        let unanswered = self.unanswered & part;
        if !unanswered.is_empty() && unanswered.len() >= count {
            unanswered
        } else {
            part - self.hand - self.seen
        }
    }

    pub fn progress(&self) -> Progress {
        let mut by_full_notes = 1_u32;
        let mut by_own_notes = 1_u32;
        for &(part, count) in &self.history.sheet.parts {
            by_full_notes = by_full_notes.saturating_mul(ways(part & self.full_notes.may_be_hidden(), count));
            by_own_notes = by_own_notes.saturating_mul(ways(self.open_by_own_notes(part, count), count));
        }
        Progress { full_notes: band(by_full_notes), own_notes: band(by_own_notes) }
    }

    /// The choices that they made on their own `turn`, which is about to begin.
    pub fn picks(&self, turn: &Turn) -> impl Iterator<Item = Pick> {
        let mut earlier = CardSet::EMPTY;
        self.history.parts.iter().enumerate().map(move |(place, &(part, _))| {
            let own = match turn.named & self.hand & earlier {
                CardSet::EMPTY => Standing::Own,
                named if named.has_several() => Standing::ThirdOwn,
                _ => Standing::SecondOwn,
            };
            earlier |= part;
            let unseen = part - self.hand - self.seen;
            let open = unseen & self.full_notes.may_be_hidden();
            let situation = match turn.deed {
                Deed::Accusation { .. } => Situation::Accusing,
                _ if !self.open_by_own_notes(part, 1).has_several() => Situation::Solved,
                _ if !open.has_several() => Situation::Deduced,
                _ => Situation::Unsolved,
            };
            let standings = [
                (own, part & self.hand),
                (Standing::Seen, (part & self.seen) - self.hand),
                (Standing::RuledOut, unseen - open),
                (Standing::Open, open),
            ];
            Pick { part: place, situation, standings }
        })
    }
}

/// The ways to hide `count` of the `open` cards.
fn ways(open: CardSet, count: u32) -> u32 {
    if count == 1 { open.len() } else { binomial(open.len(), count).min(u32::MAX.into()) as u32 }
}
