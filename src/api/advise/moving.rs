//! The part of the advice that is about the pawn.

use super::sitting::Sitting;
use crate::advice::{Adviser, Move};
use crate::api::{AdviseError, AdvisedMove, AdvisedRoute, Named};
use crate::board::{Board, FACES, Spot};
use crate::course::Pawn;
use crate::words::{Message, Route};
use crate::{Card, CardSet, Refusal};

impl Sitting<'_> {
    fn board(&self) -> Option<&Board> {
        self.asker.game().seating().board()
    }

    /// The player's pawn, where the request or else the log has it. `None` without a board.
    pub fn pawn(&self) -> Result<Option<Pawn>, AdviseError> {
        let request = self.request;
        let Some((board, mut pawn)) = self.board().zip(self.course.pawn(self.player)) else {
            return if request.roll.is_some() || request.at.is_some() {
                Err(AdviseError::NoBoard)
            } else {
                Ok(None)
            };
        };
        if let Some(name) = &request.at {
            let spot = Spot::room_or_square(self.asker.game().deck().parse_card(name), name);
            let spot = spot.ok().filter(|&spot| board.has(spot));
            let spot = spot.ok_or_else(|| AdviseError::NoSuchSpot(crate::printable(name)))?;
            if pawn.spot != Some(spot) {
                pawn = Pawn::at(Some(spot));
            }
        }
        if let Some(roll) = request.roll {
            let dice = self.asker.game().rules().turns.dice;
            if !(dice..=dice * FACES).contains(&roll) {
                return Err(AdviseError::NoSuchRoll { roll, dice });
            }
            let spot = pawn.spot.ok_or(AdviseError::PawnLost)?;
            if spot.room().is_some_and(|room| request.rooms == room.into()) {
                return Err(AdviseError::HasToLeave);
            }
        }
        Ok(Some(pawn))
    }

    /// The rooms that the roll reaches, or before a roll those that need none.
    fn in_reach(&self, board: &Board, pawn: Pawn) -> CardSet {
        match self.request.roll.zip(pawn.spot) {
            Some((roll, spot)) => board.in_reach(spot, roll),
            None => pawn.free_rooms(board),
        }
    }

    pub fn next_move(&self, adviser: &Adviser) -> Result<Option<Move>, Refusal> {
        let Some((board, pawn)) = self.board().zip(adviser.pawn()) else { return Ok(None) };
        let (roll, rooms) = (self.request.roll, self.request.rooms);
        if !self.course.will_ask_again(self.player) {
            return Ok(None);
        }
        if rooms.is_empty() {
            return adviser.next_move(roll);
        }
        let in_reach = self.in_reach(board, pawn);
        if roll.is_some() && rooms.meets(in_reach) {
            return Ok(adviser.best_room(rooms & in_reach)?.map(Move::Enter));
        }
        if roll.is_some() {
            let others = rooms.iter().filter(|&room| pawn.room() != Some(room)).collect();
            return Ok(adviser.best_room(others)?.map(Move::Walk));
        }
        let free = adviser.best_room(rooms)?.filter(|&room| in_reach.contains(room));
        Ok(Some(free.map_or(Move::Roll, |room| Move::without_roll(pawn, room))))
    }

    pub fn advised_move(&self, step: Move) -> AdvisedMove {
        match step {
            Move::Stay(room) => AdvisedMove::Stay(self.room_name(room)),
            Move::Passage(room) => AdvisedMove::Passage(self.room_name(room)),
            Move::Roll => AdvisedMove::Roll,
            Move::Enter(room) => AdvisedMove::Enter(self.room_name(room)),
            Move::Walk(room) => AdvisedMove::Walk(self.room_name(room)),
        }
    }

    /// `rooms` are those that are most worth getting to, best first.
    pub fn route(&self, adviser: &Adviser, step: Move, rooms: &[Card]) -> Option<AdvisedRoute> {
        let (board, pawn) = self.board().zip(adviser.pawn())?;
        let deck = self.asker.game().deck();
        let steps = |room: Card| pawn.spot.map(|spot| board.steps(spot, room)).filter(|&steps| steps > 0);
        let highest_roll = self.asker.game().rules().turns.dice * FACES;
        let goal = match step {
            Move::Roll => {
                rooms.iter().copied().find(|&room| steps(room).is_some_and(|steps| steps <= highest_roll))
            }
            Move::Stay(room) | Move::Passage(room) | Move::Enter(room) | Move::Walk(room) => Some(room),
        };
        let roll = self.request.roll.unwrap_or(0);
        let room = goal.map(|room| self.room_name(room)).unwrap_or_default();
        let message = match (step, goal.and_then(steps)) {
            (Move::Stay(_), _) => Route::Stay { room },
            (Move::Passage(_), _) => Route::TakePassage { room },
            (Move::Enter(_), _) => Route::Enter { room },
            (Move::Walk(_), steps) => {
                Route::WalkToward { room, left: steps.unwrap_or(0).saturating_sub(roll) }
            }
            (Move::Roll, Some(steps)) => Route::RollFor { room, steps },
            (Move::Roll, None) => Route::Roll,
        };
        let end = if let Move::Walk(room) = step {
            pawn.spot.map(|spot| board.walked(spot, roll, room))
        } else {
            None
        };
        Some(AdvisedRoute {
            message: Message::of(&message),
            from: pawn.spot.map(|spot| spot.name(deck)),
            steps: Named::new(board.rooms().iter().filter_map(|room| Some((deck.name(room), steps(room)?)))),
            in_reach: self.asker.names(self.in_reach(board, pawn)),
            goal: goal.map(|room| self.room_name(room)),
            ends_on: end.map(|spot| spot.name(deck)),
        })
    }

    pub fn room_name(&self, room: Card) -> String {
        self.asker.game().deck().name(room).into()
    }
}
