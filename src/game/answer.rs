//! The answer to a question: who gives it, and what each of them gives. The game in progress answers by
//! this, and advice looks ahead by it.

use super::{Answering, Count, Entry, Form, PlayerSet, Question, Seating};
use crate::engine::Fact;
use crate::holder::OfPlayers;
use crate::{CardSet, Deal, Player};

/// What one player gives in answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    /// They have none of a suggestion's cards.
    Pass,
    /// They show the asker one of these, and choose which.
    OneOf(CardSet),
    /// They say how many they have.
    HowMany(u32),
    /// They say how many they have, and show the asker all of these.
    AllOf(CardSet),
    /// They say whether they have any.
    Whether(bool),
}

impl Question {
    /// The response of a player who has `hand`.
    #[inline]
    pub(crate) fn response(self, hand: CardSet) -> Response {
        let held = hand & self.cards;
        match self.form {
            Form::Suggestion if held.is_empty() => Response::Pass,
            Form::Suggestion => Response::OneOf(held),
            Form::Count(_) => Response::HowMany(held.len()),
            Form::Look(_) => Response::AllOf(held),
            Form::Poll => Response::Whether(!held.is_empty()),
        }
    }
}

impl Response {
    /// What holds of `player` in just the deals in which they respond so to a question about `cards`.
    pub fn facts(self, player: Player, cards: CardSet) -> Vec<Fact> {
        match self {
            Self::Pass | Self::Whether(false) => vec![Fact::none_of(player, cards)],
            Self::Whether(true) => vec![Fact::some_of(player, cards)],
            Self::HowMany(count) => vec![Fact::exactly(player, count, cards)],
            Self::OneOf(held) | Self::AllOf(held) => {
                vec![Fact::all_of(player, held), Fact::none_of(player, cards - held)]
            }
        }
    }

    /// The response as entries of the record. The replies to a suggestion are part of its own entry.
    pub fn entries(self, asker: Player, asked: Player, cards: CardSet) -> Vec<Entry> {
        let says = |count| Entry::Asks { asker, asked, cards, count };
        match self {
            Self::Pass | Self::OneOf(_) => Vec::new(),
            Self::HowMany(count) => vec![says(Count::Exactly(count))],
            Self::Whether(true) => vec![says(Count::Some)],
            Self::Whether(false) | Self::AllOf(CardSet::EMPTY) => vec![says(Count::Exactly(0))],
            Self::AllOf(held) => {
                let shows = Entry::Shows { holder: asked.into(), viewer: asker, cards: held };
                vec![says(Count::Exactly(held.len())), shows]
            }
        }
    }
}

/// The players who answer one asker.
#[derive(Clone, Debug)]
pub(crate) struct Responders {
    /// In seat order, from the asker on.
    players: OfPlayers<Player>,
    answering: Answering,
}

impl Responders {
    /// Those who are `absent` have left the table.
    pub fn new(seating: &Seating, asker: Player, absent: PlayerSet) -> Self {
        let players = seating.after(asker).filter(|&player| !absent.contains(player)).collect();
        Self { players, answering: seating.rules.answering }
    }

    /// The way of `question` round the table, before anyone has responded.
    #[inline]
    pub fn round<'a>(&'a self, question: &'a Question) -> Round<'a> {
        let waiting = match &question.form {
            Form::Count(asked) | Form::Look(asked) => std::slice::from_ref(asked),
            Form::Suggestion | Form::Poll => &self.players,
        };
        Round { waiting, answering: self.answering, has_turned: false }
    }

    /// Who responds to `question`, and how, if the cards lie as in `deal`.
    pub fn responses(&self, question: Question, deal: &Deal) -> OfPlayers<(Player, Response)> {
        let mut responses = OfPlayers::new();
        let mut round = self.round(&question);
        while let Some(player) = round.next_player() {
            let response = question.response(deal.hand(player));
            responses.push((player, response));
            round.hear(response);
        }
        responses
    }
}

/// A question on its way round the table.
#[derive(Clone, Copy)]
pub(crate) struct Round<'a> {
    /// Those to whom it may still come, in seat order.
    waiting: &'a [Player],
    answering: Answering,
    /// Whether it now goes the other way, from the player before the asker.
    has_turned: bool,
}

impl Round<'_> {
    /// Goes on to the next player who responds.
    #[inline]
    pub fn next_player(&mut self) -> Option<Player> {
        let (&player, rest) =
            if self.has_turned { self.waiting.split_last() } else { self.waiting.split_first() }?;
        self.waiting = rest;
        Some(player)
    }

    /// Takes in that player's response, which may end the round or turn it.
    #[inline]
    pub fn hear(&mut self, response: Response) {
        if !matches!(response, Response::OneOf(_)) {
            return;
        }
        match self.answering {
            Answering::Everyone => {}
            Answering::BothSides if !self.has_turned => self.has_turned = true,
            Answering::First | Answering::BothSides => self.waiting = &[],
        }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }
}
