//! What may be the name of a card, a group or a player.

use crate::text::{is_unprintable, key_of, printable, tidy, tokenize};

const LONGEST_NAME: usize = 100;
const RESERVED: [&str; 6] = ["envelope", "table", "pile", "public", "nobody", "no one"];

/// Why a name cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty.
    #[error("a name is missing")]
    Empty,
    /// It is longer than 100 characters.
    #[error("this name is past the limit of {LONGEST_NAME} characters")]
    TooLong,
    /// It has punctuation that a log needs, or a control character.
    #[error("`{0}` cannot be a name: no name holds # / , ; : ( ) or a control character")]
    Punctuation(String),
    /// It is a player's, and means something else in a log.
    #[error("no player can be called `{0}`, which has its own meaning in a log")]
    Reserved(String),
    /// It is a player's, and has the verb of an event in it.
    #[error("no player can be called `{0}`, since it has the verb of an event in it")]
    Verb(String),
    /// Something else has it already.
    #[error("the name `{0}` is used twice")]
    Taken(String),
}

/// The name as it is kept.
pub(super) fn checked(name: &str) -> Result<String, NameError> {
    let name = tidy(name);
    if name.is_empty() {
        Err(NameError::Empty)
    } else if name.chars().count() > LONGEST_NAME {
        Err(NameError::TooLong)
    } else if name.contains(|c| c == '#' || is_unprintable(c))
        || !tokenize(&name).iter().all(|token| token.is_word())
    {
        Err(NameError::Punctuation(printable(&name)))
    } else {
        Ok(name)
    }
}

pub(super) fn checked_player(name: &str) -> Result<String, NameError> {
    let name = checked(name)?;
    let tokens = tokenize(&name);
    if RESERVED.contains(&key_of(&tokens).as_str()) {
        Err(NameError::Reserved(name))
    } else if tokens.iter().any(|token| token.verb().is_some()) {
        Err(NameError::Verb(name))
    } else {
        Ok(name)
    }
}
