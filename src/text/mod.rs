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

/// The bytes to make room for in a list. Few are longer.
const USUAL_LIST_BYTES: usize = 64;

/// "a, b and c", or with another last word.
pub(crate) fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let mut items = items.into_iter().peekable();
    let mut list = String::with_capacity(USUAL_LIST_BYTES);
    list += items.next().as_ref().map_or("", AsRef::as_ref);
    while let Some(item) = items.next() {
        match items.peek() {
            Some(_) => list += ", ",
            None => list.extend([" ", last_word, " "]),
        }
        list += item.as_ref();
    }
    list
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
