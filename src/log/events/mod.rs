//! Reads one event: finds its verb, hands it to the reader of that form, and checks it against the game.

mod accusation;
mod clause;
mod counts;
mod glimpse;
mod reader;
mod suggestion;

use clause::Clause;
use reader::Reader;

use super::asides::AsideReader;
use super::header::Key;
use super::source::{Source, Tokens, at_colon};
use crate::game::Entry;
use crate::text::{Line, Problem, Verb, nearest};
use crate::words::{EventCause, Fix};
use crate::{EventError, Game};

/// The verbs that are offered where a line has none.
const VERBS: [&str; 7] = ["suggests", "asks", "accuses", "has", "shows", "draws", "discards"];
/// The most words that are tried as the name before a misspelt verb.
const LONGEST_SUBJECT: usize = 7;

/// An entry that makes sense in the game.
pub(super) fn read(game: &Game, source: &Source) -> Result<Entry, Problem> {
    let line = source.line;
    match about_the_deal(&Reader::new(game, line), &source.tokens) {
        Ok(entry) => Ok(entry),
        Err(problem) => AsideReader { game, line }.entry(&source.tokens).unwrap_or(Err(problem)),
    }
}

fn about_the_deal(reader: &Reader, tokens: Tokens) -> Result<Entry, Problem> {
    let line = reader.line;
    let (head, tail) = at_colon(tokens);
    let clause = Clause::of(head).ok_or_else(|| no_verb(reader, head))?;
    let unbulleted = reader.names.without_bullet(clause.subject);
    let clause = Clause { subject: unbulleted.as_deref().unwrap_or(clause.subject), ..clause };
    let entry = match clause.verb {
        Verb::Suggests => suggestion::read(reader, clause, tail.unwrap_or_default())?,
        Verb::Asks => counts::question(reader, clause, tail)?,
        Verb::Accuses => accusation::read(reader, clause, tail)?,
        Verb::Has if tail.is_none() => counts::holding(reader, clause)?,
        Verb::Has => {
            let from_colon = &tokens[head.len()..];
            return Err(line.problem(from_colon, EventCause::ColonAfterHas).help(Fix::WriteHolding));
        }
        Verb::Shows if tail.is_some() => glimpse::read(reader, clause, tail)?,
        Verb::Shows | Verb::Passes => {
            let problem = line.problem(tokens, EventCause::AnswerWithoutSuggestion);
            return Err(problem.help(Fix::JoinAnswerToSuggestion));
        }
    };
    match reader.game.check(&entry) {
        Ok(()) => Ok(entry),
        Err(error) => Err(senseless(line, clause.subject, tail.unwrap_or(clause.object), error)),
    }
}

/// Points at the words that an error is about. `ending` is the answer, or the object if there is no colon.
fn senseless(line: Line, subject: Tokens, ending: Tokens, error: EventError) -> Problem {
    let words_of = |reply: usize| suggestion::split_replies(ending)[reply];
    match error {
        EventError::SecondShow { reply } => {
            line.problem(words_of(reply), error).help(Fix::AddAnsweringEveryone)
        }
        EventError::NotSuggested { reply, .. } => {
            line.problem(words_of(reply), error).help(Fix::NameASuggestedCard)
        }
        EventError::OwnSuggestion { reply, .. }
        | EventError::AnswersTwice { reply, .. }
        | EventError::NobodyAndSomebody { reply } => {
            line.problem(words_of(reply), error).help(Fix::CheckWhoAnswered)
        }
        EventError::NoSuchHolder(_) => line.problem(subject, error).help(Fix::AddUndealtCards),
        EventError::CountTooHigh { .. } => line.problem(ending, error).help(Fix::CheckCount),
        _ => line.problem(ending, error),
    }
}

/// If the words open with a holder, the next one was meant as the verb.
fn no_verb(reader: &Reader, tokens: Tokens) -> Problem {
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
