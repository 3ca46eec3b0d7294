//! A game at a table, as a learner meets it.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::Reported;
use super::moves::Moves;
use super::parts::{Part, Shape};
use crate::random::Random;
use crate::simulate::Table;
use crate::state::{Action, Layout};
use crate::words::{Failure, Misstep};
use crate::{Game, Holder, Player, Rules};

/// A mask has a place for every action, so there cannot be any number.
const MOST_ACTIONS: u128 = 1_000_000;
const MOST_HISTORY: usize = 1000;

/// How a game is played, and what its observations have.
#[derive(Clone, Copy, Debug, Default)]
pub struct ArenaOptions {
    /// With none, there are four if the game allows it.
    pub players: Option<usize>,
    /// Whether pawns walk the game's board.
    pub board: bool,
    /// Without a board: how many random rooms are in reach on a turn, if not all.
    pub rooms: Option<NonZeroU32>,
    /// Whether an observation has the exact odds.
    pub odds: bool,
    /// How many of the latest answered questions an observation has.
    pub history: usize,
}

/// A game, a number of players, and the numbers that its moves and observations have.
#[derive(Debug)]
pub struct Arena {
    pub(super) table: Table,
    pub(super) moves: Moves,
    /// The players, and then the table, the pile and the envelope if they have cards.
    pub(super) holders: Vec<Holder>,
    pub(super) parts: Vec<(Part, Shape)>,
}

impl Arena {
    /// An arena, to be shared by its episodes.
    ///
    /// # Errors
    /// If the game cannot be played so, or has too many actions to number.
    pub fn new(rules: Rules, options: ArenaOptions) -> Reported<Arc<Self>> {
        let players = options.players.unwrap_or(rules.usual_players());
        let table = Table::new(rules, players)?
            .travelled(options.board, options.rooms)
            .ok_or(Failure::NoBoardToPlayOn)?;
        if table.layout.action_count() > MOST_ACTIONS {
            return Err(Misstep::TooManyActions { most: MOST_ACTIONS as u64 }.into());
        }
        if options.history > MOST_HISTORY {
            return Err(Misstep::TooMuchHistory { most: MOST_HISTORY }.into());
        }
        let dealt = table.deal(&mut Random::new(0));
        let mut places = dealt.record().holders();
        places.retain(|holder| !matches!(holder, Holder::Player(_)));
        let parts = Part::of(&table, places.len(), options);
        let holders = dealt.record().players().map(Holder::from).chain(places).collect();
        Ok(Arc::new(Self { moves: Moves::of(&table), table, holders, parts }))
    }

    /// The same for another thread. Each new episode counts references to its arena, so cores that share one keep
    /// taking that memory from each other.
    pub(super) fn unshared(&self) -> Arc<Self> {
        let layout = Layout::new(self.layout().rules().clone(), self.layout().players());
        let table = Table { layout: Arc::new(layout.expect("it was laid out before")), ..self.table };
        let (moves, holders, parts) = (self.moves.clone(), self.holders.clone(), self.parts.clone());
        Arc::new(Self { table, moves, holders, parts })
    }

    /// The table for the simulator.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The deck and the players' names.
    pub fn game(&self) -> &Game {
        self.layout().undealt()
    }

    /// The holders after the players in each grid of an observation.
    pub fn places(&self) -> &[Holder] {
        &self.holders[self.layout().players()..]
    }

    /// The player in a seat, counted from 0.
    ///
    /// # Errors
    /// If the table has no such seat.
    pub fn seat(&self, seat: i64) -> Reported<Player> {
        let players = self.layout().players();
        let found = usize::try_from(seat).ok().filter(|&seat| seat < players);
        Ok(Player::at(found.ok_or(Misstep::NoSuchSeat { seat, players })?))
    }

    /// How many actions a seat has, legal or not.
    pub fn action_count(&self) -> usize {
        self.moves.count()
    }

    /// How many numbers an observation has.
    pub fn observation_size(&self) -> usize {
        self.parts.iter().map(|(_, shape)| shape.size()).sum()
    }

    /// The name and the shape of each part of an observation, in order.
    pub fn observation_parts(&self) -> Vec<(&'static str, Vec<usize>)> {
        self.parts.iter().map(|&(part, shape)| (part.name(), shape.lengths())).collect()
    }

    /// Whether its observations have the exact odds, which can take long to count.
    pub fn has_odds(&self) -> bool {
        self.parts.iter().any(|&(part, _)| part == Part::Odds)
    }

    /// What `seat` does by this number.
    pub(super) fn action(&self, number: i64, seat: Player) -> Result<Action, Misstep> {
        let action = usize::try_from(number).ok().and_then(|number| self.moves.action(number, seat));
        action.ok_or(Misstep::NoSuchAction { number, actions: self.action_count() })
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.table.layout
    }
}
