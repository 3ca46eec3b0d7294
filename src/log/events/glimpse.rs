//! Reads cards shown outside a suggestion: `Bob shows Ann: Rope`, or `Bob shows Ann: 1 card`.

use super::clause::Clause;
use super::reader::Reader;
use crate::Player;
use crate::game::Entry;
use crate::log::source::Tokens;
use crate::text::Problem;
use crate::words::{EventCause, Fix};

pub(super) fn read(reader: &Reader, clause: Clause, tail: Option<Tokens>) -> Result<Entry, Problem> {
    let holder = reader.names.holder(clause.subject)?;
    let shown = reader.answer(tail, Fix::EndWithCards)?;
    let viewer = viewer(reader, clause.object)?;
    if let Some(count) = unseen_count(shown) {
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
fn unseen_count(shown: Tokens) -> Option<u32> {
    let [number, unit] = shown else { return None };
    if !unit.is("card") && !unit.is("cards") {
        return None;
    }
    if number.is("a") { Some(1) } else { number.number() }
}
