//! Reads an accusation.

use super::reader::Reader;
use super::verbs::Sentence;
use crate::game::{Entry, Naming};
use crate::log::source::{Tokens, UNHEARD};
use crate::text::{Problem, key_of};
use crate::words::{EventCause, Fix};
use crate::{CardSet, Player};

struct Accuser {
    player: Player,
    is_silent: bool,
}

pub(super) fn read(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let accuser = accuser(reader, sentence.subject)?;
    let naming = match sentence.object {
        [] => Naming::Unheard,
        cards if accuser.is_silent => Naming::Silently(envelope(reader, cards)?),
        cards => Naming::Aloud(envelope(reader, cards)?),
    };
    let verdict = reader.answer(sentence.tail, Fix::EndWithWrongOrRight)?;
    let right = match key_of(verdict).as_str() {
        "right" | "correct" => true,
        "wrong" | "incorrect" => false,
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

/// Cards that the envelope could hold together.
fn envelope(reader: &Reader, tokens: Tokens) -> Result<CardSet, Problem> {
    reader.check_no_reply_in(tokens)?;
    let game = reader.game;
    if tokens.iter().any(|token| token.is(UNHEARD)) && reader.cards.in_a_sentence().read_any(tokens).is_err()
    {
        return Err(reader.line.problem(tokens, EventCause::AccusationPartlyHeard).help(Fix::LeaveCardsOut));
    }
    let cards = reader.cards.in_a_sentence().read(tokens, |cards| game.check_envelope(cards).is_ok())?;
    game.check_envelope(cards).map_err(|error| reader.line.problem(tokens, error).help(Fix::CheckCards))?;
    Ok(cards)
}
