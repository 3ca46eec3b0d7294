//! What may be the name of a card, a group or a player.

use std::fmt;

use crate::text::{Token, is_unprintable, key_of, printable, tidy, tokenize};
use crate::words::{Cause, NameCause};

/// The most characters in a name.
const LONGEST_NAME: usize = 100;
/// The words that stand where a player could, and mean something else.
const RESERVED: [&str; 6] = ["envelope", "table", "pile", "public", "nobody", "no one"];

/// Why a name cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty.
    Empty,
    /// It is longer than 100 characters.
    TooLong,
    /// It has punctuation that a log needs, or a control character.
    Punctuation(String),
    /// It is a player's, and means something else in a log.
    Reserved(String),
    /// It is a player's, and has the verb of an event in it.
    Verb(String),
    /// Something else has it already.
    Taken(String),
}

impl NameError {
    /// What kind of error it is, such as `name_taken`. A code keeps its meaning, and new ones may come.
    pub fn code(&self) -> String {
        Cause::from(self.clone()).code()
    }
}

impl From<NameError> for Cause {
    fn from(error: NameError) -> Self {
        let cause = match error {
            NameError::Empty => NameCause::EmptyName,
            NameError::TooLong => NameCause::NameTooLong { most: LONGEST_NAME },
            NameError::Punctuation(name) => NameCause::NameWithPunctuation { name },
            NameError::Reserved(name) => NameCause::NameReserved { name },
            NameError::Verb(name) => NameCause::NameWithVerb { name },
            NameError::Taken(name) => NameCause::NameTaken { name },
        };
        cause.into()
    }
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cause::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for NameError {}

/// The name as it is kept.
pub(crate) fn checked(name: &str) -> Result<String, NameError> {
    Ok(checked_words(name)?.0)
}

/// The same, with its words.
fn checked_words(name: &str) -> Result<(String, Vec<Token>), NameError> {
    let name = tidy(name);
    let tokens = tokenize(&name);
    if tokens.is_empty() {
        return Err(NameError::Empty);
    }
    if name.chars().count() > LONGEST_NAME {
        return Err(NameError::TooLong);
    }
    let has_bad_character = name.contains(|c| c == '#' || is_unprintable(c));
    let has_punctuation = tokens.iter().any(|token| !token.is_word());
    if has_bad_character || has_punctuation {
        return Err(NameError::Punctuation(printable(&name)));
    }
    Ok((name, tokens))
}

/// A player's name opens an event's line, so it must not read as any other part of one.
pub(super) fn checked_player(name: &str) -> Result<String, NameError> {
    let (name, tokens) = checked_words(name)?;
    if RESERVED.contains(&key_of(&tokens).as_str()) {
        return Err(NameError::Reserved(name));
    }
    if tokens.iter().any(|token| token.verb().is_some()) {
        return Err(NameError::Verb(name));
    }
    Ok(name)
}

/// Whether a log takes `name` for the notepad's owner.
pub(crate) fn is_first_person(name: &str) -> bool {
    matches!(key_of(&tokenize(name)).as_str(), "i" | "me")
}
