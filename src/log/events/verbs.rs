//! The verbs of events, and which of a line's words is its verb.
//!
//! A reserved verb is in no player's name, so the first one in a line is the line's. A name may hold any of the
//! others, so they are looked for only where a line cannot be read by a reserved one.

use super::clause::Clause;
use crate::log::names::{LONGEST_NAME, NameReader};
use crate::log::source::{Tokens, after_phrase};
use crate::text::Verb;

/// The form of an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    Reserved(Verb),
    Reveals,
    Lacks,
    Draws,
    Discards,
    Resigns,
    Leaves,
    Walks,
}

/// Each way to say a verb that is not reserved. `has` may stand before any of them.
const SAYINGS: &[(Act, &[&str])] = &[
    (Act::Reserved(Verb::Suggests), &["guess", "guesses", "guessed", "guessing"]),
    (Act::Reveals, &["reveal", "reveals", "revealed", "revealing", "drop", "drops", "dropped"]),
    (Act::Lacks, &["doesn't have", "doesnt have", "does not have", "don't have", "dont have", "do not have"]),
    (Act::Lacks, &["didn't have", "did not have", "hasn't got", "haven't got", "lack", "lacks", "lacked"]),
    (Act::Draws, &["draw", "draws", "drew", "drawn", "drawing"]),
    (Act::Discards, &["discard", "discards", "discarded", "discarding"]),
    (Act::Resigns, &["resign", "resigns", "resigned", "resigning"]),
    (
        Act::Leaves,
        &["leave", "leaves", "left", "leaving", "goes to bed", "went to bed", "goes home", "went home"],
    ),
    (Act::Walks, &["walk", "walks", "walked", "walking"]),
];

/// A line, cut apart at its verb and at the colon after that.
#[derive(Clone, Copy)]
pub(super) struct Sentence<'t> {
    pub subject: Tokens<'t>,
    pub act: Act,
    pub object: Tokens<'t>,
    /// `None` if there is no colon.
    pub tail: Option<Tokens<'t>>,
}

/// The unreserved verb that `tokens` open with, and the words after it.
fn opening_saying(tokens: Tokens<'_>) -> Option<(Act, Tokens<'_>)> {
    SAYINGS.iter().find_map(|&(act, phrases)| {
        phrases.iter().find_map(|phrase| Some((act, after_phrase(tokens, phrase)?)))
    })
}

pub(in crate::log) fn has_unreserved_verb(tokens: Tokens) -> bool {
    (0..tokens.len()).any(|at| opening_saying(&tokens[at..]).is_some())
}

impl<'t> Sentence<'t> {
    pub fn by_reserved_verb(head: Tokens<'t>, tail: Option<Tokens<'t>>) -> Option<Self> {
        let Clause { subject, verb, object } = Clause::of(head)?;
        Some(Self { subject, act: Act::Reserved(verb), object, tail })
    }

    /// By the verb that follows the longest name of a holder.
    pub fn by_other_verb(names: &NameReader, head: Tokens<'t>, tail: Option<Tokens<'t>>) -> Option<Self> {
        let cut_at = |at: usize| {
            let (act, object) = opening_saying(&head[at..])?;
            Some(Self { subject: without_auxiliary(&head[..at]), act, object, tail })
        };
        let candidates = || (1..head.len().min(LONGEST_NAME)).filter_map(cut_at);
        let reserved =
            Self::by_reserved_verb(head, tail).filter(|reserved| names.subject(reserved.subject).is_ok());
        let shortest_subject = reserved.map_or(0, |reserved| reserved.subject.len());
        let after_a_name = candidates()
            .rfind(|found| found.subject.len() >= shortest_subject && names.subject(found.subject).is_ok());
        // With an unknown name, the line is still of this form unless it has another verb.
        let has_no_other_verb =
            |found: &Self| Clause::of(found.subject).or(Clause::of(found.object)).is_none();
        after_a_name.or_else(|| candidates().find(has_no_other_verb))
    }
}

/// The words before a verb, without the `has` of `has drawn`.
fn without_auxiliary(words: Tokens<'_>) -> Tokens<'_> {
    match words {
        [name @ .., has] if has.is("has") || has.is("have") => name,
        words => words,
    }
}
