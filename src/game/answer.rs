//! The answer to a question: who gives it, and what each of them gives. The game in progress answers by
//! this, and advice looks ahead by it.

use super::{Count, Entry, Form, Question, Seating};
use crate::engine::Fact;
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
    /// In the order in which they answer.
    players: Vec<Player>,
    first_show_ends: bool,
}

impl Responders {
    pub fn new(seating: &Seating, asker: Player) -> Self {
        Self { players: seating.after(asker).collect(), first_show_ends: seating.first_show_ends() }
    }

    /// The players whom `question` can reach, in order.
    #[inline]
    pub fn reached_by<'a>(&'a self, question: &'a Question) -> &'a [Player] {
        match &question.form {
            Form::Count(asked) | Form::Look(asked) => std::slice::from_ref(asked),
            Form::Suggestion | Form::Poll => &self.players,
        }
    }

    /// Whether a question goes no further after `response`.
    #[inline]
    pub fn stops_at(&self, response: Response) -> bool {
        self.first_show_ends && matches!(response, Response::OneOf(_))
    }

    /// Who responds to `question`, and how, if the cards lie as in `deal`.
    pub fn responses(&self, question: Question, deal: &Deal) -> Vec<(Player, Response)> {
        let mut responses = Vec::new();
        for &player in self.reached_by(&question) {
            let response = question.response(deal.hand(player));
            responses.push((player, response));
            if self.stops_at(response) {
                break;
            }
        }
        responses
    }
}
