//! Reads one event: finds its verb, hands it to the reader of that form, and checks it against the game.

mod accusation;
mod amounts;
mod clause;
mod glimpse;
mod holding;
mod moves;
mod offers;
mod question;
mod reader;
mod replies;
mod reply_words;
mod suggestion;
mod verbs;

use reader::Reader;
pub(super) use suggestion::{is_reply_line, with_reply_line};
pub(super) use verbs::has_unreserved_verb;
use verbs::{Act, Sentence};

use super::header::Key;
use super::source::{Source, Tokens, at_colon};
use crate::game::Entry;
use crate::text::{Problem, Verb, nearest};
use crate::words::{EventCause, Fix};
use crate::{EventError, Game};

/// The verbs that are offered where a line has none.
const VERBS: [&str; 11] = [
    "suggests", "asks", "accuses", "has", "shows", "reveals", "draws", "discards", "resigns", "leaves",
    "walks",
];
/// The most words that are tried as the name before a misspelt verb.
const LONGEST_SUBJECT: usize = 7;

/// An entry that makes sense in the game.
pub(super) fn read(game: &Game, source: &Source) -> Result<Entry, Problem> {
    let reader = Reader::new(game, source);
    let (head, tail) = at_colon(&source.tokens);
    let by_reserved_verb = Sentence::by_reserved_verb(head, tail).map(|sentence| entry(&reader, sentence));
    if let Some(Ok(entry)) = by_reserved_verb {
        return Ok(entry);
    }
    let by_other_verb =
        Sentence::by_other_verb(&reader.names, head, tail).map(|sentence| entry(&reader, sentence));
    by_other_verb.or(by_reserved_verb).unwrap_or_else(|| Err(no_verb(&reader, head)))
}

fn entry(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let unbulleted = reader.names.without_bullet(sentence.subject);
    let sentence = Sentence { subject: unbulleted.as_deref().unwrap_or(sentence.subject), ..sentence };
    let entry = match sentence.act {
        Act::Reserved(Verb::Suggests) => suggestion::read(reader, sentence),
        Act::Reserved(Verb::Asks) => question::read(reader, sentence),
        Act::Reserved(Verb::Accuses) => accusation::read(reader, sentence),
        Act::Reserved(Verb::Has) => holding::has(reader, sentence),
        Act::Reserved(Verb::Shows) if sentence.tail.is_some() => glimpse::read(reader, sentence),
        Act::Reserved(Verb::Shows | Verb::Passes) => Err(suggestion::stray_reply(reader)),
        Act::Reveals => holding::reveals(reader, sentence),
        Act::Lacks => holding::lacks(reader, sentence),
        Act::Draws => offers::draws(reader, sentence),
        Act::Discards => offers::discards(reader, sentence),
        Act::Resigns => moves::resigns(reader, sentence),
        Act::Leaves => moves::leaves(reader, sentence),
        Act::Walks => moves::walks(reader, sentence),
    }?;
    reader.game.check(&entry).map_err(|error| senseless(reader, sentence, error))?;
    Ok(entry)
}

/// Points at the words that an error is about.
fn senseless(reader: &Reader, sentence: Sentence, error: EventError) -> Problem {
    let ending = sentence.tail.unwrap_or(sentence.object);
    let (words, fix) = match error {
        EventError::NoSuchHolder(_) => (sentence.subject, Some(Fix::AddUndealtCards)),
        EventError::NotATaker => (sentence.subject, None),
        EventError::CountTooHigh { .. } => (ending, Some(Fix::CheckCount)),
        EventError::OwnSuggestion { .. } | EventError::AnswersTwice { .. } => {
            (ending, Some(Fix::CheckWhoAnswered))
        }
        _ => (ending, None),
    };
    reader.line.problem(words, error).maybe_help(fix)
}

/// If the words open with a holder, the next one was meant as the verb.
fn no_verb(reader: &Reader, tokens: Tokens) -> Problem {
    if reader.is_reply_line() {
        return suggestion::stray_reply(reader);
    }
    let line = reader.line;
    let places = 1..tokens.len().min(LONGEST_SUBJECT + 1);
    let Some(at) = places.rev().find(|&at| reader.names.holder(&tokens[..at]).is_ok()) else {
        let is_header_line = tokens.iter().any(|token| token.is(":")) && Key::opening(tokens).is_some();
        let fix =
            if is_header_line { Fix::MoveIntoHeader } else { Fix::WriteAnEvent { verbs: VERBS.into() } };
        return line.problem(tokens, EventCause::NotAnEvent).help(fix);
    };
    let fix = match nearest(&tokens[at].key, VERBS.map(|verb| (verb, verb))) {
        Some(verb) => Fix::DidYouMean { name: verb.into() },
        None => Fix::ChooseAVerb { verbs: VERBS.into() },
    };
    let word = &tokens[at..=at];
    line.problem(word, EventCause::UnknownVerb { typed: line.excerpt(word) }).help(fix)
}
