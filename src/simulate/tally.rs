//! Adds games up. Entrants move one seat on with each seed, so that every one sits everywhere as often.

use serde::Serialize;

use super::Played;
use crate::Player;

/// The standard deviations on each side of a 95% interval.
const Z_95: f64 = 1.96;

/// The results of some games between the same entrants. The counts of separate runs can be added up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tally {
    /// How many games were played.
    pub games: u64,
    /// The entrants, in the order given.
    pub entrants: Vec<Entrant>,
}

/// One entrant's results.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Entrant {
    /// The strategy's name.
    pub strategy: String,
    /// Games won.
    pub wins: u64,
    /// Games lost by a wrong accusation.
    pub wrong: u64,
    /// Games forfeited.
    pub forfeits: u64,
    /// The questions that it asked in all the games that it won.
    pub winning_turns: u64,
    /// Its share of the games.
    pub rate: f64,
    /// The 95% Wilson interval of that share.
    pub interval: [f64; 2],
    /// Its mean number of questions in a game that it won.
    pub turns_to_solve: Option<f64>,
}

/// How one game went. Entrants are counted from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameRow {
    /// The game's seed.
    pub seed: u64,
    /// The entrant in each seat.
    pub seats: Vec<usize>,
    /// The entrant that won, if any did.
    pub winner: Option<usize>,
    /// How many turns were played, accusations among them.
    pub turns: usize,
    /// How many questions the winner asked.
    pub winning_turns: Option<u32>,
    /// The entrants that accused wrongly.
    pub wrong: Vec<usize>,
    /// The entrants that forfeited.
    pub forfeits: Vec<usize>,
    /// The hidden cards.
    pub envelope: Vec<String>,
}

impl GameRow {
    /// The row of the game that was played with `seed`, with an entrant for each seat.
    pub fn new(seed: u64, played: &Played) -> Self {
        let players = played.record.players();
        let entrant = |player| Tally::entrant(players.len(), seed, player);
        let entrants_that = |did: &dyn Fn(Player) -> bool| {
            players.clone().filter(|&player| did(player)).map(entrant).collect()
        };
        Self {
            seed,
            seats: entrants_that(&|_| true),
            winner: played.winner.map(entrant),
            turns: played.course.turns(),
            winning_turns: played.winner.map(|winner| played.turns_of[winner.index()]),
            wrong: entrants_that(&|player| played.course.has_accused_wrongly(player)),
            forfeits: entrants_that(&|player| played.has_forfeited(player)),
            envelope: played.record.deck().owned_names(played.deal.hand(crate::Holder::Envelope)),
        }
    }
}

impl Tally {
    /// No games yet, with an entrant for each seat.
    pub fn new(strategies: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let entrants =
            strategies.into_iter().map(|name| Entrant { strategy: name.into(), ..Entrant::default() });
        Self { games: 0, entrants: entrants.collect() }
    }

    /// Which of `entrants` sits as `player` in the game with this seed.
    pub fn entrant(entrants: usize, seed: u64, player: Player) -> usize {
        let entrants = entrants.max(1);
        let shift = (seed % entrants as u64) as usize;
        (player.index() + entrants - shift) % entrants
    }

    /// Adds the game that was played with `seed`.
    pub fn add(&mut self, seed: u64, played: &Played) {
        self.games += 1;
        let count = self.entrants.len();
        for player in played.record.players().take(count) {
            let entrant = &mut self.entrants[Self::entrant(count, seed, player)];
            if played.winner == Some(player) {
                entrant.wins += 1;
                entrant.winning_turns += u64::from(played.turns_of[player.index()]);
            }
            entrant.wrong += u64::from(played.course.has_accused_wrongly(player));
            entrant.forfeits += u64::from(played.has_forfeited(player));
            entrant.work_out_shares(self.games as f64);
        }
    }
}

impl Entrant {
    fn work_out_shares(&mut self, games: f64) {
        let wins = self.wins as f64;
        self.rate = wins / games;
        self.interval = wilson_interval(self.rate, games);
        self.turns_to_solve = (self.wins > 0).then(|| self.winning_turns as f64 / wins);
    }
}

/// The 95% interval of a `rate` over so many `games`.
pub fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    // How far a small sample is pulled toward one half.
    let pull = Z_95 * Z_95 / games;
    let middle = rate + pull / 2.0;
    let spread = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
    [middle - spread, middle + spread].map(|end| (end / (1.0 + pull)).clamp(0.0, 1.0))
}
