//! One episode after another.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use whodunit::Player;
use whodunit::api::ErrorReport;
use whodunit::unstable::{self, Ending, Reported, Terms};

use crate::arena::Arena;
use crate::episode::{Episode, observation};
use crate::errors::OrRaise;
use crate::waiting::Limits;

#[pyclass(module = "whodunit._core")]
pub struct Environment {
    pub environment: unstable::Environment,
    pub limits: Limits,
}

#[pymethods]
impl Environment {
    /// `terms` is JSON.
    #[new]
    fn new(py: Python<'_>, arena: &Arena, terms: &str) -> PyResult<Self> {
        let environment =
            read_terms(terms).and_then(|terms| unstable::Environment::new(arena.arena.clone(), terms));
        Ok(Self { environment: environment.or_raise(py)?, limits: arena.limits })
    }

    #[staticmethod]
    fn restored(py: Python<'_>, arena: &Arena, stored: &str) -> PyResult<Self> {
        let environment = unstable::Environment::restored(arena.arena.clone(), stored).or_raise(py)?;
        Ok(Self { environment, limits: arena.limits })
    }

    fn stored(&self) -> String {
        self.environment.stored()
    }

    /// Gives the seat to observe.
    fn reset(&mut self, py: Python<'_>, seed: Option<u64>) -> PyResult<usize> {
        self.limits
            .run_if(py, self.environment.has_rivals(), |budget| self.environment.reset(seed, budget))?;
        Ok(self.seat())
    }

    /// Gives the seat to observe, unless the episode has ended.
    fn step(&mut self, py: Python<'_>, action: i64) -> PyResult<Option<usize>> {
        self.limits
            .run_if(py, self.environment.has_rivals(), |budget| self.environment.step(action, budget))?;
        Ok(self.environment.ending().is_none().then(|| self.seat()))
    }

    fn read_action(&self, py: Python<'_>, reply: &str) -> PyResult<usize> {
        self.environment.read_action(reply).or_raise(py)
    }

    fn forfeit(&mut self) {
        self.environment.forfeit();
    }

    fn seat(&self) -> usize {
        self.environment.seat().index()
    }

    fn awaited_rival(&self) -> Option<(usize, usize)> {
        self.environment.awaited_rival().map(|(rival, seat)| (rival, seat.index()))
    }

    /// Whether the episode is terminated, whether it is truncated, and who has won.
    fn result(&self) -> (bool, bool, Option<usize>) {
        let ending = self.environment.ending();
        let is_cut_off = ending == Some(Ending::CutOff);
        (ending.is_some() && !is_cut_off, is_cut_off, self.environment.winner().map(Player::index))
    }

    fn observe<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<f32>>> {
        observation(py, self.environment.episode(), self.player(py, seat)?, self.limits)
    }

    fn mask<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let mut mask = vec![0; self.environment.episode().arena().action_count()];
        self.environment.mask(self.player(py, seat)?, &mut mask);
        Ok(mask.into_pyarray(py))
    }

    fn tell(&self, py: Python<'_>, seat: i64) -> PyResult<String> {
        let seat = self.player(py, seat)?;
        self.limits.run(py, |budget| Ok(self.environment.tell(seat, budget)?))
    }

    fn episode(&self) -> Episode {
        Episode { episode: self.environment.episode().clone(), limits: self.limits }
    }
}

impl Environment {
    fn player(&self, py: Python<'_>, seat: i64) -> PyResult<Player> {
        self.environment.episode().arena().seat(seat).or_raise(py)
    }
}

fn read_terms(json: &str) -> Reported<Terms> {
    Ok(serde_json::from_str(json).map_err(ErrorReport::new)?)
}
