//! One step of many environments, as arrays.

use numpy::{Element, PyArray1, PyArray2};
use pyo3::prelude::*;
use whodunit::Player;
use whodunit::unstable::{self, Ending};

const NO_WINNER: i64 = -1;

/// What one step gives, by environment.
#[pyclass(get_all, frozen, module = "whodunit._core")]
pub struct Batch {
    observations: Py<PyArray2<f32>>,
    masks: Py<PyArray2<i8>>,
    rewards: Py<PyArray1<f64>>,
    terminated: Py<PyArray1<bool>>,
    truncated: Py<PyArray1<bool>>,
    forfeited: Py<PyArray1<bool>>,
    seats: Py<PyArray1<i64>>,
    winners: Py<PyArray1<i64>>,
}

impl Batch {
    pub fn new(
        observations: Bound<'_, PyArray2<f32>>,
        masks: Bound<'_, PyArray2<i8>>,
        results: &[Standing],
    ) -> Self {
        let py = observations.py();
        Self {
            observations: observations.unbind(),
            masks: masks.unbind(),
            rewards: list(py, results, |one| one.reward),
            terminated: list(py, results, |one| {
                matches!(one.ending, Some(Ending::Decided | Ending::Forfeited))
            }),
            truncated: list(py, results, |one| one.ending == Some(Ending::CutOff)),
            forfeited: list(py, results, |one| one.ending == Some(Ending::Forfeited)),
            seats: list(py, results, |one| one.seat),
            winners: list(py, results, |one| one.winner),
        }
    }
}

/// One environment after a step.
pub struct Standing {
    ending: Option<Ending>,
    reward: f64,
    seat: i64,
    winner: i64,
}

impl Standing {
    pub fn of(environment: &unstable::Environment, mover: Player) -> Self {
        let winner = environment.winner();
        Self {
            ending: environment.ending(),
            reward: (winner == Some(mover)).into(),
            seat: environment.seat().index() as i64,
            winner: winner.map_or(NO_WINNER, |winner| winner.index() as i64),
        }
    }
}

fn list<T: Element>(py: Python<'_>, results: &[Standing], field: impl Fn(&Standing) -> T) -> Py<PyArray1<T>> {
    PyArray1::from_iter(py, results.iter().map(field)).unbind()
}
