//! What every reader of a user's file shares: decoding, words, names and messages.

mod decode;
mod lexicon;
mod printable;
mod problem;
mod thinking;
mod unicode;
mod words;

pub use decode::MAX_FILE_BYTES;
pub(crate) use decode::{accept, decode, decode_with, lines};
pub(crate) use lexicon::{Lexicon, Lookup, is_spelling_of, nearest};
pub(crate) use printable::is_unprintable;
pub use printable::printable;
pub(crate) use problem::OrReport;
pub use problem::{Problem, ReadError};
pub(crate) use thinking::without_thinking;
pub(crate) use unicode::is_invisible;
pub(crate) use words::{Line, Token, Verb, key_of, tidy, tokenize};

/// The words for the whole table.
pub const EVERYONE: [&str; 3] = ["everyone", "everybody", "all"];

/// "a, b and c", or with another last word.
pub(crate) fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let names: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {last_word} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// "1 card", "2 cards".
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Where `part`, which has to be a slice of `whole`, begins in it.
pub(crate) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
