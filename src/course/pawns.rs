//! Where the pawns are, as far as the record says.

use crate::board::{Board, Spot};
use crate::game::Seating;
use crate::{Card, CardSet, Player};

/// One player's pawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pawn {
    /// `None` after a walk or a suggestion that the record does not have in full.
    pub spot: Option<Spot>,
    /// Whether a rival's suggestion brought it there, so that its player may suggest without moving.
    pub may_stay: bool,
    /// Whether the record has since skipped a turn of its player, who may have walked on.
    pub missed_a_turn: bool,
}

impl Pawn {
    pub fn at(spot: Option<Spot>) -> Self {
        Self { spot, ..Self::default() }
    }

    pub fn room(self) -> Option<Card> {
        self.spot?.room()
    }

    /// The rooms in which its player can suggest without a roll.
    pub fn free_rooms(self, board: &Board) -> CardSet {
        let Some(room) = self.room() else { return CardSet::EMPTY };
        board.passages(room) | if self.may_stay { room.into() } else { CardSet::EMPTY }
    }

    /// The pawn once a rival has named its suspect in `room`, which is `None` if nobody heard it.
    pub fn summoned(self, room: Option<Card>) -> Self {
        if room.is_some() && room == self.room() {
            return Self { missed_a_turn: false, ..self };
        }
        Self { may_stay: room.is_some(), ..Self::at(room.map(Spot::Room)) }
    }

    /// The pawn of a player whose walks nobody notes, so that a missing turn was most likely one.
    pub fn as_a_rivals(self) -> Self {
        if self.missed_a_turn { Self::at(None) } else { self }
    }
}

/// By seat; empty where the board is not in use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Pawns(Vec<Pawn>);

impl Pawns {
    pub fn at_the_start(seating: &Seating) -> Self {
        let Some(board) = seating.board() else { return Self::default() };
        let start = |&suspect: &Card| {
            let number = seating.rules.deck().kind_of(suspect).iter().position(|card| card == suspect);
            Pawn::at(number.and_then(|number| board.map().start(number)).map(Spot::Square))
        };
        Self(seating.pawns.iter().map(start).collect())
    }

    pub fn of(&self, player: Player) -> Option<Pawn> {
        self.0.get(player.index()).copied()
    }

    pub fn hear_suggestion(&mut self, seating: &Seating, asker: Player, cards: CardSet) {
        let Some(board) = seating.board() else { return };
        let room = (cards & board.rooms()).first();
        for (pawn, &suspect) in self.0.iter_mut().zip(&seating.pawns) {
            if cards.contains(suspect) {
                *pawn = pawn.summoned(room);
            }
        }
        self.0[asker.index()] = Pawn::at(room.map(Spot::Room));
    }

    pub fn hear_walk(&mut self, seating: &Seating, player: Player, steps: Option<u32>, toward: Option<Spot>) {
        let Some(board) = seating.board() else { return };
        let pawn = &mut self.0[player.index()];
        *pawn = Pawn::at(match (pawn.spot, steps, toward) {
            (_, _, Some(square @ Spot::Square(_))) => Some(square),
            (Some(start), Some(steps), Some(Spot::Room(room))) => Some(board.walked(start, steps, room)),
            _ => None,
        });
    }

    pub fn hear_nothing_of(&mut self, player: Player) {
        if let Some(pawn) = self.0.get_mut(player.index()) {
            pawn.missed_a_turn = true;
        }
    }
}
