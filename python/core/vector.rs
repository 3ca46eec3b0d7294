//! Many environments, stepped together on all cores.

use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::prelude::*;
use rayon::prelude::*;
use whodunit::api::ErrorReport;
use whodunit::unstable::{self, Ending, Reported};
use whodunit::{Budget, Player};

use crate::environment::Environment;
use crate::errors::{OrRaise, within};
use crate::waiting::Limits;
use crate::workers::Workers;

/// Running out of memory would end the interpreter, so the games and one step's arrays have to fit this.
const MOST_BYTES: usize = 4 << 30;
/// A generous guess at what a long game takes.
const BYTES_OF_A_GAME: usize = 16 << 10;
const NO_WINNER: i64 = -1;

#[pyclass(module = "whodunit._core")]
pub struct Vector {
    /// There is at least one, and all are of one arena.
    environments: Vec<unstable::Environment>,
    workers: Workers,
    limits: Limits,
}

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

#[pymethods]
impl Vector {
    #[new]
    fn new(py: Python<'_>, first: &Environment, count: usize, threads: Option<usize>) -> PyResult<Self> {
        let arena = first.environment.episode().arena();
        let bytes_of_one =
            BYTES_OF_A_GAME + arena.action_count() + arena.observation_size() * size_of::<f32>();
        within(count, MOST_BYTES / bytes_of_one, "such environments at once").or_raise(py)?;
        let environments = vec![first.environment.clone(); count.max(1)];
        Ok(Self { environments, workers: Workers::new(threads).or_raise(py)?, limits: first.limits })
    }

    fn environments(&self) -> Vec<Environment> {
        self.environments
            .iter()
            .map(|one| Environment { environment: one.clone(), limits: self.limits })
            .collect()
    }

    fn replace(&mut self, environments: Vec<PyRef<'_, Environment>>) {
        for (old, new) in self.environments.iter_mut().zip(environments) {
            old.clone_from(&new.environment);
        }
    }

    /// `seeds` has one for each environment.
    fn reset(&mut self, py: Python<'_>, seeds: Vec<Option<u64>>) -> PyResult<Batch> {
        self.advance(py, |place, environment, budget| environment.reset(seeds[place], budget))
    }

    /// An environment that has ended is reset instead. An action that is not offered raises if `is_strict`, and
    /// otherwise forfeits.
    fn step(&mut self, actions: PyReadonlyArray1<'_, i64>, is_strict: bool) -> PyResult<Batch> {
        let py = actions.py();
        let actions = actions.as_array().to_vec();
        self.check(&actions, is_strict).or_raise(py)?;
        self.advance(py, |place, environment, budget| {
            if environment.ending().is_some() {
                return environment.reset(None, budget);
            }
            if environment.check(actions[place]).is_err() {
                environment.forfeit();
                return Ok(());
            }
            environment.step(actions[place], budget)
        })
    }

    fn tell(&mut self, py: Python<'_>) -> PyResult<Vec<String>> {
        self.limits.run_watched(py, |budget, lookout| {
            let tell = |one: &unstable::Environment| Ok(one.tell(one.seat(), budget)?);
            self.workers.run(lookout, || self.environments.par_iter().map(tell).collect())
        })
    }
}

impl Vector {
    /// Before any game moves, so that an error leaves them all as they were.
    fn check(&self, actions: &[i64], is_strict: bool) -> Reported<()> {
        let known = 0..self.arena().action_count() as i64;
        for (place, (environment, action)) in self.environments.iter().zip(actions).enumerate() {
            if (is_strict || !known.contains(action)) && environment.ending().is_none() {
                let placed = |mut report: Box<ErrorReport>| {
                    report.error = format!("environment {place}: {}", report.error);
                    report
                };
                environment.check(*action).map_err(placed)?;
            }
        }
        Ok(())
    }

    fn arena(&self) -> &unstable::Arena {
        self.environments[0].episode().arena()
    }

    /// Does `change` to each environment, and observes it while it is still in that core's cache.
    fn advance(
        &mut self,
        py: Python<'_>,
        change: impl Fn(usize, &mut unstable::Environment, &Budget) -> Reported<()> + Sync,
    ) -> PyResult<Batch> {
        let count = self.environments.len();
        let size = self.arena().observation_size();
        let actions = self.arena().action_count();
        let mut observations = vec![0.0; count * size];
        let mut masks = vec![0; count * actions];
        let results = self.limits.run_watched(py, |budget, lookout| {
            let outputs = observations.par_chunks_mut(size).zip(masks.par_chunks_mut(actions));
            let jobs = self.environments.par_iter_mut().enumerate().zip(outputs);
            let results = jobs.map(|((place, environment), (observation, mask))| {
                let mover = environment.seat();
                change(place, environment, budget)?;
                environment.episode().observe(environment.seat(), budget, observation)?;
                environment.mask(environment.seat(), mask);
                Ok(Standing::of(environment, mover))
            });
            self.workers.run(lookout, || results.collect::<Reported<Vec<Standing>>>())
        })?;
        Ok(Batch {
            observations: grid(py, count, observations),
            masks: grid(py, count, masks),
            rewards: list(py, &results, |one| one.reward),
            terminated: list(py, &results, |one| {
                matches!(one.ending, Some(Ending::Decided | Ending::Forfeited))
            }),
            truncated: list(py, &results, |one| one.ending == Some(Ending::CutOff)),
            forfeited: list(py, &results, |one| one.ending == Some(Ending::Forfeited)),
            seats: list(py, &results, |one| one.seat),
            winners: list(py, &results, |one| one.winner),
        })
    }
}

/// One environment after a step.
struct Standing {
    ending: Option<Ending>,
    reward: f64,
    seat: i64,
    winner: i64,
}

impl Standing {
    fn of(environment: &unstable::Environment, mover: Player) -> Self {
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

fn grid<T: Element>(py: Python<'_>, rows: usize, cells: Vec<T>) -> Py<PyArray2<T>> {
    let array =
        Array2::from_shape_vec((rows, cells.len() / rows), cells).expect("the rows are of one length");
    array.into_pyarray(py).unbind()
}
