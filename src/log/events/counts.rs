//! Reads the events that say how many of some cards a holder has: `asks` and `has`.

use super::clause::Clause;
use super::reader::Reader;
use crate::game::Entry;
use crate::log::source::Tokens;
use crate::text::{Problem, Token};
use crate::words::{EventCause, Fix};
use crate::{CardSet, Count, Holder};

/// The most times that `about` is tried as the end of a name, which may have the word in it.
const MOST_ABOUTS: usize = 8;

fn count(token: &Token) -> Option<Count> {
    match &*token.key {
        "some" => Some(Count::Some),
        "none" => Some(Count::Exactly(0)),
        _ => token.number().map(Count::Exactly),
    }
}

fn has_room_for(cards: CardSet, count: Count) -> bool {
    !matches!(count, Count::Exactly(count) if count > cards.len())
}

/// `Ann asks Bob about A, C, L: 2`.
pub(super) fn question(reader: &Reader, clause: Clause, tail: Option<Tokens>) -> Result<Entry, Problem> {
    let asker = reader.names.player(clause.subject)?;
    let object = clause.object;
    let Some(about) = place_of_about(reader, object) else {
        return Err(reader.line.problem(object, EventCause::ExpectedAbout).help(Fix::WriteQuestion));
    };
    let asked = reader.names.player(&object[..about])?;
    // The count helps to read the cards, but a problem with them stands earlier in the line.
    let count = answered_count(reader, tail);
    let legal = |cards| count.as_ref().ok().is_none_or(|&count| has_room_for(cards, count));
    let cards = reader.cards.read(&object[about + 1..], legal)?;
    Ok(Entry::Asks { asker, asked, cards, count: count? })
}

/// The first `about` that follows a player's name, or else the first of all.
fn place_of_about(reader: &Reader, object: Tokens) -> Option<usize> {
    let places = || (1..object.len()).filter(|&at| object[at].is("about")).take(MOST_ABOUTS);
    let after_a_name = places().find(|&at| reader.names.player(&object[..at]).is_ok());
    after_a_name.or_else(|| places().next())
}

fn answered_count(reader: &Reader, tail: Option<Tokens>) -> Result<Count, Problem> {
    let answer = reader.answer(tail, Fix::EndWithCount)?;
    if let [word] = answer
        && let Some(count) = count(word)
    {
        return Ok(count);
    }
    Err(reader.line.problem(answer, EventCause::ExpectedCount).help(Fix::WriteCount))
}

/// `Bob has A, C`, or `Bob has 2 of A, C, L`.
pub(super) fn holding(reader: &Reader, clause: Clause) -> Result<Entry, Problem> {
    let holder = reader.names.holder(clause.subject)?;
    let object = clause.object;
    let Some(counted) = counted_holding(reader, holder, object) else {
        return whole_holding(reader, holder, object);
    };
    // Cards can have names like `2 of Hearts`, which also read as a count.
    if !reader.cards.opens_with_name(object) {
        return counted;
    }
    let Ok(named) = whole_holding(reader, holder, object) else { return counted };
    match counted {
        Ok(counted) if counted != named && reader.game.check(&counted).is_ok() => {
            let names = |entry: &Entry| reader.game.deck().owned_names(entry.cards().unwrap_or_default());
            let typed = reader.line.excerpt(object);
            let cause = EventCause::CardsOrCount { typed, named: names(&named), counted: names(&counted) };
            Err(reader.line.problem(object, cause).help(Fix::WriteAllOf))
        }
        _ => Ok(named),
    }
}

fn whole_holding(reader: &Reader, holder: Holder, list: Tokens) -> Result<Entry, Problem> {
    Ok(Entry::has_all(holder, reader.cards.read_any(list)?))
}

/// `None` unless the words open with a count, or `all`, and `of`.
fn counted_holding(reader: &Reader, holder: Holder, object: Tokens) -> Option<Result<Entry, Problem>> {
    let [amount, of, list @ ..] = object else { return None };
    if !of.is("of") {
        return None;
    }
    if amount.is("all") {
        return Some(whole_holding(reader, holder, list));
    }
    let count = count(amount)?;
    let cards = reader.cards.read(list, |cards| has_room_for(cards, count));
    Some(cards.map(|cards| Entry::Has { holder, cards, count }))
}
