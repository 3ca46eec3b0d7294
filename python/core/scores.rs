//! The simulator on all cores, and the totals of its games.

use pyo3::prelude::*;
use whodunit::simulate::{GameRow, Played, Tally};
use whodunit::unstable::{Reported, strategy_named, wilson_interval};

use crate::arena::Arena;
use crate::episode::Episode;
use crate::errors::{OrRaise, json};
use crate::workers::Workers;

/// The finished games that are held at once.
const GAMES_AT_ONCE: usize = 2048;

#[pyclass(module = "whodunit._core")]
pub struct Scores {
    tally: Tally,
    /// `None` if they were not asked for.
    rows: Option<Vec<GameRow>>,
}

#[pymethods]
impl Scores {
    #[new]
    fn new(entrants: Vec<String>, keeps_rows: bool) -> Self {
        Self { tally: Tally::new(entrants), rows: keeps_rows.then(Vec::new) }
    }

    /// Plays so many `games` between the entrants, which have to be built-in strategies.
    fn play(
        &mut self,
        py: Python<'_>,
        arena: &Arena,
        first_seed: u64,
        games: u64,
        threads: Option<usize>,
    ) -> PyResult<()> {
        let names = self.tally.entrants.iter().map(|entrant| strategy_named(&entrant.strategy));
        let makers = names.collect::<Reported<Vec<_>>>().or_raise(py)?;
        let batch_from = |start: u64| (games - start).min(GAMES_AT_ONCE as u64) as usize;
        let mut workers = Workers::new(threads, batch_from(0)).or_raise(py)?;
        arena.limits.run_watched(py, |budget, lookout| {
            let play = |game: u64| {
                let seed = first_seed.wrapping_add(game);
                let seat = |player, own_seed| makers[Tally::entrant(makers.len(), seed, player)](own_seed);
                Ok((seed, arena.arena.table().play_within(seed, budget, seat)?))
            };
            for start in (0..games).step_by(GAMES_AT_ONCE) {
                let batch = (0..batch_from(start)).map(|place| start + place as u64);
                for (seed, played) in workers.map(lookout, batch, play)? {
                    self.note(seed, &played);
                }
            }
            Ok(())
        })
    }

    /// The entrant in each seat of the game with this seed.
    fn seats(&self, arena: &Arena, seed: u64) -> Vec<usize> {
        arena
            .arena
            .game()
            .players()
            .map(|player| Tally::entrant(self.tally.entrants.len(), seed, player))
            .collect()
    }

    fn add(&mut self, seed: u64, finished: &Episode) {
        self.note(seed, &finished.episode.played());
    }

    /// The entrants and the rows, each as JSON.
    fn report(&self) -> (String, String) {
        (json(&self.tally.entrants), json(&self.rows.as_deref().unwrap_or_default()))
    }
}

impl Scores {
    fn note(&mut self, seed: u64, played: &Played) {
        self.tally.add(seed, played);
        if let Some(rows) = &mut self.rows {
            rows.push(GameRow::new(seed, played));
        }
    }
}

#[pyfunction]
pub fn interval(rate: f64, games: f64) -> (f64, f64) {
    wilson_interval(rate, games).into()
}
