//! What can follow a name in a reply to a suggestion.

use compact_str::CompactString;

use crate::log::source::{Tokens, without_opening};
use crate::text::{Verb, key_of};

/// What a reply says of its player.
#[derive(Clone, Copy)]
pub(super) enum Saying<'t> {
    /// The name stands alone.
    Nothing,
    Shows,
    /// These words name the card, and perhaps first who saw it.
    ShowsCard(Tokens<'t>),
    Passes,
    Skipped,
}

/// The most words of a set phrase.
const LONGEST_PHRASE: usize = 5;

/// What stands for a card that is not named, and for no card.
const SOME_CARD: [&str; 9] =
    ["a card", "one card", "1 card", "a card to show", "one", "some", "something", "unknown", "?"];
const NO_CARD: [&str; 6] = ["nothing", "nothing to show", "none", "none of them", "no card", "no cards"];

/// Replies without `shows` or `has`.
const PHRASES: [(Saying, &[&str]); 4] = [
    (
        Saying::Shows,
        &[
            "yes",
            "some",
            "disproves",
            "disproved",
            "refutes",
            "refuted",
            "can",
            "could",
            "answers",
            "can answer",
            "could answer",
        ],
    ),
    (
        Saying::Passes,
        &["no", "none", "nothing", "cannot", "can't", "cannot show", "can't show", "could not show"],
    ),
    (
        Saying::Passes,
        &["doesn't show", "does not show", "doesn't have any", "does not have any", "don't have any"],
    ),
    (
        Saying::Skipped,
        &[
            "skipped",
            "skips",
            "is skipped",
            "was skipped",
            "are skipped",
            "were skipped",
            "not asked",
            "was not asked",
        ],
    ),
];

impl<'t> Saying<'t> {
    pub fn of(words: Tokens<'t>) -> Option<Self> {
        let words = match without_opening(words, &[":"]) {
            [] => return Some(Self::Nothing),
            [open, card @ .., close] if open.is("(") && close.is(")") && !card.is_empty() => {
                return Some(Self::ShowsCard(card));
            }
            // As in `has shown` and `has passed`.
            words @ [has, done, ..]
                if has.verb() == Some(Verb::Has) && (done.key.ends_with("ed") || done.is("shown")) =>
            {
                &words[1..]
            }
            words => words,
        };
        match (words[0].verb(), &words[1..]) {
            (Some(Verb::Passes), []) => Some(Self::Passes),
            (Some(Verb::Shows), []) => Some(Self::Shows),
            (Some(Verb::Shows), card) => Some(Self::ShowsCard(card)),
            (Some(Verb::Has), object) => Self::without_a_name(without_opening(object, &["got"])),
            _ => {
                let key = short_key(words)?;
                PHRASES.iter().find(|(_, phrases)| phrases.contains(&key.as_str())).map(|&(saying, _)| saying)
            }
        }
    }

    /// What it means to show or have `object`, if that is a set phrase.
    pub fn without_a_name(object: Tokens) -> Option<Self> {
        let key = short_key(object)?;
        if SOME_CARD.contains(&key.as_str()) {
            return Some(Self::Shows);
        }
        NO_CARD.contains(&key.as_str()).then_some(Self::Passes)
    }
}

fn short_key(words: Tokens) -> Option<CompactString> {
    (words.len() <= LONGEST_PHRASE).then(|| key_of(words))
}
