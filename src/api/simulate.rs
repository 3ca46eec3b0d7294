//! Games between built-in strategies.

use std::num::{NonZeroU32, NonZeroU64};

use serde::{Deserialize, Serialize};

use crate::rejection::Rejection;
use crate::simulate::{GameRow, Table, Tally, built_in};
use crate::words::Failure;
use crate::{Budget, Rules};

/// The most games that one message may ask for.
const MOST_GAMES: u64 = 10_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Simulation {
    /// The name of a built-in game, or header lines that define a game.
    pub game: String,
    strategies: Vec<String>,
    games: NonZeroU64,
    seed: Option<u64>,
    rooms: Option<NonZeroU32>,
    /// Whether to play on the game's board. `rooms` then has no effect.
    #[serde(default)]
    board: bool,
    /// Whether to give a row for each game too.
    #[serde(default)]
    each: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Simulated {
    #[serde(flatten)]
    tally: Tally,
    /// With `each`: the games, in the order of their seeds.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    rows: Vec<GameRow>,
}

impl Simulation {
    pub fn run(&self, rules: Rules, budget: &Budget) -> Result<Simulated, Rejection> {
        let table = Table::new(rules, self.strategies.len())?;
        let table = table.travelled(self.board, self.rooms).ok_or(Failure::NoBoardToPlayOn)?;
        if self.games.get() > MOST_GAMES {
            return Err(Failure::TooManyGames { most: MOST_GAMES }.into());
        }
        let mut makers = Vec::new();
        for name in &self.strategies {
            makers.push(built_in(name).ok_or_else(|| Failure::unknown_strategy(name))?);
        }
        let mut simulated = Simulated { tally: Tally::new(&self.strategies), rows: Vec::new() };
        for game in 0..self.games.get() {
            let seed = self.seed.unwrap_or(0).wrapping_add(game);
            let seat = |player, own_seed| makers[Tally::entrant(makers.len(), seed, player)](own_seed);
            let played = table.play_within(seed, budget, seat)?;
            simulated.tally.add(seed, &played);
            if self.each {
                simulated.rows.push(GameRow::new(seed, &played));
            }
        }
        Ok(simulated)
    }
}
