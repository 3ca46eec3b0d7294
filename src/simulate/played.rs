//! A finished game.

use super::Forfeit;
use crate::course::Course;
use crate::state::State;
use crate::{Deal, Game, Player};

/// A finished game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Everything that happened, with every hand and every card shown.
    pub record: Game,
    /// Where the cards were.
    pub deal: Deal,
    /// Who named the envelope, if anyone did.
    pub winner: Option<Player>,
    /// How many questions were asked in all. A walk, or swapping one's questions, counts as one.
    pub turns: u32,
    /// How many of them each seat asked.
    pub turns_of: Vec<u32>,
    /// Who forfeited, and why.
    pub forfeits: Vec<(Player, Forfeit)>,
    pub(crate) course: Course,
}

impl Played {
    pub(crate) fn new(end: &State, forfeits: Vec<(Player, Forfeit)>) -> Self {
        Self {
            record: end.record().clone(),
            deal: end.cards().clone(),
            winner: end.course().winner(),
            turns: end.turns_of().iter().sum(),
            turns_of: end.turns_of().to_vec(),
            forfeits,
            course: end.course().clone(),
        }
    }

    pub(super) fn has_forfeited(&self, player: Player) -> bool {
        self.forfeits.iter().any(|&(forfeiter, _)| forfeiter == player)
    }
}
