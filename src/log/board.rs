//! Reads and writes the header lines that describe a board.

use std::sync::Arc;

use super::header::{Header, HeaderLine, Key};
use super::source::split;
use crate::board::{Board, Map, MapError, Square};
use crate::text::{OrReport, Problem};
use crate::words::{Fix, HeaderCause};
use crate::{Rules, printable};

const CLASSIC: &str = "classic";
const NO_BOARD: &str = "none";

/// The board of `rules`, whose deck is already the header's, with the header's changes.
pub(super) fn read(header: &Header, rules: &Rules, problems: &mut Vec<Problem>) -> Option<Arc<Board>> {
    let rooms = rules.deck().rooms();
    let blamed = header.get(Key::Map).or(header.get(Key::Board)).or(header.get(Key::Passages));
    let Some(blamed) = blamed else { return rules.board_with(rooms) };
    let map = map(header, rules).or_report(problems)??;
    let board = Board::new(map, rooms).map_err(|error| problem(header, blamed, rules, error));
    board.map(Arc::new).or_report(problems)
}

/// `None` for a game that is to have no board.
fn map(header: &Header, rules: &Rules) -> Result<Option<Map>, Problem> {
    let mut map = match (header.get(Key::Board), header.get(Key::Map)) {
        (Some(named), Some(_)) => return Err(named.key_problem(HeaderCause::BoardTwice).help(Fix::KeepOne)),
        (Some(named), None) => named.choice(&[(CLASSIC, true), (NO_BOARD, false)])?.then(Map::classic),
        (None, Some(first)) => {
            let rows = rows(header)?;
            let drawn = Map::new(rows.iter().map(|row| row.typed_value()));
            Some(drawn.map_err(|error| problem(header, first, rules, error))?)
        }
        (None, None) => rules.board.as_ref().map(|board| board.map().clone()),
    };
    if let Some(line) = header.get(Key::Passages) {
        let unmapped = || line.key_problem(HeaderCause::PassagesWithoutBoard).help(Fix::DrawBoard);
        let map = map.as_mut().ok_or_else(unmapped)?;
        map.passages = passages(line, map.room_count())?;
    }
    Ok(map)
}

fn rows<'h>(header: &'h Header) -> Result<Vec<&'h HeaderLine<'h>>, Problem> {
    let mut rows = Vec::new();
    for (expected, row) in (1..).zip(header.all(Key::Map)) {
        if !matches!(row.subject(), [number] if number.number() == Some(expected)) {
            return Err(row.key_problem(HeaderCause::ExpectedMapRow { row: expected }));
        }
        if row.typed_value().trim().is_empty() {
            return Err(row.key_problem(HeaderCause::EmptyMapRow).help(Fix::UseMapMarks));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// `a to i, c to g`, or `none`.
fn passages(line: &HeaderLine, rooms: usize) -> Result<Vec<(usize, usize)>, Problem> {
    if matches!(line.value(), [word] if word.is("none")) {
        return Ok(Vec::new());
    }
    let room = |word: &str| Map::room_lettered(word.parse().ok()?).filter(|&room| room < rooms);
    let mut passages = Vec::new();
    for words in split(line.value(), ",") {
        let ends = words.iter().filter(|word| !word.is_any(&["to", "and"])).map(|word| room(&word.key));
        match ends.collect::<Vec<_>>()[..] {
            [Some(one), Some(other)] if one != other => passages.push((one, other)),
            _ => return Err(line.line.problem(words, HeaderCause::ExpectedPassage).help(Fix::WritePassages)),
        }
    }
    Ok(passages)
}

/// Points at the row that `error` is in, or else at `blamed`.
fn problem(header: &Header, blamed: &HeaderLine, rules: &Rules, error: MapError) -> Problem {
    let at = |square: Square, cause: HeaderCause| {
        header.all(Key::Map).nth(square.row.into()).unwrap_or(blamed).problem(cause)
    };
    let rooms = rules.deck().rooms();
    match error {
        MapError::TooLarge => {
            blamed.key_problem(HeaderCause::MapTooLarge { most: Map::MOST_SQUARES }).limit()
        }
        MapError::UnknownMark(square, mark) => {
            let typed = printable(&mark.to_string());
            at(square, HeaderCause::UnknownMapMark { square: square.to_string(), typed })
                .help(Fix::UseMapMarks)
        }
        MapError::DoorToNowhere(square) => {
            at(square, HeaderCause::DoorToNowhere { square: square.to_string() })
        }
        MapError::StartTwice(square) => at(square, HeaderCause::StartTwice { square: square.to_string() }),
        MapError::SquareCutOff(square) => {
            at(square, HeaderCause::CutOff { spot: square.to_string() }).help(Fix::JoinCorridors)
        }
        MapError::RoomCutOff(room) => {
            let spot = rules.deck().names(rooms)[room].into();
            blamed.key_problem(HeaderCause::CutOff { spot }).help(Fix::JoinCorridors)
        }
        MapError::Rooms { drawn } => {
            let fix = if rooms.is_empty() { Fix::NameRoomKind } else { Fix::UseMapMarks };
            blamed.key_problem(HeaderCause::RoomsDiffer { drawn, cards: rooms.len() }).help(fix)
        }
    }
}

/// The lines that give a game the board of `rules`.
pub(super) fn lines(rules: &Rules) -> Vec<String> {
    let Some(board) = &rules.board else { return vec![format!("board: {NO_BOARD}")] };
    let map = board.map();
    let classic = Map::classic();
    let mut lines = Vec::new();
    let mut implied: &[(usize, usize)] = &[];
    if map.rows() == classic.rows() {
        lines.push(format!("board: {CLASSIC}"));
        implied = &classic.passages;
    } else {
        lines.extend((1..).zip(map.rows()).map(|(number, row): (u32, _)| format!("map {number:2}: {row}")));
    }
    if map.passages != implied {
        let passage =
            |&(one, other): &(usize, usize)| format!("{} to {}", Map::letter_of(one), Map::letter_of(other));
        let passages: Vec<String> = map.passages.iter().map(passage).collect();
        lines.push(format!(
            "passages: {}",
            if passages.is_empty() { "none".into() } else { passages.join(", ") }
        ));
    }
    lines
}
