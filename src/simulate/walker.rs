//! How a player with no plan gets about the board: to a room that they want, by the shortest way.

use super::Forfeit;
use crate::board::{Board, Spot};
use crate::course::Course;
use crate::state::{Action, Moving};
use crate::{Card, CardSet, Game};

pub(crate) struct Walker<'a> {
    board: &'a Board,
    spot: Spot,
}

/// What a walker does next.
pub(crate) enum Step {
    /// Suggest in one of these rooms.
    Enter(CardSet),
    Take(Action),
}

impl<'a> Walker<'a> {
    /// For the player whose notepad `seen` is.
    pub fn of(seen: &'a Game) -> Result<Self, Forfeit> {
        let spot = seen.me().and_then(|me| Course::of(seen).pawn(me)?.spot);
        let walker = seen.seating().board().zip(spot).map(|(board, spot)| Self { board, spot });
        walker.ok_or_else(|| Forfeit::new("it did not know where its pawn was"))
    }

    /// `in_reach` are the rooms in which the player can suggest now. Any suggestion beats a walk.
    pub fn step(&self, moving: Moving, in_reach: CardSet, wanted: CardSet) -> Step {
        if in_reach.meets(wanted) {
            return Step::Enter(in_reach & wanted);
        }
        if moving == Moving::BeforeRoll {
            return Step::Take(Action::Roll);
        }
        match in_reach.iter().min_by_key(|&room| self.way_on(room, wanted)) {
            Some(room) => Step::Enter(room.into()),
            None => Step::Take(self.walk_toward(wanted)),
        }
    }

    /// The steps from `room` to the nearest of `wanted`.
    fn way_on(&self, room: Card, wanted: CardSet) -> u32 {
        if self.board.passages(room).meets(wanted) {
            return 0;
        }
        wanted.iter().map(|goal| self.board.steps(Spot::Room(room), goal)).min().unwrap_or(0)
    }

    /// Heads for the nearest of `wanted`, or else of all rooms.
    pub fn walk_toward(&self, wanted: CardSet) -> Action {
        let others = self.board.rooms().iter().filter(|&room| Some(room) != self.spot.room());
        let nearest = others.min_by_key(|&room| (!wanted.contains(room), self.board.steps(self.spot, room)));
        nearest.map_or(Action::Resign, Action::Walk)
    }
}
