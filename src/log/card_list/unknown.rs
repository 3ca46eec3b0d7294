//! Guesses what was meant by words that name no card.

use super::letters::Run;
use crate::Deck;
use crate::log::game_texts;
use crate::text::{Line, Problem, Token, key_of, printable};
use crate::words::{Fix, NameCause};

/// The most words that are tried as one misspelt name, unless hyphens tie more.
const MOST_WORDS_TRIED: usize = 3;
/// The most other games that are named as having a card.
const MOST_GAMES_NAMED: usize = 3;

/// The problem with the start of `tokens`, of which there is at least one.
pub(super) fn unknown_card(deck: &Deck, line: Line, tokens: &[Token]) -> Problem {
    if !tokens[0].is_word() {
        let mark = &tokens[..1];
        return line.problem(mark, NameCause::PunctuationForCard { typed: line.excerpt(mark) });
    }
    let unknown = |name: &[Token]| line.problem(name, NameCause::UnknownCard { typed: line.excerpt(name) });
    let tied = 1 + tokens[1..].iter().take_while(|token| token.hyphenated).count();
    let shortest = &tokens[..tied];
    // First, or `no Mustard` would be taken for a slip for `Mustard`.
    if let Some(fix) = wording_fix(deck, shortest) {
        return unknown(shortest).help(fix);
    }
    let longest = tokens.iter().take(tied.max(MOST_WORDS_TRIED)).take_while(|token| token.is_word()).count();
    for words in (tied..=longest).rev() {
        let name = &tokens[..words];
        if let Some(fix) = likely_fix(deck, line, name) {
            return unknown(name).help(fix);
        }
    }
    unknown(shortest).help(any_fix(deck, &tokens[0].key))
}

/// For a word that is no slip, but is not how a log says it.
fn wording_fix(deck: &Deck, tokens: &[Token]) -> Option<Fix> {
    match key_of(tokens).as_str() {
        "no" | "not" | "none" | "neither" | "nor" => Some(Fix::WriteNoneOf),
        "or" | "either" | "any" | "some" => Some(Fix::WriteSomeOf),
        "all" | "both" => Some(Fix::WriteAllOrAtMost),
        "something" | "someone" | "somewhere" | "unknown" => Some(Fix::AddCardOrUnheard),
        "one" => Some(Fix::WriteOneOf),
        "the" | "a" | "an" | "in" | "with" | "me" | "to" => Some(Fix::LeaveWordOut),
        _ if Run::of(deck, tokens).is_some() => Some(Fix::SeparateLetters),
        _ => None,
    }
}

/// For a card of another game, or a slip for a name of this one.
fn likely_fix(deck: &Deck, line: Line, tokens: &[Token]) -> Option<Fix> {
    let key = key_of(tokens);
    let near = deck.lexicon().nearest(&key).map(|meaning| deck.meaning_name(meaning).to_owned());
    let games: Vec<&str> = game_texts::names_with_card(&key).take(MOST_GAMES_NAMED).collect();
    // Any one letter is a card of some game, so that is no sign of the wrong game.
    if key.chars().count() > 1 && !games.is_empty() {
        return Some(Fix::CheckGame { typed: printable(line.typed(tokens)), games, near });
    }
    Some(Fix::DidYouMean { name: near? })
}

fn any_fix(deck: &Deck, key: &str) -> Fix {
    let mut one_of_each_kind = deck.kinds().iter().filter_map(|kind| kind.cards().first());
    if one_of_each_kind.any(|card| deck.is_title_of(key, card)) {
        return Fix::PutTitleBeforeCard;
    }
    match deck.lexicon().starting_with(key).next() {
        Some(meaning) => Fix::WriteMoreLetters { name: deck.meaning_name(meaning).into() },
        None => Fix::ChooseACard { cards: deck.owned_names(deck.cards()) },
    }
}
