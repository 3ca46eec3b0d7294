//! Reads what everyone learns of a holder's cards: `Bob has A, C`, `Bob has 2 of A, C, L` and the like.

use super::amounts::{opening_count, plain_count};
use super::reader::Reader;
use super::verbs::Sentence;
use crate::game::Entry;
use crate::log::card_list::CardReader;
use crate::log::source::{Tokens, after_phrase, ambiguous, without_opening};
use crate::text::Problem;
use crate::words::{EventCause, Fix};
use crate::{CardSet, Count, Holder};

const NONE: Count = Count::Exactly(0);

pub(super) fn has(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let Sentence { subject, object, tail, .. } = sentence;
    if let Some(tail) = tail {
        let from_colon = &reader.tokens[reader.tokens.len() - tail.len() - 1..];
        return Err(reader.line.problem(from_colon, EventCause::ColonAfterHas).help(Fix::WriteHolding));
    }
    if reader.names.is_nobody(subject) {
        return Ok(Entry::NobodyHas { cards: denied(reader.cards, object)? });
    }
    let holder = reader.names.holder(subject)?;
    let read_with = |cards| Holding { reader, cards, holder }.read(object);
    read_with(reader.cards.plain()).or_else(|_| read_with(reader.cards))
}

/// `Cy reveals Kitchen`.
pub(super) fn reveals(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let holder = reader.names.holder(sentence.subject)?;
    let list = reader.after_verb(sentence);
    let cards = reader.cards.read_any(list).or_else(|problem| match list {
        [list @ .., face, up] if face.is("face") && up.is("up") => reader.cards.read_any(list),
        _ => Err(problem),
    });
    Ok(Entry::has_all(holder, cards?))
}

/// `Bob doesn't have Rope`.
pub(super) fn lacks(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let holder = reader.names.holder(sentence.subject)?;
    Ok(Entry::Has { holder, cards: denied(reader.cards, reader.after_verb(sentence))?, count: NONE })
}

fn denied(cards: CardReader, list: Tokens) -> Result<CardSet, Problem> {
    cards.read_any(list).or_else(|_| {
        let of_any_group = cards.lone_group(without_opening(list, &["a", "an"]));
        of_any_group
            .map_or_else(|| cards.read_denied(without_opening(list, &["any of", "any", "either"])), Ok)
    })
}

/// The words after one holder's `has`, read in one manner.
struct Holding<'a> {
    reader: &'a Reader<'a>,
    cards: CardReader<'a>,
    holder: Holder,
}

impl Holding<'_> {
    fn read(&self, object: Tokens) -> Result<Entry, Problem> {
        let Some(counted) = self.counted(object) else { return self.whole(object) };
        // Cards can have names like `2 of Hearts`, which also read as a count.
        if self.cards.is_plain() && !self.cards.opens_with_name(object) {
            return counted;
        }
        let Ok(named) = self.whole(object) else { return counted };
        let game = self.reader.game;
        match counted {
            Ok(counted) if counted != named && game.check(&counted).is_ok() => {
                let names = |entry: &Entry| game.deck().owned_names(entry.cards().unwrap_or_default());
                let typed = self.reader.line.excerpt(object);
                let cause =
                    EventCause::CardsOrCount { typed, named: names(&named), counted: names(&counted) };
                Err(self.reader.line.problem(object, cause).help(Fix::WriteAllOf))
            }
            _ => Ok(named),
        }
    }

    fn whole(&self, list: Tokens) -> Result<Entry, Problem> {
        Ok(Entry::has_all(self.holder, self.cards.read_any(list)?))
    }

    /// `None` unless the words open by saying how many.
    fn counted(&self, object: Tokens) -> Option<Result<Entry, Problem>> {
        if let Some(list) = after_phrase(object, "all of") {
            return Some(self.whole(list));
        }
        let (count, cards) =
            if self.cards.is_plain() { self.plainly_counted(object) } else { self.counted_in_words(object) }?;
        Some(cards.map(|cards| Entry::Has { holder: self.holder, cards, count }))
    }

    fn plainly_counted(&self, object: Tokens) -> Option<(Count, Result<CardSet, Problem>)> {
        let (amount, rest) = object.split_first()?;
        let count = plain_count(amount)?;
        Some((count, self.cards.read(after_phrase(rest, "of")?, |cards| count.fits(cards))))
    }

    fn counted_in_words(&self, object: Tokens) -> Option<(Count, Result<CardSet, Problem>)> {
        let (first, after_first) = object.split_first()?;
        let deck = self.reader.game.deck();
        if first.is("no")
            && !after_first.is_empty()
            && let (Some(n), Some(o)) = (deck.card("n"), deck.card("o"))
        {
            let list = self.reader.line.typed(after_first);
            let as_letters = format!("{}, {}, {list}", deck.name(n), deck.name(o));
            return Some((
                NONE,
                Err(ambiguous(self.reader.line, object, &format!("none of {list}"), &as_letters)),
            ));
        }
        if first.is_any(&["no", "neither"]) {
            return Some((NONE, self.cards.read_denied(without_opening(after_first, &["of"]))));
        }
        if first.is_any(&["a", "an"]) {
            return Some((Count::Some, Ok(self.cards.lone_group(after_first)?)));
        }
        let (count, rest) = opening_count(object)?;
        let Some(list) = after_phrase(rest, "of") else {
            return Some((count, Ok(self.cards.lone_group(rest)?)));
        };
        // Of a few named cards, people say `one of` for at least one as often as for just one.
        if first.is("one") && self.cards.lone_group(without_opening(list, &["the"])).is_none() {
            return None;
        }
        let cards = if count == NONE {
            self.cards.read_denied(list)
        } else {
            self.cards.read(list, |cards| count.fits(cards))
        };
        Some((count, cards))
    }
}
