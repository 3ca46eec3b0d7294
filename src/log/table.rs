//! Reads the header lines about this one game: the players, the odd cards and the hands.

use super::card_list::CardReader;
use super::events::EventReader;
use super::header::{Entry, Header, Key};
use super::source::split;
use crate::holder::MAX_PLAYERS;
use crate::text::{Problem, Token, key_of};
use crate::{CardSet, Game, NameError, OddCards, Rules, Setup, SetupError};

struct Seat<'a> {
    tokens: &'a [Token<'a>],
    name: &'a str,
    size: Option<u32>,
}

/// The game before its first event. If the header has problems, this is a stand-in that is good enough to
/// find those of the events, or `None` if even the players are unclear.
pub(super) fn read(header: &Header, rules: &Rules, problems: &mut Vec<Problem>) -> Option<Game> {
    let Some(players) = header.get(Key::Players) else {
        problems.push(
            Problem::new("the log does not say who plays").help("add a line such as `players: Ann, Bob, Cy`"),
        );
        return None;
    };
    let before = problems.len();
    let seats: Result<Vec<Seat>, _> =
        split(players.value(), ",").map(|tokens| seat(players, tokens)).collect();
    let seats = seats.map_err(|problem| problems.push(problem)).ok()?;
    let mut setup = seats.iter().fold(Setup::new(rules.clone()), |setup, seat| match seat.size {
        Some(size) => setup.player_with(seat.name, size),
        None => setup.players([seat.name]),
    });
    let odd = rules.odd_count(seats.len());
    if let Some(cards) =
        header.read(Key::FaceUp, problems, |entry| cards_or_none(entry, rules, |cards| cards.len() == odd))
    {
        setup = setup.face_up(cards);
    }
    if let Some(count) = header.read(Key::FaceDown, problems, Entry::number) {
        setup = setup.face_down(count);
    }
    let mut game = None;
    if problems.len() == before {
        game =
            setup.start().map_err(|error| problems.push(setup_problem(header, players, &seats, &error))).ok();
    }
    let sizes_known = game.is_some();
    let mut game = game.or_else(|| stand_in(header, rules, &seats))?;
    if let Some(me) =
        header.read(Key::Me, problems, |entry| EventReader::new(&game, entry.line).player(entry.value()))
    {
        game.set_me(me).ok()?;
    }
    for entry in header.all(Key::Hand) {
        problems.extend(read_hand(header, entry, &mut game, sizes_known).err());
    }
    Some(game)
}

fn seat<'a>(entry: &Entry<'a>, tokens: &'a [Token<'a>]) -> Result<Seat<'a>, Problem> {
    match tokens {
        [name @ .., open, size, close] if open.is("(") && close.is(")") && size.number().is_some() => {
            Ok(Seat { tokens, name: entry.line.typed(name), size: size.number() }).and_then(|seat| match name
            {
                [] => Err(entry.line.problem(tokens, NameError::Empty)),
                _ => Ok(seat),
            })
        }
        _ if tokens.iter().any(|token| token.is("(")) => Err(entry
            .line
            .problem(tokens, "expected a name, and a hand size in brackets")
            .help("as in `Bob (4)`")),
        _ => Ok(Seat { tokens, name: entry.line.typed(tokens), size: None }),
    }
}

fn cards_or_none(entry: &Entry, rules: &Rules, legal: impl Fn(CardSet) -> bool) -> Result<CardSet, Problem> {
    if key_of(entry.value()) == "none" && rules.deck().card("none").is_none() {
        return Ok(CardSet::EMPTY);
    }
    CardReader { deck: rules.deck(), line: entry.line }.read(entry.value(), legal)
}

/// The same players with any sizes, and with a table and a pile if the header may have meant them.
fn stand_in(header: &Header, rules: &Rules, seats: &[Seat]) -> Option<Game> {
    let mut setup = Setup::new(Rules { seats: 1..=MAX_PLAYERS, odd_cards: OddCards::Dealt, ..rules.clone() });
    if header.get(Key::FaceUp).is_some() || rules.odd_cards == OddCards::FaceUp {
        setup = setup.face_up(CardSet::first_n(1));
    }
    if header.get(Key::FaceDown).is_some() || rules.odd_cards == OddCards::FaceDown {
        setup = setup.face_down(1);
    }
    setup.players(seats.iter().map(|seat| seat.name)).start().ok()
}

fn setup_problem(header: &Header, players: &Entry, seats: &[Seat], error: &SetupError) -> Problem {
    let at = |keys: &[Key]| keys.iter().find_map(|&key| header.get(key)).unwrap_or(players).problem(error);
    match error {
        SetupError::Name { seat, error } => {
            let problem = players.line.problem(seats[*seat].tokens, error);
            problem.limit_if(*error == NameError::TooLong).help("give this player another name")
        }
        SetupError::TooManyPlayers => players.problem(error).limit(),
        SetupError::Seats { allowed, found } if found < allowed.start() => players.problem(error).help(
            format!("put commas between the names; or, for a house rule, add `seats: {}`", found.max(&1)),
        ),
        SetupError::Seats { found, .. } => {
            players.problem(error).help(format!("for a house rule, add `seats: {found}`"))
        }
        SetupError::Hidden { .. } => {
            at(&[Key::Hidden, Key::Cards]).help("hide at least one card, and leave some to deal")
        }
        SetupError::FaceUp => at(&[Key::FaceUp]),
        SetupError::FaceDown { .. } => at(&[Key::FaceDown]),
        SetupError::FaceUpMissing { .. } => {
            players.problem(error).help("list them on a `face up:` line, or add `odd cards: dealt`")
        }
        _ => players
            .problem(error)
            .help("correct a size, or give undealt cards on a `face up:` or `face down:` line"),
    }
}

fn read_hand(header: &Header, entry: &Entry, game: &mut Game, sizes_known: bool) -> Result<(), Problem> {
    let player = match (entry.subject(), game.me()) {
        ([], Some(me)) => me,
        // The `me:` line has its own problem.
        ([], None) if header.get(Key::Me).is_some() => {
            return cards_or_none(entry, game.rules(), |_| true).map(drop);
        }
        ([], None) => {
            return Err(entry
                .key_problem("this does not say whose hand it is")
                .help("add a `me:` line with your name"));
        }
        (name, _) => EventReader::new(game, entry.line).player(name)?,
    };
    let cards = cards_or_none(entry, game.rules(), |cards| cards.len() == game.size(player))?;
    let name = game.name(player).to_owned();
    if game.hand(player).is_some() {
        return Err(entry.key_problem(format!("{name}'s hand is given twice")).help("keep one of the two"));
    }
    if !sizes_known {
        return Ok(());
    }
    game.set_hand(player, cards).map_err(|error| match error {
        SetupError::HandSize { found, .. } if game.sizes_assumed() => entry
            .problem(&error)
            .help(format!("write `{name} ({found})` on the `players:` line if the deal began elsewhere")),
        SetupError::HandSize { .. } => {
            entry.problem(&error).help("list the whole hand, and check the `players:` line")
        }
        _ => entry.problem(&error).help("check the cards against the real hands"),
    })
}
