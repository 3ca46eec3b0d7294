//! What reading any form of event needs.

use super::clause::Clause;
use super::verbs::Sentence;
use crate::Game;
use crate::log::card_list::CardReader;
use crate::log::names::NameReader;
use crate::log::source::{Source, Tokens};
use crate::text::{Line, Problem, Verb};
use crate::words::{EventCause, Fix};

/// One line, and the game that it is read in.
pub(super) struct Reader<'a> {
    pub game: &'a Game,
    pub line: Line<'a>,
    pub tokens: Tokens<'a>,
    pub cards: CardReader<'a>,
    pub names: NameReader<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, source: &'a Source<'a>) -> Self {
        let line = source.line;
        let cards = CardReader::new(game.deck(), line);
        Self { game, line, tokens: &source.tokens, cards, names: NameReader { game, line } }
    }

    /// The words after the colon, which the event cannot do without.
    pub fn answer<'t>(&self, tail: Option<Tokens<'t>>, fix: Fix) -> Result<Tokens<'t>, Problem> {
        match tail {
            Some(answer) if !answer.is_empty() => Ok(answer),
            _ => Err(self.line.problem(&[], EventCause::AnswerMissing).help(fix)),
        }
    }

    /// All that follows the verb, with any colon in it. One straight after the verb is left out.
    pub fn after_verb<'t>(&self, sentence: Sentence<'t>) -> Tokens<'t>
    where
        'a: 't,
    {
        match sentence.tail {
            Some(tail) if sentence.object.is_empty() => tail,
            Some(tail) => &self.tokens[self.tokens.len() - tail.len() - 1 - sentence.object.len()..],
            None => sentence.object,
        }
    }

    /// Checks that the cards of a suggestion or an accusation have no reply among them.
    pub fn check_no_reply_in(&self, cards: Tokens) -> Result<(), Problem> {
        let has_reply =
            Clause::of(cards).is_some_and(|clause| matches!(clause.verb, Verb::Shows | Verb::Passes));
        // A card may be called `Show`.
        if has_reply && self.cards.in_a_sentence().read_any(cards).is_err() {
            return Err(self
                .line
                .problem(cards, EventCause::AnswerRunsIntoCards)
                .help(Fix::PutColonAfterCards));
        }
        Ok(())
    }
}
