//! Tells a log's title from a first line that was meant as something else.

use super::card_list::CardReader;
use super::definition::{ANSWERING, ODD_CARDS};
use super::header::{Header, HeaderLine, Key, Opening, named_choice};
use super::source::{Source, Tokens};
use super::{events, setup};
use crate::Game;
use crate::text::{Problem, Token, key_of};
use crate::words::{Fix, HeaderCause, Note};

/// The most words of a name between a key and its missing colon.
const LONGEST_SUBJECT: usize = 3;

/// Refuses a title that would be a header line with a colon put in.
pub(super) fn missing_colon(title: &Source, header: &Header, game: Option<&Game>) -> Option<Problem> {
    let Opening { key, words } =
        Key::opening(&title.tokens).filter(|opening| !opening.key.may_open_title())?;
    // Stored logs can have this title, as they can those.
    if key_of(&title.tokens) == "answering both sides" {
        return None;
    }
    let last = if key.allows_subject() { words + LONGEST_SUBJECT } else { words };
    let places = || words..title.tokens.len().min(last + 1);
    let at = match places().find(|&at| is_sound(title, header, key, at)) {
        Some(at) => at,
        None => {
            let game = game?;
            places().find(|&at| lists_cards(title, game, key, at))?
        }
    };
    let fix = Fix::PutColonAfter { typed: title.line.excerpt(&title.tokens[..at]) };
    Some(title.problem(HeaderCause::TitleLikeHeader).help(fix))
}

fn has_comma(tokens: Tokens) -> bool {
    tokens.iter().any(|token| token.is(","))
}

/// Whether a list of cards starts at the token `at`. That is no title, even with a slip in it.
fn lists_cards(title: &Source, game: &Game, key: Key, at: usize) -> bool {
    let value = &title.tokens[at..];
    let reader = CardReader::new(game.deck(), title.line);
    matches!(key, Key::Hand | Key::FaceUp) && has_comma(value) && reader.opens_with_name(value)
}

/// Whether the title, with a colon before the token `at`, is a header line with nothing wrong in it.
fn is_sound(title: &Source, header: &Header, key: Key, at: usize) -> bool {
    let is_list = title.tokens[at].is_word() && has_comma(&title.tokens[at..]);
    // Almost any words would do for these.
    if key == Key::About || (matches!(key, Key::Cards | Key::Titles) && !is_list) {
        return false;
    }
    let mut header = header.clone();
    if key == Key::Game {
        // `Game Cluedo` above `game: clue` names two games.
        header.remove(key);
    }
    if header.add(with_colon(title, at)).is_err() {
        return false;
    }
    let mut problems = Vec::new();
    header.read(Key::Format, &mut problems, HeaderLine::number);
    let game = setup::read(&header, &mut problems);
    // With no game, the line may not have been looked at.
    let was_read = game.is_some() || !key.needs_players();
    was_read && problems.iter().all(|problem| problem.line() != Some(title.line.number))
}

fn with_colon<'a>(title: &Source<'a>, at: usize) -> Source<'a> {
    let end = title.tokens[at - 1].span.end;
    let mut source = title.clone();
    source.tokens.insert(at, Token { key: ":".into(), span: end..end, hyphenated: false, dotted: false });
    source
}

/// Points out a title that may have been meant as an event or a header line.
pub(super) fn note(title: &Source, header: &Header, game: &Game) -> Option<Problem> {
    let could_be_added = |opening: Opening| opening.key.needs_subject() || !header.has(opening.key);
    let fix = if events::read(game, title).is_ok() {
        Fix::MoveBelowHeader
    } else if Key::opening(&title.tokens).is_some_and(could_be_added) {
        Fix::PutColonIn
    } else {
        let (name, opening) =
            Key::nearly_opening(&title.tokens).filter(|&(_, opening)| could_be_added(opening))?;
        may_be_value(title, game, opening).then_some(Fix::StartWithKey { key: name })?
    };
    Some(title.problem(Note::TakenAsTitle).help(fix))
}

/// Many titles open with a word that is nearly a key. Few go on with cards, a player, a number or a choice.
fn may_be_value(title: &Source, game: &Game, Opening { key, words }: Opening) -> bool {
    let value = &title.tokens[words..];
    let names_cards = |at| CardReader::new(game.deck(), title.line).read_any(&value[at..]).is_ok();
    let is_choice = || named_choice(&ANSWERING, value).is_some() || named_choice(&ODD_CARDS, value).is_some();
    match key {
        Key::Hand | Key::FaceUp | Key::Pawns => (0..value.len().min(LONGEST_SUBJECT + 1)).any(names_cards),
        Key::Cards | Key::Titles | Key::Group => has_comma(value),
        Key::Me => game.player(title.line.typed(value)).is_some(),
        Key::About | Key::Format => false,
        _ => is_choice() || value.iter().take(2).any(|word| word.spoken_number().is_some()),
    }
}
