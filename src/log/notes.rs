//! Points out what the reader assumed that the writer may not have meant.

use super::header::{Header, Key};
use super::source::{Source, at_colon, split};
use crate::game::{Entry, Poll};
use crate::text::{Problem, Token};
use crate::words::{Fix, Note};
use crate::{Game, Reply};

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

/// Once a suggestion has one pass written out, the players that it leaves out are not taken to pass.
pub(super) fn on_entry(game: &Game, source: &Source, entry: &Entry) -> Option<Problem> {
    let Entry::Suggests { asker, replies, .. } = entry else { return None };
    if !replies.iter().any(|reply| matches!(reply, Reply::Passes(_))) {
        return None;
    }
    let skipped = game.seating().skipped(*asker, replies);
    if skipped.is_empty() {
        return None;
    }
    let players = skipped.iter().map(|&player| game.name(player).to_owned()).collect();
    let (_, answer) = at_colon(&source.tokens);
    let note = source.line.problem(answer.unwrap_or_default(), Note::PlayersSkipped { players });
    Some(note.help(Fix::WriteEveryPass))
}

/// A slip in one answer makes it a turn of its own, which shows as answers that are missing.
pub(super) fn on_poll(game: &Game, first_answer: &Source, poll: &Poll) -> Option<Problem> {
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
