//! Changes the seats, the hand sizes, the undealt cards and the hands. Turns stay with their players.

use super::draft::Draft;
use crate::rejection::Rejection;
use crate::words::Failure;
use crate::{Game, Holder, Log};

impl Log {
    /// With the set-up of `new`, which has the same players and `me`, and no events.
    pub(crate) fn with_setup(&self, new: &Game) -> Result<Self, Rejection> {
        let old = self.game();
        let lines = self.setup_lines();
        let mut draft = Draft::of(self);
        let is_reseated = old.players_line() != new.players_line();
        let is_dealt_anew =
            old.face_up() != new.face_up() || old.size(Holder::Pile) != new.size(Holder::Pile);
        if is_reseated || is_dealt_anew {
            draft.reword(lines.players, &new.players_line());
            // A pile that the rules implied has to be stated once the sizes are.
            if lines.face_down.is_none() || old.size(Holder::Pile) != new.size(Holder::Pile) {
                draft.set_header_line(lines.face_down, new.face_down_line());
            }
        }
        if old.pawns_line() != new.pawns_line() {
            draft.set_header_line(lines.pawns, new.pawns_line());
        }
        if old.face_up() != new.face_up() {
            draft.set_header_line(lines.face_up, new.face_up_line());
        }
        for was in old.players() {
            let player = new.player(old.name(was)).ok_or(Failure::Foreign)?;
            let hand = new.hand(player);
            if hand != old.hand(was) {
                draft.set_header_line(lines.hand(was), hand.map(|hand| new.hand_line(player, hand)));
            }
        }
        let log = draft.finish()?;
        let before_play = log.game().rewritten(log.game().me(), |_| true, |_| None);
        if before_play == *new { Ok(log) } else { Err(Failure::Unwritable.into()) }
    }
}
