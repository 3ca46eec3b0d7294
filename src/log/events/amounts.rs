//! The ways to say how many.

use crate::Count;
use crate::log::source::{Tokens, after_phrase};
use crate::text::Token;

/// What a number means after these words.
type Bound = fn(u32) -> Count;

const BOUNDS: [(&str, Bound); 3] =
    [("at least", Count::AtLeast), ("at most", Count::AtMost), ("exactly", Count::Exactly)];

/// Digits, `some` or `none`.
pub(super) fn plain_count(word: &Token) -> Option<Count> {
    match &*word.key {
        "some" => Some(Count::Some),
        "none" => Some(Count::Exactly(0)),
        _ => word.number().map(Count::Exactly),
    }
}

/// The count that `tokens` open with, and the words after it.
pub(super) fn opening_count(tokens: Tokens<'_>) -> Option<(Count, Tokens<'_>)> {
    let bounded = BOUNDS.iter().find_map(|&(phrase, bound)| {
        let (number, rest) = after_phrase(tokens, phrase)?.split_first()?;
        Some((bound(number.spoken_number()?), rest))
    });
    bounded.or_else(|| {
        let (word, rest) = tokens.split_first()?;
        Some((plain_count(word).or(word.spoken_number().map(Count::Exactly))?, rest))
    })
}

/// The count that `tokens` are, as the answer to a question.
pub(super) fn answered_count(tokens: Tokens) -> Option<Count> {
    match tokens {
        [word] if word.is("yes") => Some(Count::Some),
        [word] if word.is("no") => Some(Count::Exactly(0)),
        _ => match opening_count(tokens)? {
            (count, []) => Some(count),
            (count, [unit]) if unit.is_any(&["card", "cards"]) => Some(count),
            _ => None,
        },
    }
}
