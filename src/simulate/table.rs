//! A table at which seeded games are played.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::referee::Referee;
use super::{Played, Strategy};
use crate::random::Random;
use crate::state::{Layout, State, Travel};
use crate::{Budget, Player, Refusal, Rules, SetupError};

/// A game and a number of players, at which any number of games can be played.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) layout: Arc<Layout>,
    pub(crate) travel: Travel,
}

impl Table {
    /// A table for this many players.
    ///
    /// # Errors
    /// If the game is not for this many, or its deck cannot fill the envelope.
    pub fn new(rules: Rules, players: usize) -> Result<Self, SetupError> {
        Ok(Self { layout: Arc::new(Layout::new(rules, players)?), travel: Travel::Anywhere })
    }

    /// Limits each suggestion to so many random rooms, as a board does. Rooms are the kind called Room, or
    /// else the deck's last kind.
    #[must_use]
    pub fn rooms_in_reach(self, rooms: u32) -> Self {
        Self { travel: Travel::RandomRooms(rooms.max(1)), ..self }
    }

    /// Plays on the game's board, with random pawns. A [`Strategy`] rolls on every turn, is offered the
    /// suggestions of the rooms in reach, and with none walks toward the nearest. `None` if the game has no
    /// board, or too few pawns.
    pub fn on_board(self) -> Option<Self> {
        self.layout.has_board().then_some(Self { travel: Travel::OnBoard, ..self })
    }

    /// On the `board`, or else with so many `rooms` in reach, if either is asked for. `None` if there is no board.
    pub(crate) fn travelled(self, board: bool, rooms: Option<NonZeroU32>) -> Option<Self> {
        match rooms {
            _ if board => self.on_board(),
            Some(rooms) => Some(self.rooms_in_reach(rooms.into())),
            None => Some(self),
        }
    }

    /// Plays one game. `seat` makes each player's strategy, and is given a seed for it. The result depends
    /// on `seed` and the strategies alone, and the deal on `seed` alone.
    pub fn play(&self, seed: u64, seat: impl FnMut(Player, u64) -> Box<dyn Strategy>) -> Played {
        self.play_within(seed, &Budget::default(), seat).expect("the default budget never stops work")
    }

    /// The same within a budget. A built-in strategy that is short of memory plays by single steps.
    ///
    /// # Errors
    /// If the budget's time runs out, or its watcher cancels.
    pub fn play_within(
        &self,
        seed: u64,
        budget: &Budget,
        mut seat: impl FnMut(Player, u64) -> Box<dyn Strategy>,
    ) -> Result<Played, Refusal> {
        let mut random = Random::new(seed);
        let state = self.deal(&mut random);
        let mut strategies = Vec::new();
        for player in state.record().players() {
            strategies.push(seat(player, random.seed()));
        }
        Referee { state, strategies, chance: random.fork(), budget }.play()
    }

    pub(crate) fn deal(&self, random: &mut Random) -> State {
        State::deal(self.layout.clone(), self.travel, random)
    }
}
