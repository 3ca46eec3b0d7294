//! The move that a typed line stands for.

use whodunit::Game;
use whodunit::api::{Awaited, Move, Scene};

use crate::failure::Failure;
use crate::play::command::first_word;
use crate::play::pad::holder_and_rest;

const EVERYONE: [&str; 3] = ["everyone", "everybody", "all"];

/// The verb can be left out where only one fits.
pub fn read(game: &Game, scene: &Scene, line: &str) -> Result<Move, Failure> {
    let (word, rest) = first_word(line);
    let rest = rest.trim_start_matches([':', ' ']);
    let only_choice =
        scene.show.as_ref().map(|show| show.choices.as_slice()).filter(|choices| choices.len() == 1);
    Ok(match (word.to_lowercase().as_str(), only_choice) {
        ("" | "show", Some([card])) if rest.is_empty() => Move::Show { card: card.clone() },
        ("" | "next", _) => Move::Watch {},
        ("roll", _) => Move::Roll {},
        ("swap" | "discard", _) => Move::Swap {},
        ("give", _) if rest.eq_ignore_ascii_case("up") => Move::GiveUp {},
        ("walk", _) => Move::Walk { toward: after_any(rest, &["toward", "towards", "to"]).into() },
        ("show", _) => Move::Show { card: rest.into() },
        ("accuse", _) => Move::Accuse { cards: vec![rest.into()] },
        ("suggest" | "ask", _) => question(game, rest, false),
        ("last", _) => question(game, after_any(rest, &["ask", "suggest"]), true),
        _ if scene.awaits == Awaited::Show && game.deck().parse_card(line).is_ok() => {
            Move::Show { card: line.into() }
        }
        _ if scene.awaits == Awaited::Turn && is_question(game, line) => question(game, line, false),
        _ => return Err(Failure::bad(format!("`{word}` is no command; `help` lists them"))),
    })
}

fn is_question(game: &Game, line: &str) -> bool {
    holder_and_rest(game, line).is_some() || game.deck().parse_cards(line).is_ok()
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
    Move::Ask { cards: vec![after_any(cards, &["about"]).into()], asked, last }
}

/// `text` without its first word, if that is one of `words`.
fn after_any<'a>(text: &'a str, words: &[&str]) -> &'a str {
    let (first, rest) = first_word(text);
    if words.iter().any(|word| first.eq_ignore_ascii_case(word)) { rest } else { text }
}
