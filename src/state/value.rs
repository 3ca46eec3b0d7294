//! A game in progress, and what there is to see of it.

use std::sync::Arc;

use super::stage::{Stage, Suggestion};
use super::{Actor, Layout};
use crate::course::Course;
use crate::game::Entry;
use crate::holder::OfPlayers;
use crate::{CardSet, Deal, Game, Player};

/// A game in progress. Cloning it gives one that goes on alike.
#[derive(Clone, Debug)]
pub struct State {
    pub(super) layout: Arc<Layout>,
    /// With every hand and every card shown.
    pub(super) record: Game,
    pub(super) deal: Deal,
    pub(super) course: Course,
    pub(super) stage: Stage,
    pub(super) travel: Travel,
    /// By seat: the turns spent on asking, walking or swapping questions.
    pub(super) turns_of: OfPlayers<u32>,
}

/// Which rooms a suggestion can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Anywhere,
    /// So many random ones.
    RandomRooms(u32),
    /// The one that the pawn gets to.
    OnBoard,
}

impl State {
    /// Who is to act.
    pub fn actor(&self) -> Actor {
        match &self.stage {
            Stage::Drawing { .. }
            | Stage::Reaching { .. }
            | Stage::Rolling { .. }
            | Stage::Peeking { .. } => Actor::Chance,
            Stage::Choosing { player, .. } => Actor::Seat(*player),
            Stage::Showing(suggestion) => Actor::Seat(suggestion.showers[0].player),
            Stage::Accusing { accusers, .. } => Actor::Seat(accusers[0]),
            Stage::Over => Actor::Nobody,
        }
    }

    /// Everything that has happened, with every hand. A suggestion is in it once it is answered.
    pub fn record(&self) -> &Game {
        &self.record
    }

    /// Where the cards are.
    pub fn cards(&self) -> &Deal {
        &self.deal
    }

    /// The course of the record, which has the result too.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// By seat: the turns spent on asking, walking or swapping questions.
    pub fn turns_of(&self) -> &[u32] {
        &self.turns_of
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Who made the suggestion that is being answered, and what it names.
    pub(crate) fn suggestion(&self) -> Option<(Player, CardSet)> {
        if let Stage::Showing(Suggestion { asker, cards, .. }) = self.stage {
            Some((asker, cards))
        } else {
            None
        }
    }

    /// What `player` has seen. It ends on the suggestion that is being answered, if there is one.
    pub fn seen_by(&self, player: Player) -> Game {
        let mut seen = self.record.seen_by(player);
        if let Some((asker, cards)) = self.suggestion() {
            let unanswered = Entry::suggests(asker, cards, Vec::new());
            seen.enter(unanswered).expect("a legal question makes sense");
        }
        seen
    }
}
