//! What the person can do in a game against bots.

use serde::Deserialize;

use crate::api::setup::{card_named, cards_named};
use crate::practice::Match;
use crate::rejection::Rejection;
use crate::state::{Action, Choice};
use crate::words::Failure;
use crate::{Budget, CardSet, Player, Question};

/// One move. A list of cards may name groups and question cards too.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PracticeMove"))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Move {
    /// Make a suggestion, or put a question. On a board, a suggestion takes the pawn into its room.
    Ask {
        /// What it is about.
        cards: Vec<String>,
        /// The player to ask, unless it goes to the whole table.
        asked: Option<String>,
        /// Whether it may be a last question: one that is not on offer, after which one has to accuse.
        #[serde(default)]
        last: bool,
    },
    /// Throw the dice.
    Roll {},
    /// Go as far as the roll allows toward a room that is out of reach.
    Walk {
        /// The room.
        toward: String,
    },
    /// Show a card in answer to a suggestion.
    Show {
        /// The card.
        card: String,
    },
    /// Name the envelope.
    Accuse {
        /// Its cards.
        cards: Vec<String>,
    },
    /// Swap all one's questions instead of asking.
    Swap {},
    /// Let any chance to accuse go by, and see the next turn.
    Watch {},
    /// End the game, and turn up the hands.
    GiveUp {},
}

impl Move {
    pub(super) fn make(&self, game: &mut Match, budget: &Budget) -> Result<(), Rejection> {
        let record = game.state().record();
        let deck = record.deck();
        let action = match self {
            Self::Watch {} => return game.watch(budget),
            Self::GiveUp {} => {
                game.give_up();
                return Ok(());
            }
            Self::Ask { cards, asked, last } => {
                let asked = asked.as_deref().map(|name| record.parse_player(name)).transpose()?;
                Action::Ask(question(game, cards_named(deck, cards)?, asked, *last)?)
            }
            Self::Roll {} => Action::Roll,
            Self::Walk { toward } => Action::Walk(card_named(deck, toward)?),
            Self::Show { card } => match (card_named(deck, card)?, game.choice()) {
                (card, Some(Choice::Show(cards))) if !cards.contains(card) => {
                    Err(Failure::CannotShow { cards: deck.owned_names(cards) })?
                }
                (card, _) => Action::Show(card),
            },
            Self::Accuse { cards } => {
                let cards = cards_named(deck, cards)?;
                record.check_envelope(cards)?;
                Action::Accuse(cards)
            }
            Self::Swap {} => Action::Discard,
        };
        game.act(action, budget)
    }
}

/// The question, or else why it cannot be put.
fn question(
    game: &Match,
    cards: CardSet,
    asked: Option<Player>,
    may_be_last: bool,
) -> Result<Question, Rejection> {
    let Some(Choice::Turn { questions: open, moving, may_ask_last_question, .. }) = game.choice() else {
        return Err(game.not_now().into());
    };
    let record = game.state().record();
    let subject = record.rules().subject_name(cards);
    let ways = record.seating().questions_about(game.me, cards);
    let Some(&question) = ways.iter().find(|question| question.asked() == asked) else {
        if ways.is_empty() && record.rules().has_suggestions() {
            record.check_suggested(cards, 0)?;
        }
        let to_one =
            ways.first().ok_or(Failure::NoSuchQuestion { subject: subject.clone() })?.asked().is_some();
        return Err(Failure::WrongAskee { subject, to_one }.into());
    };
    let in_reach: CardSet = open.iter().map(Question::cards).collect();
    if let Some(room) = ((cards & record.deck().rooms()) - in_reach).first().filter(|_| moving.is_some()) {
        return Err(Failure::OutOfReach { room: record.deck().name(room).into() }.into());
    }
    if game.state().course().is_on_offer(game.me, cards) || (may_be_last && may_ask_last_question) {
        Ok(question)
    } else {
        Err(Failure::NotOnOffer { subject }.into())
    }
}
