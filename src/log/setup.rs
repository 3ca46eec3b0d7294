//! Reads the header lines that set up this one game: who plays, and what lies face up or down.

use super::card_list::CardReader;
use super::header::{Header, HeaderLine, Key};
use super::source::{Tokens, UNHEARD, split};
use super::{definition, hands};
use crate::holder::MAX_PLAYERS;
use crate::text::{Line, OrReport, Problem, Token};
use crate::words::{Fix, HeaderCause};
use crate::{Card, CardSet, Deck, Game, NameError, OddCards, Rules, Setup, SetupError};

struct Seat<'a> {
    tokens: Tokens<'a>,
    name: &'a str,
    size: Size,
}

#[derive(Clone, Copy)]
enum Size {
    Given(u32),
    /// As `(?)` says.
    Unknown,
    LeftOut,
}

impl Size {
    fn in_brackets(token: &Token) -> Option<Self> {
        if token.is(UNHEARD) { Some(Self::Unknown) } else { token.number().map(Self::Given) }
    }
}

/// The game before its first event. If the header has problems, this is a stand-in that is good enough to
/// find those of the events, or `None` if even the deck or the players are unclear.
pub(super) fn read(header: &Header, problems: &mut Vec<Problem>) -> Option<Game> {
    let rules = definition::read(header, Rules::built_in, problems)?;
    let Some(players) = header.get(Key::Players) else {
        problems.push(Problem::new(HeaderCause::PlayersMissing).help(Fix::AddPlayers));
        return None;
    };
    let seats = seats(players).or_report(problems)?;
    let mut started = None;
    if let Some(setup) = setup(header, &rules, &seats, problems) {
        match setup.start() {
            Ok(game) => started = Some(game),
            Err(error) => problems.push(setup_problem(header, players, &seats, &error)),
        }
    }
    let sizes_known = started.is_some();
    let mut game = started.or_else(|| stand_in(header, &rules, &seats))?;
    hands::read(header, &mut game, sizes_known, problems);
    Some(game)
}

fn seats<'a>(players: &'a HeaderLine) -> Result<Vec<Seat<'a>>, Problem> {
    split(players.value(), ",").map(|tokens| seat(players.line, tokens)).collect()
}

/// `Bob`, `Bob (4)` or `Bob (?)`.
fn seat<'a>(line: Line<'a>, tokens: Tokens<'a>) -> Result<Seat<'a>, Problem> {
    if let [name @ .., open, size, close] = tokens
        && open.is("(")
        && close.is(")")
        && let Some(size) = Size::in_brackets(size)
    {
        if name.is_empty() {
            return Err(line.problem(tokens, NameError::Empty));
        }
        return Ok(Seat { tokens, name: line.typed(name), size });
    }
    if tokens.iter().any(|token| token.is("(")) {
        return Err(line.problem(tokens, HeaderCause::ExpectedHandSize).help(Fix::WriteHandSize));
    }
    Ok(Seat { tokens, name: line.typed(tokens), size: Size::LeftOut })
}

/// In the order written.
fn pawns(pawns_line: &HeaderLine, deck: &Deck) -> Result<Vec<Card>, Problem> {
    let reader = CardReader::new(deck, pawns_line.line);
    let suspects = deck.kind_named("suspect").map_or(deck.cards(), |kind| deck.kinds()[kind].cards());
    let pawn = |name: Tokens| {
        let card = reader.read_one(name, suspects).map_err(|problem| problem.or_help(Fix::ListPawns))?;
        if !suspects.contains(card) {
            let cause = HeaderCause::NotAPawn { card: deck.name(card).into() };
            return Err(pawns_line.line.problem(name, cause).help(Fix::ListPawns));
        }
        Ok(card)
    };
    split(pawns_line.value(), ",").map(pawn).collect()
}

/// `None` if the pawns, or the cards face up or face down, cannot be read.
fn setup(header: &Header, rules: &Rules, seats: &[Seat], problems: &mut Vec<Problem>) -> Option<Setup> {
    let problems_before = problems.len();
    let mut setup = Setup::new(rules.clone());
    for seat in seats {
        setup = match seat.size {
            Size::Given(size) => setup.player_with(seat.name, size),
            Size::Unknown => setup.player_of_unknown_size(seat.name),
            Size::LeftOut => setup.players([seat.name]),
        };
    }
    let odd_count = rules.odd_count(seats.len());
    let face_up = |face_up: &HeaderLine| {
        let read =
            |reader: CardReader| reader.read_or_none(face_up.value(), |cards| cards.len() == odd_count);
        // Any number of cards may lie face up, so a plain list of another length stands.
        let reader = CardReader::new(rules.deck(), face_up.line);
        read(reader.plain()).or_else(|_| read(reader))
    };
    if let Some(pawns) = header.read(Key::Pawns, problems, |line| pawns(line, rules.deck())) {
        setup = setup.pawns(pawns);
    }
    if let Some(cards) = header.read(Key::FaceUp, problems, face_up) {
        setup = setup.face_up(cards);
    }
    if let Some(count) = header.read(Key::FaceDown, problems, HeaderLine::number) {
        setup = setup.face_down(count);
    }
    (problems.len() == problems_before).then_some(setup)
}

/// The same players with any sizes, and with a table and a pile if the header may have meant them.
fn stand_in(header: &Header, rules: &Rules, seats: &[Seat]) -> Option<Game> {
    let mut setup = Setup::new(Rules { seats: 1..=MAX_PLAYERS, odd_cards: OddCards::Dealt, ..rules.clone() });
    if header.has(Key::FaceUp) || rules.odd_cards == OddCards::FaceUp {
        setup = setup.face_up(CardSet::first_n(1));
    }
    if header.has(Key::FaceDown) || rules.odd_cards == OddCards::FaceDown {
        setup = setup.face_down(1);
    }
    setup.players(seats.iter().map(|seat| seat.name)).start().ok()
}

/// Points at the line that is most to blame, which is the `players:` line unless there is a better one.
fn setup_problem(header: &Header, players: &HeaderLine, seats: &[Seat], error: &SetupError) -> Problem {
    let at = |key: Key| header.get(key).unwrap_or(players).problem(error.clone());
    match *error {
        SetupError::Name { seat, ref error } => {
            let problem = players.line.problem(seats[seat].tokens, error.clone());
            problem.limit_if(*error == NameError::TooLong).help(Fix::RenamePlayer)
        }
        SetupError::TooManyPlayers => at(Key::Players).limit(),
        SetupError::Seats { ref allowed, found } if found < *allowed.start() => {
            at(Key::Players).help(Fix::SeparatePlayersOrAddSeats { seats: found.max(1) })
        }
        SetupError::Seats { found, .. } => at(Key::Players).help(Fix::AddSeats { seats: found }),
        SetupError::Hidden { .. } if header.has(Key::Hidden) => at(Key::Hidden).help(Fix::HideSomeCards),
        SetupError::Hidden { .. } => at(Key::Cards).help(Fix::HideSomeCards),
        SetupError::Pawns { .. } => at(Key::Pawns).help(Fix::ListPawns),
        SetupError::FaceUp => at(Key::FaceUp),
        SetupError::FaceDown { .. } => at(Key::FaceDown),
        SetupError::FaceUpMissing { .. } => at(Key::Players).help(Fix::ListFaceUp),
        _ => at(Key::Players).help(Fix::CorrectSizes),
    }
}
