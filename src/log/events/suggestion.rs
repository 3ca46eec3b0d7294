//! Reads a suggestion and its replies.

use super::clause::Clause;
use super::reader::Reader;
use crate::game::Entry;
use crate::log::source::{Tokens, split};
use crate::text::{Problem, Verb, key_of};
use crate::words::{EventCause, Fix};
use crate::{CardSet, Reply};

pub(super) fn read(reader: &Reader, clause: Clause, answer: Tokens) -> Result<Entry, Problem> {
    let asker = reader.names.player(clause.subject)?;
    let cards = reader.envelope(clause.object)?;
    let mut replies = Vec::new();
    for tokens in split_replies(answer) {
        replies.push(reply(reader, tokens, cards)?);
    }
    Ok(Entry::Suggests { asker, cards, replies })
}

/// The words of each reply. A comma parts two, and so does an `and` between two verbs.
pub(super) fn split_replies(answer: Tokens<'_>) -> Vec<Tokens<'_>> {
    let mut replies = Vec::new();
    for mut rest in split(answer, ",") {
        while !rest.is_empty() {
            if !replies.is_empty() && rest[0].is("and") && rest.len() > 1 {
                rest = &rest[1..];
            }
            let (reply, others) = rest.split_at(end_of_reply(rest));
            replies.push(reply);
            rest = others;
        }
    }
    replies
}

/// Where the first reply ends, in words that have no comma.
fn end_of_reply(tokens: Tokens) -> usize {
    if let Some(first) = Clause::of(tokens)
        && let Some(second) = Clause::of(first.object)
        && let Some(and) = second.subject.iter().position(|token| token.is("and"))
    {
        let after_verb = tokens.len() - first.object.len();
        return after_verb + and;
    }
    tokens.len()
}

fn is_nobody(subject: Tokens) -> bool {
    subject.len() <= 2 && matches!(key_of(subject).as_str(), "nobody" | "no one")
}

fn reply(reader: &Reader, tokens: Tokens, suggested: CardSet) -> Result<Reply, Problem> {
    let unknown = || {
        let cause = EventCause::UnknownReply { typed: reader.line.excerpt(tokens) };
        reader.line.problem(tokens, cause).help(Fix::WriteReply)
    };
    let Clause { subject, verb, object } = Clause::of(tokens).ok_or_else(unknown)?;
    match (verb, object) {
        (Verb::Passes, []) => Ok(Reply::Passes(reader.names.player(subject)?)),
        (Verb::Shows, []) if is_nobody(subject) => Ok(Reply::Nobody),
        (Verb::Shows, []) => Ok(Reply::Shows(reader.names.player(subject)?, None)),
        (Verb::Shows, _) if !is_nobody(subject) => {
            let player = reader.names.player(subject)?;
            let cards = reader.cards.read(object, |cards| cards.len() == 1 && cards.is_subset(suggested))?;
            if cards.len() > 1 {
                return Err(reader
                    .line
                    .problem(object, EventCause::SeveralCardsShown)
                    .help(Fix::WriteGlimpse));
            }
            Ok(Reply::Shows(player, cards.first()))
        }
        _ => Err(unknown()),
    }
}
