//! Text to game and back, and where each piece stood. Nothing here deduces anything.

mod built_in;
mod card_list;
mod deck;
mod definition;
mod events;
mod header;
mod read;
mod source;
mod table;
mod template;
mod title;
mod write;

use card_list::CardReader;
use events::EventReader;
use source::Source;

use crate::text::{self, Line, Problem, ReadError, Token, tokenize};
use crate::{CardSet, Deck, Event, EventId, Game, Holder, Player};

/// The text of a game log, and the [`Game`] that it records.
///
/// To write a log, print a `Game`.
#[derive(Clone, Debug)]
pub struct Log {
    text: String,
    game: Game,
    event_lines: Vec<(EventId, usize)>,
    players_line: usize,
    hand_lines: Vec<(Player, usize)>,
    notes: Vec<Problem>,
}

impl Log {
    /// Reads a log, or says everything that is wrong with it.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::from_bytes(text.as_bytes())
    }

    /// Reads a log in any encoding that [`decode`](crate::decode) knows.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        read::read(&text::decode(bytes)?)
    }

    /// The text, as typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the reader assumed that the writer may not have meant.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// The line on which an event stands, from 1.
    pub fn line_of(&self, event: EventId) -> Option<usize> {
        let index = self.event_lines.binary_search_by_key(&event, |&(id, _)| id).ok()?;
        Some(self.event_lines[index].1)
    }

    /// The text of a line, as typed.
    pub fn line(&self, number: usize) -> Option<&str> {
        text::lines(&self.text).nth(number.checked_sub(1)?).map(|(_, line)| line)
    }

    /// The text with one line changed. That line's comment, and every other byte, stay as they are.
    pub fn text_with_line(&self, number: usize, content: &str) -> String {
        let Some(line) = self.line(number) else { return self.text.clone() };
        let start = line.as_ptr().addr() - self.text.as_ptr().addr();
        let end = start + line[..source::comment_start(line)].trim_end().len();
        format!("{}{content}{}", &self.text[..start], &self.text[end..])
    }

    pub(crate) fn players_line(&self) -> usize {
        self.players_line
    }

    pub(crate) fn hand_line(&self, player: Player) -> Option<usize> {
        self.hand_lines.iter().find(|hand| hand.0 == player).map(|hand| hand.1)
    }
}

fn read_phrase<T>(
    text: &str,
    read: impl FnOnce(Line, &[Token]) -> Result<T, Problem>,
) -> Result<T, ReadError> {
    Ok(read(Line { number: 0, text }, &tokenize(text))?)
}

impl Game {
    /// Reads one event as it would be read in this game's log, without adding it.
    pub fn parse_event(&self, text: &str) -> Result<Event, ReadError> {
        let source =
            Source::new(Line { number: 0, text }).ok_or_else(|| Problem::new("this line is empty"))?;
        Ok(EventReader::new(self, source.line).event(&source.tokens)?)
    }

    /// Reads a player's name, or `me`, as it would be read in this game's log.
    pub fn parse_player(&self, text: &str) -> Result<Player, ReadError> {
        read_phrase(text, |line, tokens| EventReader::new(self, line).player(tokens))
    }

    /// Reads `public`, or a player's name.
    pub fn parse_viewpoint(&self, text: &str) -> Result<crate::Viewpoint, ReadError> {
        let is_public = text.trim().eq_ignore_ascii_case("public");
        if is_public {
            Ok(crate::Viewpoint::Public)
        } else {
            self.parse_player(text).map(crate::Viewpoint::Player)
        }
    }

    /// Reads a player's name, `envelope`, `table` or `pile`.
    pub fn parse_holder(&self, text: &str) -> Result<Holder, ReadError> {
        read_phrase(text, |line, tokens| EventReader::new(self, line).holder(tokens))
    }
}

impl Deck {
    /// Reads a list of cards and groups as it would be read in a log.
    pub fn parse_cards(&self, text: &str) -> Result<CardSet, ReadError> {
        read_phrase(text, |line, tokens| CardReader { deck: self, line }.read(tokens, |_| true))
    }

    /// Reads the name of one card as it would be read in a log.
    pub fn parse_card(&self, text: &str) -> Result<crate::Card, ReadError> {
        read_phrase(text, |line, tokens| {
            let cards = CardReader { deck: self, line }.read(tokens, |cards| cards.len() == 1)?;
            cards
                .first()
                .filter(|_| cards.len() == 1)
                .ok_or_else(|| line.problem(tokens, "expected one card here"))
        })
    }
}
