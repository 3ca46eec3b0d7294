//! Reads the header lines that define a game, or change a built-in one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::header::{Header, HeaderLine, Key};
use super::{board, deck, game_texts, turn_rules};
use crate::holder::MAX_PLAYERS;
use crate::text::{OrReport, Problem, Token, key_of, nearest, tidy};
use crate::words::{Fix, HeaderCause};
use crate::{Answering, Deck, Hidden, OddCards, Rules};

pub(super) const ANSWERING: [(&str, Answering); 3] =
    [("first", Answering::First), ("everyone", Answering::Everyone), ("both sides", Answering::BothSides)];
pub(super) const ODD_CARDS: [(&str, OddCards); 3] =
    [("dealt", OddCards::Dealt), ("face up", OddCards::FaceUp), ("face down", OddCards::FaceDown)];

/// Finds the game that a `game:` line names. It is passed in, since those games are read here too.
type FindGame = fn(&str) -> Option<Rules>;

/// `None` if the deck is not known.
pub(super) fn read(header: &Header, find_game: FindGame, problems: &mut Vec<Problem>) -> Option<Rules> {
    let mut rules = base_rules(header, find_game).or_report(problems)?;
    if [Key::Cards, Key::Titles, Key::Group, Key::Rooms].into_iter().any(|key| header.has(key)) {
        change_deck(&mut rules, header, problems)?;
    }
    rules.turns = Arc::new(turn_rules::read(header, &rules, problems));
    rules.board = board::read(header, &rules, problems);
    if let Some(about) = header.get(Key::About) {
        rules.about = tidy(about.line.typed(about.value()));
    }
    header.update(&mut rules.seats, Key::Seats, problems, seats);
    header.update(&mut rules.hidden, Key::Hidden, problems, hidden);
    header.update(&mut rules.answering, Key::Answering, problems, |line| line.choice(&ANSWERING));
    header.update(&mut rules.odd_cards, Key::OddCards, problems, |line| line.choice(&ODD_CARDS));
    header.update(&mut rules.pile_for_two, Key::TwoPlayers, problems, pile_for_two);
    Some(rules)
}

/// The rules that the other lines change.
fn base_rules(header: &Header, find_game: FindGame) -> Result<Rules, Problem> {
    match header.get(Key::Game) {
        Some(game) => find_game(game.line.typed(game.value())).ok_or_else(|| unknown_game(game)),
        None if header.has(Key::Cards) => Ok(Rules::new(Deck::default())),
        None => Err(Problem::new(HeaderCause::GameMissing).help(Fix::NameTheGame)),
    }
}

fn unknown_game(game: &HeaderLine) -> Problem {
    let name = game.value();
    let is_path = name.iter().any(|token| token.is("/") || token.is("txt"));
    let fix = match nearest(&key_of(name), game_texts::names().map(|name| (name, name))) {
        _ if is_path => Fix::CopyGameLines,
        Some(near) => Fix::DidYouMean { name: near.into() },
        None => Fix::ChooseAGame { games: game_texts::names().collect() },
    };
    game.problem(HeaderCause::UnknownGame { typed: game.line.excerpt(name) }).help(fix)
}

/// `None` if the new deck is not known.
fn change_deck(rules: &mut Rules, header: &Header, problems: &mut Vec<Problem>) -> Option<()> {
    let deck = deck::read(header, &rules.deck, problems)?;
    Arc::make_mut(&mut rules.turns).question_cards = turn_rules::question_cards_in(&deck, rules).into();
    rules.deck = Arc::new(deck);
    rules.name = None;
    // The box's range of players goes with the box's cards.
    if header.has(Key::Cards) {
        rules.seats = 1..=MAX_PLAYERS;
    }
    Some(())
}

fn seats(header_line: &HeaderLine) -> Result<RangeInclusive<usize>, Problem> {
    let malformed =
        || header_line.problem(HeaderCause::ExpectedSeats { most: MAX_PLAYERS }).help(Fix::WriteSeats);
    let words = header_line.value().iter().filter(|token| !token.is("to"));
    let numbers: Option<Vec<u32>> = words.map(Token::number).collect();
    let seats = match numbers.as_deref() {
        Some(&[only]) => only as usize..=only as usize,
        Some(&[fewest, most]) => fewest as usize..=most as usize,
        _ => return Err(malformed()),
    };
    if seats.is_empty() || *seats.start() == 0 || *seats.end() > MAX_PLAYERS {
        return Err(malformed());
    }
    Ok(seats)
}

fn hidden(header_line: &HeaderLine) -> Result<Hidden, Problem> {
    if matches!(key_of(header_line.value()).as_str(), "one of each" | "1 of each") {
        return Ok(Hidden::OneOfEach);
    }
    let count = header_line.number().map_err(|problem| problem.help(Fix::WriteHidden))?;
    Ok(Hidden::Any(count))
}

fn pile_for_two(header_line: &HeaderLine) -> Result<Option<u32>, Problem> {
    let count = match header_line.value() {
        [no] if no.is("no") => return Ok(None),
        [count, face, down] if face.is("face") && down.is("down") => count.number(),
        _ => None,
    };
    if count.is_none() {
        return Err(header_line.problem(HeaderCause::ExpectedPileForTwo).help(Fix::WritePileForTwo));
    }
    Ok(count)
}
