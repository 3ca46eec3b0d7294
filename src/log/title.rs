//! Tells a log's title from a first line that was meant as something else.

use super::card_list::CardReader;
use super::events::EventReader;
use super::header::{Header, Key};
use super::read::read_header;
use super::source::Source;
use crate::Game;
use crate::text::{Problem, Token};

/// The most words of a name between a key and its missing colon.
const LONGEST_SUBJECT: usize = 3;

/// Refuses a title that would be a header line with a colon put in.
pub(super) fn missing_colon(title: &Source, header: &Header, game: Option<&Game>) -> Option<Problem> {
    let (key, words) = Key::opening(&title.tokens)?;
    let last = if key.allows_subject() { words + LONGEST_SUBJECT } else { words };
    let mut places = words..title.tokens.len().min(last + 1);
    // A list of cards is no title, even with a slip in it.
    let lists_cards = |&at: &usize| {
        let is_list = matches!(key, Key::Hand | Key::FaceUp) && has_comma(&title.tokens[at..]);
        let opens = |game: &Game| {
            CardReader { deck: game.deck(), line: title.line }.opens_with_name(&title.tokens[at..])
        };
        is_list && game.is_some_and(opens)
    };
    let at =
        places.clone().find(|&at| is_sound(title, header, key, at)).or_else(|| places.find(lists_cards))?;
    let fix = format!(
        "put a colon after {}; or, if it is a title, start it with #",
        title.line.quoted(&title.tokens[..at])
    );
    Some(title.problem("this looks like a header line without its colon").help(fix))
}

fn has_comma(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is(","))
}

/// Whether the title, with a colon before the token `at`, is a header line with nothing wrong in it.
fn is_sound(title: &Source, header: &Header, key: Key, at: usize) -> bool {
    // Almost any words would do for these.
    let is_list = title.tokens[at].is_word() && has_comma(&title.tokens[at..]);
    if key == Key::About || (matches!(key, Key::Cards | Key::Titles) && !is_list) {
        return false;
    }
    let (mut header, mut source, mut problems) = (header.clone(), title.clone(), Vec::new());
    let span = title.tokens[at - 1].span.end..title.tokens[at - 1].span.end;
    source.tokens.insert(at, Token { key: ":".into(), span, hyphenated: false, dotted: false });
    if key == Key::Game {
        // `Game Cluedo` above `game: clue` names two games.
        header.remove(key);
    }
    if header.add(source).is_err() {
        return false;
    }
    header.read(Key::Format, &mut problems, |entry| entry.number());
    // With no game, the line may not have been looked at.
    let was_read = read_header(&header, &mut problems).is_some() || !key.needs_players();
    was_read && problems.iter().all(|problem| problem.line() != Some(title.line.number))
}

/// Points out a title that may have been meant as an event or a header line.
pub(super) fn note(title: &Source, header: &Header, game: &Game) -> Option<Problem> {
    let is_missing = |(key, _): (Key, usize)| key.needs_subject() || header.get(key).is_none();
    let fix = if EventReader::new(game, title.line).event(&title.tokens).is_ok() {
        "if it is an event, move it below the header"
    } else {
        Key::opening(&title.tokens).filter(|&key| is_missing(key))?;
        "if it is a header line, put its colon in"
    };
    Some(title.problem("this line is taken as the log's title").help(fix))
}
