//! Where a game stands: whose turn it is, who can still win, and what is on offer.

use std::sync::Arc;

use super::offers::Offers;
use super::pawns::{Pawn, Pawns};
use crate::game::{Offer, PlayerSet, Seating, TurnCounter, TurnRules};
use crate::{Answering, CardSet, Holder, Player};

/// Where a game stands, as everyone at the table knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub(super) seating: Arc<Seating>,
    pub(super) counter: TurnCounter,
    /// Whose turn comes next, if they still take turns.
    pub(super) due: Player,
    /// The last turn, if it was a question. A last question stays until its asker has accused.
    pub(super) asked: Option<Asked>,
    /// Those whose accusation was wrong.
    pub(super) accused: PlayerSet,
    /// Those who gave up their turns, whether they still answer or not.
    pub(super) resigned: PlayerSet,
    /// Those of them who have left, and are no longer asked.
    pub(super) absent: PlayerSet,
    pub(super) winner: Option<Player>,
    pub(super) offers: Offers,
    pub(super) pawns: Pawns,
    /// Who walked, if the last turn was a walk.
    pub(super) walker: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Asked {
    pub(super) asker: Player,
    pub(super) cards: CardSet,
    /// The players to whom a suggestion may still come.
    pub(super) yet_to_answer: PlayerSet,
    /// Whether it was not on offer, so that the asker has to accuse.
    pub(super) was_last_question: bool,
}

/// What play is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This player's question.
    Asking(Player),
    /// The answer to this player's suggestion. It may also have been missed, so play can go on without it.
    Answering(Player),
    /// This player's accusation, since their question was not on offer.
    MustAccuse(Player),
    /// Accusations, since no question is left.
    LastChance,
    /// Nothing: somebody has won, or nobody can.
    Over,
}

/// Whose turn it is.
impl Course {
    /// How many turns have been played.
    pub fn turns(&self) -> usize {
        self.counter.turns()
    }

    /// What play is waiting for.
    pub fn phase(&self) -> Phase {
        let Some(next) = self.next_player() else { return Phase::Over };
        match self.asked {
            Some(asked) if !asked.yet_to_answer.is_empty() => Phase::Answering(asked.asker),
            Some(asked) if asked.was_last_question && self.can_win(asked.asker) => {
                Phase::MustAccuse(asked.asker)
            }
            _ if self.offers.have_run_out(&self.seating.rules) => Phase::LastChance,
            _ => Phase::Asking(next),
        }
    }

    /// Whose turn comes next, if play keeps to its order; `None` once the game is over.
    pub fn next_player(&self) -> Option<Player> {
        // It is nearly always who is due, and stepping a game asks often.
        let is_playing = |player: &Player| self.takes_turns(*player);
        Some(self.due).filter(is_playing).or_else(|| self.seating.after(self.due).find(is_playing))
    }

    /// Who asked, if the last turn was a question.
    pub fn last_asker(&self) -> Option<Player> {
        self.asked.map(|asked| asked.asker)
    }

    /// Whose turn has just ended, in a question or a walk. They may still accuse.
    pub fn last_mover(&self) -> Option<Player> {
        self.last_asker().or(self.walker)
    }

    /// `None` where the board is not in use.
    pub(crate) fn pawn(&self, player: Player) -> Option<Pawn> {
        self.pawns.of(player)
    }

    /// Who made the first right accusation.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Whether the game goes on, and `player` has an accusation left.
    pub fn can_win(&self, player: Player) -> bool {
        self.winner.is_none() && !self.accused.contains(player) && !self.resigned.contains(player)
    }

    /// Whether the game goes on, and `player` still asks. Everyone who has not left goes on answering.
    pub fn takes_turns(&self, player: Player) -> bool {
        let asks_on = self.rules().wrong_accuser_asks_on && !self.resigned.contains(player);
        let anyone_can_win = || self.seating.players().any(|other| self.can_win(other));
        self.can_win(player) || (asks_on && anyone_can_win())
    }

    /// Whether `player` has named an envelope, and it was wrong.
    pub fn has_accused_wrongly(&self, player: Player) -> bool {
        self.accused.contains(player)
    }

    /// Whether `player` has given up their turns.
    pub fn has_resigned(&self, player: Player) -> bool {
        self.resigned.contains(player)
    }

    /// The players who have left the table.
    pub(crate) fn absent(&self) -> PlayerSet {
        self.absent
    }

    /// Whether the suggestion that awaits its answer will come to `player`, whatever the others hold.
    pub(crate) fn is_sure_to_answer(&self, player: Player) -> bool {
        let Some(asked) = self.asked.filter(|asked| asked.yet_to_answer.contains(player)) else {
            return false;
        };
        let waiting = || self.seating.after(asked.asker).filter(|&other| asked.yet_to_answer.contains(other));
        match self.seating.rules.answering {
            Answering::First => waiting().next() == Some(player),
            Answering::BothSides => waiting().next() == Some(player) || waiting().last() == Some(player),
            Answering::Everyone => true,
        }
    }

    /// The asker and the cards of a suggestion that may still come to `player`.
    pub(crate) fn awaits_answer_of(&self, player: Player) -> Option<(Player, CardSet)> {
        let asked = self.asked.filter(|asked| asked.yet_to_answer.contains(player))?;
        Some((asked.asker, asked.cards))
    }

    pub(super) fn rules(&self) -> &TurnRules {
        &self.seating.rules.turns
    }
}

/// What is on offer.
impl Course {
    /// What the table or a player has drawn and not yet used.
    pub fn offers(&self, taker: Holder) -> &[Offer] {
        self.offers.held_by(taker)
    }

    /// What `asker` can choose from: their own offers, then the table's.
    pub fn open_to(&self, asker: Player) -> impl Iterator<Item = Offer> {
        self.offers.open_to(asker)
    }

    /// The offer that `asker` would use up by a question about `cards`.
    pub fn offer_for(&self, asker: Player, cards: CardSet) -> Option<Offer> {
        self.offers.covering(&self.seating.rules, asker, cards)
    }

    /// How many of the questions that `asker` can choose from the record lacks. `None` where the rules do
    /// not limit the choice.
    pub fn missing_offers(&self, asker: Player) -> Option<usize> {
        let known = self.offers.open_to(asker).count();
        self.rules().on_offer.map(|full| (full as usize).saturating_sub(known))
    }

    /// The questions that took chips.
    pub fn spent(&self) -> &[CardSet] {
        self.offers.spent()
    }

    /// The questions that took no chips, once they can be asked again.
    pub fn reusable(&self) -> &[CardSet] {
        self.offers.reusable(self.seating.names.len())
    }

    /// `None` in a game without chips.
    pub fn chips_left(&self) -> Option<u32> {
        self.offers.chips_left(&self.seating.rules)
    }

    /// Whether a question about `cards` has been asked in a game of chips, and so is never drawn again.
    pub(crate) fn is_used(&self, cards: CardSet) -> bool {
        self.offers.is_used(cards)
    }
}
