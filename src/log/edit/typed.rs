//! Edits that put in a line as it was typed, for the program's own prompt.

use super::draft::Draft;
use crate::log::source::comment_start;
use crate::{CardSet, Log, Player, ReadError};

/// With each of these lines saying something else, or if that is empty, taken out. A line's old comment stays
/// unless the new text has one.
///
/// # Errors
/// If the new log cannot be read.
pub fn with_lines(log: &Log, changes: &[(usize, String)]) -> Result<Log, ReadError> {
    let mut draft = Draft::of(log);
    for (line, content) in changes.iter().filter(|&&(line, _)| log.line(line).is_some()) {
        match content.as_str() {
            "" => draft.erase(*line),
            _ if comment_start(content) < content.len() => draft.overwrite(*line, content.clone()),
            _ => draft.reword(*line, content),
        }
    }
    draft.finish()
}

/// With `content` above line `number`, or at the end if there is no such line.
///
/// # Errors
/// If the new log cannot be read.
pub fn with_line_above(log: &Log, number: usize, content: &str) -> Result<Log, ReadError> {
    let mut draft = Draft::of(log);
    draft.insert_above(number.clamp(1, draft.end()), content.into());
    draft.finish()
}

/// With this whole hand for `player`, or without theirs.
///
/// # Errors
/// If they cannot have been dealt it.
pub fn with_hand(log: &Log, player: Player, hand: Option<CardSet>) -> Result<Log, ReadError> {
    let mut draft = Draft::of(log);
    let content = hand.map(|hand| log.game().hand_line(player, hand));
    draft.set_header_line(log.setup_lines().hand(player), content);
    draft.finish()
}

/// With this `list` of pawns, or if it is empty, without the board.
///
/// # Errors
/// If they are not one suspect for each player.
pub fn with_pawns(log: &Log, list: &str) -> Result<Log, ReadError> {
    let mut draft = Draft::of(log);
    draft.set_header_line(log.setup_lines().pawns, (!list.is_empty()).then(|| format!("pawns: {list}")));
    draft.finish()
}
