//! Points out what the reader assumed that the writer may not have meant.

mod letters;
mod near_replies;
mod remarks;
mod seats;

pub(super) use remarks::on_remarks;
pub(super) use seats::on_seats;

use super::header::{Header, Key};
use super::source::{Source, at_colon, split};
use crate::game::{Entry, Poll};
use crate::text::{Problem, Token};
use crate::words::{Fix, Note};
use crate::{EventId, Game};

pub(super) fn on_header(header: &Header, game: &Game) -> Vec<Problem> {
    let mut notes = Vec::new();
    if let Some(players) = header.get(Key::Players) {
        if game.seating().sizes_assumed {
            let sizes = game.players().map(|player| game.size(player)).collect();
            let fix = Fix::ConfirmSizes { line: game.players_line() };
            notes.push(players.problem(Note::SizesAssumed { sizes }).help(fix));
        }
        for name in split(players.value(), ",") {
            // Whoever gives such a name one hand size means one player.
            let has_size = name.iter().any(|token| token.is("("));
            if joins_names(name) && !has_size {
                let note = Note::TakenAsOnePlayer { typed: players.line.excerpt(name) };
                notes.push(players.line.problem(name, note).help(Fix::SeparatePlayers));
            }
        }
    }
    for cards_line in header.all(Key::Cards) {
        let names = cards_line.card_names();
        for name in names.filter(|name| name.len() > 1 && name.iter().any(|token| token.is("and"))) {
            let note = Note::TakenAsOneCard { typed: cards_line.line.excerpt(name) };
            notes.push(cards_line.line.problem(name, note).help(Fix::SeparateOrJoinCards));
        }
    }
    if let Some(me_line) = header.get(Key::Me)
        && let Some(me) = game.me()
        && game.hand(me).is_none()
    {
        notes.push(me_line.problem(Note::OwnHandMissing).help(Fix::AddHand));
    }
    notes
}

/// Whether a name could be two, as `Mom & Dad` could.
pub(super) fn joins_names(name: &[Token]) -> bool {
    name.iter().any(|token| token.is("and") || token.is("&"))
}

/// `event_lines` has the event of each of `sources`.
pub(super) fn on_events(game: &Game, sources: &[Source], event_lines: &[(EventId, usize)]) -> Vec<Problem> {
    let mut notes = Vec::new();
    for (place, (source, &(event, _))) in sources.iter().zip(event_lines).enumerate() {
        notes.extend(game.entry(event).and_then(|entry| letters::on_letters(game, source, entry)));
        let above = place.checked_sub(1).map(|above| event_lines[above].0);
        notes.extend(near_replies::on_event(game, source, event, above));
        let is_last_line_of_event = event_lines.get(place + 1).is_none_or(|&(next, _)| next != event);
        if is_last_line_of_event {
            notes.extend(on_replies(game, source, event));
        }
    }
    for poll in game.polls() {
        let first_answer = event_lines.partition_point(|&(id, _)| id < poll.answers[0]);
        notes.extend(on_poll(game, &sources[first_answer], &poll));
    }
    notes
}

/// Once a suggestion has one pass written out, the players that it leaves out are not taken to pass.
fn on_replies(game: &Game, source: &Source, event: EventId) -> Option<Problem> {
    let Entry::Suggests { asker, replies, .. } = game.entry(event)? else { return None };
    if !replies.iter().any(|reply| reply.is_pass()) {
        return None;
    }
    let skipped = game.replies_at(event, *asker, replies).left_out();
    if skipped.is_empty() {
        return None;
    }
    let players = skipped.iter().map(|&player| game.name(player).to_owned()).collect();
    let (_, answer) = at_colon(&source.tokens);
    let note = source.line.problem(answer.unwrap_or(&source.tokens), Note::PlayersSkipped { players });
    Some(note.help(Fix::WriteEveryPass))
}

/// A slip in one answer makes it a turn of its own, which shows as answers that are missing.
fn on_poll(game: &Game, first_answer: &Source, poll: &Poll) -> Option<Problem> {
    if !poll.is_certain || poll.unanswered.is_empty() {
        return None;
    }
    let note = Note::AnswersMissing {
        asker: game.name(poll.asker).into(),
        subject: game.rules().subject_name(poll.cards),
        players: poll.unanswered.iter().map(|&player| game.name(player).into()).collect(),
    };
    Some(first_answer.problem(note).help(Fix::KeepAnswersTogether))
}
