//! What reading any form of event needs.

use super::clause::Clause;
use crate::log::card_list::CardReader;
use crate::log::names::NameReader;
use crate::log::source::Tokens;
use crate::text::{Line, Problem, Verb};
use crate::words::{EventCause, Fix};
use crate::{CardSet, Game};

/// One line, and the game that it is read in.
pub(super) struct Reader<'a> {
    pub game: &'a Game,
    pub line: Line<'a>,
    pub cards: CardReader<'a>,
    pub names: NameReader<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, line: Line<'a>) -> Self {
        Self { game, line, cards: CardReader { deck: game.deck(), line }, names: NameReader { game, line } }
    }

    /// The words after the colon, which the event cannot do without.
    pub fn answer<'t>(&self, tail: Option<Tokens<'t>>, fix: Fix) -> Result<Tokens<'t>, Problem> {
        match tail {
            Some(answer) if !answer.is_empty() => Ok(answer),
            _ => Err(self.line.problem(&[], EventCause::AnswerMissing).help(fix)),
        }
    }

    /// Cards that the envelope could hold together.
    pub fn envelope(&self, tokens: Tokens) -> Result<CardSet, Problem> {
        let has_reply =
            Clause::of(tokens).is_some_and(|clause| matches!(clause.verb, Verb::Shows | Verb::Passes));
        // A card may be called `Show`.
        if has_reply && self.cards.read_any(tokens).is_err() {
            return Err(self
                .line
                .problem(tokens, EventCause::AnswerRunsIntoCards)
                .help(Fix::PutColonAfterCards));
        }
        let cards = self.cards.read(tokens, |cards| self.game.check_envelope(cards).is_ok())?;
        match self.game.check_envelope(cards) {
            Ok(()) => Ok(cards),
            Err(error) => Err(self.line.problem(tokens, error).help(Fix::CheckCards)),
        }
    }
}
