//! Reads what a player does that says nothing of the deal: `resigns`, `leaves` and `walks`.

use super::reader::Reader;
use super::verbs::Sentence;
use crate::board::Spot;
use crate::game::Entry;
use crate::log::source::without_opening;
use crate::text::{Problem, key_of};
use crate::words::{EventCause, Fix};

pub(super) fn resigns(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    match reader.after_verb(sentence) {
        [] => Ok(Entry::Resigns { player: reader.names.player(sentence.subject)? }),
        words => Err(reader.line.problem(words, EventCause::WordsAfterResigns)),
    }
}

pub(super) fn leaves(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let player = reader.names.player(sentence.subject)?;
    let words = reader.after_verb(sentence);
    match key_of(words).as_str() {
        "" | "the game" | "the table" => Ok(Entry::Leaves { player }),
        _ => Err(reader.line.problem(words, EventCause::WordsAfterLeaves).help(Fix::EndAfterLeaves)),
    }
}

/// `Bob walks`, `Ann walks 7 toward Hall` or `Ann walks to H8`.
pub(super) fn walks(reader: &Reader, sentence: Sentence) -> Result<Entry, Problem> {
    let player = reader.names.player(sentence.subject)?;
    let words = reader.after_verb(sentence);
    let steps = words.first().and_then(|word| word.spoken_number());
    let after_steps = if steps.is_some() {
        without_opening(&words[1..], &["steps", "step", "squares", "square"])
    } else {
        words
    };
    let toward = match after_steps {
        [] => None,
        [toward, goal @ ..] if toward.is_any(&["toward", "towards", "to"]) => {
            let room = reader.cards.read_one(goal, reader.game.deck().cards());
            Some(Spot::room_or_square(room, &key_of(goal))?)
        }
        _ => return Err(reader.line.problem(after_steps, EventCause::ExpectedWalk).help(Fix::WriteWalk)),
    };
    Ok(Entry::Walks { player, steps, toward })
}
