//! Many environments, stepped together on all cores.

use std::iter::{repeat_n, repeat_with, zip};
use std::num::NonZeroUsize;

use numpy::{Element, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use whodunit::Budget;
use whodunit::api::ErrorReport;
use whodunit::unstable::{self, Reported};

use crate::batch::{Batch, Standing};
use crate::environment::Environment;
use crate::errors::{OrRaise, within};
use crate::waiting::Limits;
use crate::workers::Workers;

/// Running out of memory would end the interpreter, so the games and one step's arrays have to fit this.
const MOST_BYTES: usize = 4 << 30;
/// A generous guess at what a long game takes.
const BYTES_OF_A_GAME: usize = 16 << 10;
/// Enough for the threads to finish together, and few enough that handing them out costs nothing.
const JOBS_A_THREAD: usize = 32;

#[pyclass(module = "whodunit._core")]
pub struct Vector {
    /// There is at least one, and all their arenas are alike.
    environments: Vec<unstable::Environment>,
    workers: Workers,
    limits: Limits,
}

#[pymethods]
impl Vector {
    #[new]
    fn new(
        py: Python<'_>,
        first: &Environment,
        count: NonZeroUsize,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        let count = count.get();
        let arena = first.environment.episode().arena();
        let bytes_of_one =
            BYTES_OF_A_GAME + arena.action_count() + arena.observation_size() * size_of::<f32>();
        within(count, MOST_BYTES / bytes_of_one, "such environments at once").or_raise(py)?;
        let workers = Workers::new(threads, count).or_raise(py)?;
        let share = count.div_ceil(workers.threads());
        let shares = repeat_with(|| repeat_n(first.environment.unshared(), share));
        let environments = shares.flatten().take(count).collect();
        Ok(Self { environments, workers, limits: first.limits })
    }

    fn environments(&self) -> Vec<Environment> {
        self.environments
            .iter()
            .map(|one| Environment { environment: one.clone(), limits: self.limits })
            .collect()
    }

    /// `stored` has one for each environment.
    fn restore(&mut self, py: Python<'_>, stored: Vec<String>) -> PyResult<()> {
        for (environment, stored) in zip(&mut self.environments, stored) {
            let arena = environment.episode().arena().clone();
            *environment = unstable::Environment::restored(arena, &stored).or_raise(py)?;
        }
        Ok(())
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
        let known = 0..self.arena().action_count() as i64;
        let must_be_legal = |place: usize| is_strict || !known.contains(&actions[place]);
        self.step_by(py, |place, _| Ok(actions[place]), must_be_legal)
    }

    /// The same with a reply in words for each environment.
    fn step_in_words(&mut self, py: Python<'_>, replies: Vec<String>, is_strict: bool) -> PyResult<Batch> {
        let read = |place: usize, environment: &unstable::Environment| {
            Ok(environment.read_action(&replies[place])? as i64)
        };
        self.step_by(py, read, |_| is_strict)
    }

    fn tell(&mut self, py: Python<'_>) -> PyResult<Vec<String>> {
        self.limits.run_watched(py, |budget, lookout| {
            let tell = |one: &unstable::Environment| Ok(one.tell(one.seat(), budget)?);
            self.workers.map(lookout, self.environments.iter(), tell)
        })
    }
}

impl Vector {
    fn step_by(
        &mut self,
        py: Python<'_>,
        action_in: impl Fn(usize, &unstable::Environment) -> Reported<i64> + Sync,
        must_be_legal: impl Fn(usize) -> bool,
    ) -> PyResult<Batch> {
        // Before any game moves, so that an error leaves them all as they were.
        for (place, environment) in self.environments.iter().enumerate() {
            if must_be_legal(place) && environment.ending().is_none() {
                let checked = action_in(place, environment).and_then(|action| environment.check(action));
                checked.map_err(|report| placed(report, place)).or_raise(py)?;
            }
        }
        self.advance(py, |place, environment, budget| {
            if environment.ending().is_some() {
                return environment.reset(None, budget);
            }
            environment.step_or_forfeit(action_in(place, environment).ok(), budget)
        })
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
        let observations = unwritten_grid::<f32>(py, count, size)?;
        let masks = unwritten_grid::<i8>(py, count, actions)?;
        let run = count.div_ceil(self.workers.threads() * JOBS_A_THREAD);
        let (mut all_numbers, mut all_masks) = (observations.readwrite(), masks.readwrite());
        let outputs = zip(
            all_numbers.as_slice_mut()?.chunks_mut(run * size),
            all_masks.as_slice_mut()?.chunks_mut(run * actions),
        );
        let jobs = self.environments.chunks_mut(run).zip(outputs).enumerate();
        let runs = self.limits.run_watched(py, |budget, lookout| {
            self.workers.map(lookout, jobs, |(job, (environments, (numbers, masks)))| {
                numbers.fill(0.0);
                let outputs = zip(numbers.chunks_mut(size), masks.chunks_mut(actions));
                let mut results = Vec::with_capacity(run);
                for (place, (environment, (observation, mask))) in
                    zip(job * run.., zip(environments, outputs))
                {
                    let mover = environment.seat();
                    change(place, environment, budget)?;
                    environment.episode().observe(environment.seat(), budget, observation)?;
                    environment.mask(environment.seat(), mask);
                    results.push(Standing::of(environment, mover));
                }
                Ok(results)
            })
        })?;
        let results: Vec<Standing> = runs.into_iter().flatten().collect();
        Ok(Batch::new(observations, masks, &results))
    }
}

fn placed(mut report: Box<ErrorReport>, place: usize) -> Box<ErrorReport> {
    report.error = format!("environment {place}: {}", report.error);
    report
}

/// Clearing it here would keep the other threads waiting, and draw it all into this core's cache.
fn unwritten_grid<T: Element>(
    py: Python<'_>,
    rows: usize,
    columns: usize,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    Ok(py.import("numpy")?.call_method1("empty", ((rows, columns), T::get_dtype(py)))?.cast_into()?)
}
