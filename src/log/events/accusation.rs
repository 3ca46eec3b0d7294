//! Reads an accusation.

use super::clause::Clause;
use super::reader::Reader;
use crate::Player;
use crate::game::{Entry, Naming};
use crate::log::source::Tokens;
use crate::text::{Problem, key_of};
use crate::words::{EventCause, Fix};

struct Accuser {
    player: Player,
    is_silent: bool,
}

pub(super) fn read(reader: &Reader, clause: Clause, tail: Option<Tokens>) -> Result<Entry, Problem> {
    let accuser = accuser(reader, clause.subject)?;
    let naming = match clause.object {
        [] => Naming::Unheard,
        cards if accuser.is_silent => Naming::Silently(reader.envelope(cards)?),
        cards => Naming::Aloud(reader.envelope(cards)?),
    };
    let verdict = reader.answer(tail, Fix::EndWithWrongOrRight)?;
    let right = match key_of(verdict).as_str() {
        "right" => true,
        "wrong" => false,
        _ => return Err(reader.line.problem(verdict, EventCause::ExpectedWrongOrRight)),
    };
    Ok(Entry::Accuses { accuser: accuser.player, naming, right })
}

/// The whole subject is tried as a name first, since a player's may end in `silently`.
fn accuser(reader: &Reader, subject: Tokens) -> Result<Accuser, Problem> {
    match (reader.names.player(subject), subject) {
        (Err(_), [name @ .., last]) if last.is("silently") => {
            Ok(Accuser { player: reader.names.player(name)?, is_silent: true })
        }
        (player, _) => Ok(Accuser { player: player?, is_silent: false }),
    }
}
