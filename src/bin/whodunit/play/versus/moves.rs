//! The move that a typed line stands for.

use whodunit::api::{Awaited, Move, Scene};
use whodunit::unstable::EVERYONE;
use whodunit::{Event, Game};

use crate::failure::Failure;
use crate::play::command::first_word;
use crate::play::pad::holder_and_rest;

/// The verb can be left out where only one fits.
pub fn read(game: &Game, scene: &Scene, line: &str) -> Result<Move, Failure> {
    // In a deck of letters, `I` is a card too.
    let line = if game.deck().parse_cards(line).is_ok() { line } else { after_any(line, &["I"]) };
    let (word, rest) = first_word(line);
    let rest = rest.trim_start_matches([':', ' ']);
    let only_choice =
        scene.show.as_ref().map(|show| show.choices.as_slice()).filter(|choices| choices.len() == 1);
    let is_one_card = game.deck().parse_card(line).is_ok();
    Ok(match (word.to_lowercase().as_str(), only_choice) {
        ("" | "show", Some([card])) if rest.is_empty() => Move::Show { card: card.clone() },
        ("" | "next", _) => Move::Watch {},
        ("roll", _) => Move::Roll {},
        ("swap" | "discard", _) => Move::Swap {},
        ("give", _) if rest.eq_ignore_ascii_case("up") => Move::GiveUp {},
        ("walk" | "go" | "move", _) => {
            walk(game, scene, after_any(rest, &["toward", "towards", "to", "into"]))?
        }
        ("show", _) => Move::Show { card: after_any(rest, &["the"]).into() },
        ("accuse", _) => Move::Accuse { cards: cards_in(game, rest) },
        ("suggest" | "ask", _) => question(game, rest, false),
        ("last", _) => question(game, after_any(rest, &["ask", "suggest"]), true),
        _ if scene.awaits == Awaited::Show && is_one_card => Move::Show { card: line.into() },
        _ if scene.roll.is_some() && is_one_card => walk(game, scene, line)?,
        _ if is_question(game, line) => question(game, line, false),
        _ => return Err(Failure::bad(format!("`{word}` is no command; `help` lists them"))),
    })
}

fn walk(game: &Game, scene: &Scene, room: &str) -> Result<Move, Failure> {
    let room = game.deck().name(game.deck().parse_card(after_any(room, &["the"])).map_err(Failure::typed)?);
    if scene.rooms.iter().any(|in_reach| in_reach == room) {
        return Err(Failure::bad(format!(
            "the {room} is in reach: `suggest` some cards with it, and your pawn goes there"
        )));
    }
    Ok(Move::Walk { toward: room.into() })
}

/// The cards of a suggestion can be said as at a table: Plum with the rope in the hall.
fn suggested(game: &Game, text: &str) -> Option<Vec<String>> {
    match game.parse_event(&format!("{} suggests {text}", game.name(game.me()?))).ok()? {
        Event::Suggests { cards, .. } => {
            Some(game.deck().names(cards).into_iter().map(String::from).collect())
        }
        _ => None,
    }
}

/// Any other list is left for the library to read, or to find fault with.
fn cards_in(game: &Game, text: &str) -> Vec<String> {
    suggested(game, text).unwrap_or_else(|| vec![text.into()])
}

fn is_question(game: &Game, line: &str) -> bool {
    holder_and_rest(game, line).is_some()
        || game.deck().parse_cards(line).is_ok()
        || suggested(game, line).is_some()
}

/// `Bob about red pair`, `everyone pipe` or `Plum, Rope, Hall`.
fn question(game: &Game, text: &str, last: bool) -> Move {
    let (asked, cards) = match holder_and_rest(game, text) {
        // In a deck of letters, `B C Y` is cards, and not Bob.
        Some((asked, cards)) if game.deck().parse_cards(text).is_err() => {
            (Some(game.name(asked).into()), cards)
        }
        _ => (None, after_any(text, &EVERYONE)),
    };
    Move::Ask { cards: cards_in(game, after_any(cards, &["about"])), asked, last }
}

/// `text` without its first word, if that is one of `words`.
fn after_any<'a>(text: &'a str, words: &[&str]) -> &'a str {
    let (first, rest) = first_word(text);
    if words.iter().any(|word| first.eq_ignore_ascii_case(word)) { rest } else { text }
}
