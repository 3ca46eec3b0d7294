//! Reads a name, a list or an event on its own, as it would be read in a log.

use super::card_list::CardReader;
use super::events;
use super::names::NameReader;
use super::source::Source;
use crate::game::Entry;
use crate::text::{Line, Problem, ReadError, Token, tokenize};
use crate::words::EventCause;
use crate::{Card, CardSet, Deck, Event, Game, Holder, Player, Viewpoint};

fn read_phrase<T>(
    text: &str,
    read: impl FnOnce(Line, &[Token]) -> Result<T, Problem>,
) -> Result<T, ReadError> {
    Ok(read(Line { number: 0, text }, &tokenize(text))?)
}

impl Game {
    /// Reads one event as it would be read in this game's log, without adding it.
    ///
    /// # Errors
    /// If the text cannot be read so, or could mean two things.
    pub fn parse_event(&self, text: &str) -> Result<Event, ReadError> {
        Ok(self.parse_entry(text)?.to_event())
    }

    pub(crate) fn parse_entry(&self, text: &str) -> Result<Entry, ReadError> {
        let Some(source) = Source::new(Line { number: 0, text }) else {
            return Err(Problem::new(EventCause::EmptyLine).into());
        };
        Ok(events::read(self, &source)?)
    }

    /// The entry that a line makes with the lines of replies below it.
    pub(super) fn parse_lines(&self, lines: &[String]) -> Option<Entry> {
        let (first, replies) = lines.split_first()?;
        replies.iter().try_fold(self.parse_entry(first).ok()?, |entry, text| {
            events::with_reply_line(self, &entry, &Source::new(Line { number: 0, text })?)?.ok()
        })
    }

    /// Reads a player's name, or `me`, as it would be read in this game's log.
    ///
    /// # Errors
    /// If the text cannot be read so, or could mean two things.
    pub fn parse_player(&self, text: &str) -> Result<Player, ReadError> {
        read_phrase(text, |line, tokens| NameReader { game: self, line }.player(tokens))
    }

    /// Reads `public`, or a player's name.
    ///
    /// # Errors
    /// If the text cannot be read so, or could mean two things.
    pub fn parse_viewpoint(&self, text: &str) -> Result<Viewpoint, ReadError> {
        let is_public = text.trim().eq_ignore_ascii_case("public");
        if is_public { Ok(Viewpoint::Public) } else { self.parse_player(text).map(Viewpoint::Player) }
    }

    /// Reads a player's name, `envelope`, `table` or `pile`.
    ///
    /// # Errors
    /// If the text cannot be read so, or could mean two things.
    pub fn parse_holder(&self, text: &str) -> Result<Holder, ReadError> {
        read_phrase(text, |line, tokens| NameReader { game: self, line }.holder(tokens))
    }
}

impl Deck {
    /// Reads a list of cards and groups as it would be read in a log.
    ///
    /// # Errors
    /// If the text cannot be read so, or could mean two things.
    pub fn parse_cards(&self, text: &str) -> Result<CardSet, ReadError> {
        read_phrase(text, |line, tokens| CardReader::new(self, line).read_any(tokens))
    }

    /// Reads the name of one card as it would be read in a log.
    ///
    /// # Errors
    /// If the text cannot be read so, or could mean two things.
    pub fn parse_card(&self, text: &str) -> Result<Card, ReadError> {
        read_phrase(text, |line, tokens| CardReader::new(self, line).read_one(tokens, self.cards()))
    }
}
