//! Adds games up. Entrants move one seat on with each seed, so that every one sits everywhere as often.

use serde::Serialize;

use super::Played;
use crate::{Event, Player};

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

impl Tally {
    /// No games yet, with an entrant for each seat.
    pub fn new(strategies: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            games: 0,
            entrants: strategies
                .into_iter()
                .map(|name| Entrant { strategy: name.into(), ..Entrant::default() })
                .collect(),
        }
    }

    /// Which of `entrants` sits as `player` in the game with this seed.
    pub fn entrant(entrants: usize, seed: u64, player: Player) -> usize {
        let entrants = entrants.max(1);
        (player.index() + entrants - (seed % entrants as u64) as usize) % entrants
    }

    /// Adds the game that was played with `seed`.
    pub fn add(&mut self, seed: u64, played: &Played) {
        self.games += 1;
        let (games, count) = (self.games as f64, self.entrants.len());
        for player in played.record.players().take(count) {
            let entrant = &mut self.entrants[Self::entrant(count, seed, player)];
            let own = || {
                played.record.events().map(|(_, event)| event).filter(|event| event.actor() == Some(player))
            };
            let won = u64::from(played.winner == Some(player));
            entrant.wins += won;
            entrant.winning_turns += won * u64::from(played.turns_of[player.index()]);
            entrant.wrong +=
                u64::from(own().any(|event| matches!(event, Event::Accuses { right: false, .. })));
            entrant.forfeits += u64::from(played.forfeits.iter().any(|forfeit| forfeit.0 == player));
            entrant.rate = entrant.wins as f64 / games;
            entrant.interval = wilson(entrant.rate, games);
            entrant.turns_to_solve =
                (entrant.wins > 0).then(|| entrant.winning_turns as f64 / entrant.wins as f64);
        }
    }
}

fn wilson(rate: f64, games: f64) -> [f64; 2] {
    let pull = 1.96 * 1.96 / games;
    let (middle, spread) = (rate + pull / 2.0, (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt());
    [middle - spread, middle + spread].map(|end| (end / (1.0 + pull)).clamp(0.0, 1.0))
}
