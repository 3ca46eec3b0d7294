//! What naming a rival's pawn does to them. It brings the pawn into the room, where they may then suggest
//! without a roll. That helps them if the room may be the hidden one, and holds them up if they were nearer
//! to a room that may be.

use super::Adviser;
use super::tuning::summons::{REACH_OF_A_LOST_PAWN, WORTH};
use crate::board::{Board, Dice};
use crate::course::Pawn;
use crate::{Card, CardSet, Holder, Refusal};

/// What each suspect and room add to a suggestion's score, where that is anything.
pub(super) struct Summons(Vec<(CardSet, f64)>);

impl Summons {
    pub fn worth(&self, suggested: CardSet) -> f64 {
        self.0.iter().find(|(pair, _)| pair.is_subset(suggested)).map_or(0.0, |&(_, worth)| worth)
    }
}

impl Adviser {
    /// `None` where the board is not in use, or no rival has made a suggestion.
    pub(super) fn summons(&self) -> Result<Option<Summons>, Refusal> {
        let (Some(board), Some(impressions)) = (self.game.seating().board(), self.impressions()?) else {
            return Ok(None);
        };
        let likely = self.likely()?;
        let dice = Dice::new(self.game.rules().turns.dice);
        let chance_to_get_there = |pawn: Pawn| -> f64 {
            let by_room =
                |room| likely.chance(room, Holder::Envelope) * chance_to_enter(board, &dice, pawn, room);
            board.rooms().iter().map(by_room).sum()
        };
        let mut pairs = Vec::new();
        for rival in self.contenders() {
            let suspect = self.game.seating().pawns[rival.index()];
            let pawn = self.course.pawn(rival).unwrap_or_default().as_a_rivals();
            let threat = 1.0 - impressions.by_seat[rival.index()].unfinished[1];
            let as_it_is = chance_to_get_there(pawn);
            for room in board.rooms() {
                let setback = as_it_is - chance_to_get_there(pawn.summoned(Some(room)));
                pairs.push((CardSet::from(suspect) | room, WORTH * threat * setback));
            }
        }
        Ok(Some(Summons(pairs)))
    }
}

/// The chance that `pawn` can suggest in `room` on its next turn.
fn chance_to_enter(board: &Board, dice: &Dice, pawn: Pawn, room: Card) -> f64 {
    match pawn.spot {
        None => REACH_OF_A_LOST_PAWN,
        Some(_) if pawn.free_rooms(board).contains(room) => 1.0,
        Some(_) if pawn.room() == Some(room) => 0.0,
        Some(spot) => dice.chance_to_cover(board.steps(spot, room)),
    }
}
