//! A game's board and the pawns on it, as plain data.

use serde::Serialize;

use super::Named;
use crate::board::Map;
use crate::course::Course;
use crate::{Game, Player, Rules};

/// The board that a game can be played on.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct BoardReport {
    /// A mark for each square, as in a log's `map` lines. Squares are named as in a spreadsheet.
    map: Vec<String>,
    /// The rooms, by the letter that marks their squares.
    rooms: Named<String>,
    /// The two rooms that each secret passage joins.
    passages: Vec<[String; 2]>,
    /// The suspects that can be a player's pawn.
    pawns: Vec<String>,
    dice: u32,
}

/// One player's pawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct PawnReport {
    suspect: String,
    /// A room, or a square such as `H8`. Null where the log does not say.
    at: Option<String>,
    /// Whether a rival's suggestion brought it there, so that its player may suggest without moving.
    may_stay: bool,
}

impl BoardReport {
    pub fn of(rules: &Rules) -> Option<Self> {
        let board = rules.board()?;
        let rooms = rules.deck().owned_names(board.rooms());
        let letters: Vec<String> = (0..rooms.len()).map(|room| Map::letter_of(room).into()).collect();
        Some(Self {
            map: board.map().rows().to_vec(),
            passages: board
                .map()
                .passages
                .iter()
                .map(|&(from, to)| [rooms[from].clone(), rooms[to].clone()])
                .collect(),
            rooms: Named::new(letters.iter().map(String::as_str).zip(rooms)),
            pawns: rules.deck().owned_names(rules.pawns()),
            dice: rules.turns.dice,
        })
    }
}

impl PawnReport {
    /// `None` where the board is not in use.
    pub fn of(game: &Game, course: &Course, player: Player) -> Option<Self> {
        let pawn = course.pawn(player)?;
        let pawn = if game.me() == Some(player) { pawn } else { pawn.as_a_rivals() };
        Some(Self {
            suspect: game.deck().name(game.seating().pawns[player.index()]).into(),
            at: pawn.spot.map(|spot| spot.name(game.deck())),
            may_stay: pawn.may_stay,
        })
    }
}
