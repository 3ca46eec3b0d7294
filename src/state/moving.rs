//! A move on the board: a stay or a passage, or else a roll and then a room or a walk.

use super::stage::Stage;
use super::{Moving, State};
use crate::board::{Board, Spot};
use crate::course::Pawn;
use crate::game::Entry;
use crate::{Card, Player};

impl State {
    fn board(&self) -> &Board {
        self.record.seating().board().expect("only a game with a board has moves")
    }

    fn pawn(&self, player: Player) -> Pawn {
        self.course.pawn(player).unwrap_or_default()
    }

    pub(super) fn before_roll(&self, player: Player) -> Stage {
        let out_of_reach = self.board().rooms() - self.pawn(player).free_rooms(self.board());
        Stage::Choosing { player, out_of_reach, moving: Some(Moving::BeforeRoll) }
    }

    pub(super) fn roll(&self, player: Player, total: u32, dice_left: u32) -> Stage {
        if dice_left > 0 {
            return Stage::Rolling { player, total, dice_left };
        }
        let spot = self.pawn(player).spot.expect("every pawn has a start, and every move is recorded");
        let out_of_reach = self.board().rooms() - self.board().in_reach(spot, total);
        Stage::Choosing { player, out_of_reach, moving: Some(Moving::Rolled(total)) }
    }

    /// A pawn cannot head for the room that it is leaving.
    pub(super) fn is_in(&self, player: Player, room: Card) -> bool {
        self.pawn(player).room() == Some(room)
    }

    pub(super) fn walk(&mut self, player: Player, steps: u32, room: Card) -> Stage {
        self.announce(Entry::Walks { player, steps: Some(steps), toward: Some(Spot::Room(room)) });
        self.after_answer(player)
    }
}
