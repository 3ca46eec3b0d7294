//! Reads a game's rules alone, for use at another table.

use super::header::{Header, Key};
use super::read::check_format;
use super::sorting::{Sorted, sort_lines};
use super::{definition, title};
use crate::Rules;
use crate::text::{self, OrReport, Problem, ReadError};
use crate::words::{Fix, HeaderCause, Note};

/// The rules that some header lines define.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rulebook {
    /// The deck, and how it is played.
    pub rules: Rules,
    /// What the reader passed over that the writer may have meant.
    pub notes: Vec<Problem>,
}

impl Rulebook {
    /// Reads the header lines that define a game, in any encoding that a log can have. A whole log will do,
    /// since the lines about its table and its events are passed over.
    ///
    /// # Errors
    /// Everything that is wrong with those lines.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read(&text::decode(bytes)?)
    }

    pub(crate) fn parse(text: &str) -> Result<Self, ReadError> {
        Self::read(text::accept(text)?)
    }

    fn read(text: &str) -> Result<Self, ReadError> {
        let mut problems = Vec::new();
        let Sorted { title, header, events } = sort_lines(text, &mut problems);
        check_format(&header)?;
        if let Some(title) = title {
            problems.extend(title::missing_colon(&title, &header, None));
        }
        // Without players nothing can happen, so such a line was meant for the header.
        if !header.has(Key::Players) {
            let mut stray = Header::default();
            for source in events {
                stray.add(source).or_report(&mut problems);
            }
        }
        let rules = definition::read(&header, Rules::built_in, &mut problems);
        ReadError::unless_empty(problems)?;
        let rules = rules.ok_or_else(|| Problem::new(HeaderCause::UnreadableHeader))?;
        Ok(Self { rules, notes: notes_on_undealt_cards(&header) })
    }
}

/// A built-in game by its name, or the game that some header lines define.
///
/// # Errors
/// If there is no such game, or the lines cannot be read.
pub fn rulebook_of(game: &str) -> Result<Rulebook, ReadError> {
    match Rules::built_in(game) {
        Some(rules) => Ok(Rulebook { rules, notes: Vec::new() }),
        None if game.contains([':', '\n']) => Rulebook::parse(game),
        // The reader says which games there are.
        None => Rulebook::parse(&format!("game: {game}")),
    }
}

/// These lines look like rules, but how many cards are left over depends on who plays.
fn notes_on_undealt_cards(header: &Header) -> Vec<Problem> {
    let lines = [Key::FaceUp, Key::FaceDown].into_iter().filter_map(|key| header.get(key));
    lines.map(|line| line.key_problem(Note::UndealtCardsPassedOver).help(Fix::StateOddCards)).collect()
}
