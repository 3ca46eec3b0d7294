//! Reads cards shown outside a suggestion: `Bob shows Ann: Rope`, or `Bob shows Ann: 1 card`.

use super::reader::Reader;
use super::verbs::Sentence;
use crate::Player;
use crate::game::Entry;
use crate::log::source::Tokens;
use crate::text::Problem;
use crate::words::{EventCause, Fix};

pub(super) fn read(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let holder = reader.names.holder(sentence.subject)?;
    let shown = reader.answer(sentence.tail, Fix::EndWithCards)?;
    if reader.names.is_everyone(sentence.object) {
        return Ok(Entry::has_all(holder, reader.cards.read_any(shown)?));
    }
    let viewer = viewer(reader, sentence.object)?;
    if let Some(count) = unseen_count(reader, shown) {
        let unseen = Entry::ShowsUnseen { holder, viewer, count };
        // A set phrase, so it is no list, even in a deck with a 1 and a Cardinal. Only a whole name competes.
        let deck = reader.game.deck();
        let Some(card) = deck.card(reader.line.typed(shown)) else { return Ok(unseen) };
        if reader.game.check(&unseen).is_ok() {
            let cause = EventCause::CardOrUnseenCount { typed: reader.line.excerpt(shown) };
            let fix = Fix::PutCommaAfterCard { card: deck.name(card).into() };
            return Err(reader.line.problem(shown, cause).help(fix));
        }
    }
    Ok(Entry::Shows { holder, viewer, cards: reader.cards.read_any(shown)? })
}

/// The whole object is tried as a name first, since a player's may open with `to`.
fn viewer(reader: &Reader, object: Tokens) -> Result<Player, Problem> {
    match (reader.names.player(object), object) {
        (Err(_), [to, name @ ..]) if to.is("to") => reader.names.player(name),
        (viewer, _) => viewer,
    }
}

/// The number in `2 cards` or `a card`.
fn unseen_count(reader: &Reader, shown: Tokens) -> Option<u32> {
    let [number, unit] = shown else { return None };
    if !unit.is("card") && !unit.is("cards") {
        return None;
    }
    let in_words = || number.spoken_number().filter(|_| reader.cards.plain().read_any(shown).is_err());
    if number.is("a") { Some(1) } else { number.number().or_else(in_words) }
}
