//! One game in progress.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use whodunit::Player;
use whodunit::unstable::{self, Accusations, Actor};

use crate::errors::OrRaise;
use crate::waiting::Limits;

/// In place of a seat. These are OpenSpiel's numbers.
const CHANCE: i64 = -1;
const TERMINAL: i64 = -4;

#[pyclass(module = "whodunit._core")]
pub struct Episode {
    pub episode: unstable::Episode,
    pub limits: Limits,
}

#[pymethods]
impl Episode {
    fn copy(&self) -> Self {
        Self { episode: self.episode.clone(), limits: self.limits }
    }

    fn stored(&self) -> String {
        self.episode.stored()
    }

    fn actor(&self) -> i64 {
        match self.episode.state().actor() {
            Actor::Seat(seat) => seat.index() as i64,
            Actor::Chance => CHANCE,
            Actor::Nobody => TERMINAL,
        }
    }

    fn seed_of_move(&self) -> u64 {
        self.episode.seed_of_move()
    }

    fn winner(&self) -> Option<usize> {
        self.episode.state().course().winner().map(Player::index)
    }

    fn turns(&self) -> usize {
        self.episode.state().course().turns()
    }

    fn hands(&self) -> Vec<(&str, Vec<&str>)> {
        let game = self.episode.state().record();
        let hand = |holder| (game.name(holder), game.deck().names(self.episode.state().cards().hand(holder)));
        game.holders().into_iter().map(hand).collect()
    }

    fn history(&self) -> Vec<usize> {
        self.episode.history()
    }

    fn actions_of(&self, py: Python<'_>, seat: i64) -> PyResult<Vec<usize>> {
        Ok(self.episode.actions_of(self.seat(py, seat)?, Accusations::Any))
    }

    fn mask<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let mut mask = vec![0; self.episode.arena().action_count()];
        self.episode.mask(self.seat(py, seat)?, Accusations::Any, &mut mask);
        Ok(mask.into_pyarray(py))
    }

    fn chances(&self) -> Vec<(usize, f64)> {
        self.episode.chances()
    }

    fn apply(&mut self, py: Python<'_>, action: i64) -> PyResult<()> {
        self.episode.apply(action, Accusations::Any).or_raise(py)
    }

    fn describe(&self, py: Python<'_>, action: i64) -> PyResult<String> {
        self.episode.describe(action).or_raise(py)
    }

    fn record(&self) -> String {
        self.episode.state().record().to_string()
    }

    fn log(&self, py: Python<'_>, seat: i64) -> PyResult<String> {
        Ok(self.episode.state().known_to(self.seat(py, seat)?).to_string())
    }

    fn observe<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<f32>>> {
        observation(py, &self.episode, self.seat(py, seat)?, self.limits)
    }

    fn tell(&self, py: Python<'_>, seat: i64) -> PyResult<String> {
        let seat = self.seat(py, seat)?;
        self.limits.run(py, |budget| Ok(self.episode.tell(seat, Accusations::Any, budget)?))
    }

    fn action_of(&self, py: Python<'_>, strategy: &str, seat: i64, seed: u64) -> PyResult<usize> {
        let seat = self.seat(py, seat)?;
        self.limits.run(py, |budget| self.episode.action_of(strategy, seat, seed, budget))
    }

    fn alike(&self, py: Python<'_>, seat: i64, count: usize, likely: bool, seed: u64) -> PyResult<Vec<Self>> {
        let seat = self.seat(py, seat)?;
        let episodes = self.limits.run(py, |budget| self.episode.alike(seat, count, likely, seed, budget))?;
        Ok(episodes.into_iter().map(|episode| Self { episode, limits: self.limits }).collect())
    }
}

impl Episode {
    fn seat(&self, py: Python<'_>, seat: i64) -> PyResult<Player> {
        self.episode.arena().seat(seat).or_raise(py)
    }
}

pub fn observation<'py>(
    py: Python<'py>,
    episode: &unstable::Episode,
    seat: Player,
    limits: Limits,
) -> PyResult<Bound<'py, PyArray1<f32>>> {
    let mut numbers = vec![0.0; episode.arena().observation_size()];
    limits.run_if(py, episode.arena().has_odds(), |budget| {
        Ok(episode.observe(seat, budget, &mut numbers)?)
    })?;
    Ok(numbers.into_pyarray(py))
}
