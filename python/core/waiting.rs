//! Long work: without the GIL, within its limits, and until Ctrl-C.
//!
//! Python runs a signal's handler only when the main thread asks it to. So the calling thread asks, whenever the
//! library reports to its budget.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use whodunit::Budget;
use whodunit::unstable::Reported;

use crate::errors::OrRaise;

/// Each look takes the GIL, which another thread may hold for some milliseconds.
pub const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// What one call may cost: bytes of working memory, and seconds.
#[derive(Clone, Copy, FromPyObject)]
pub struct Limits(Option<usize>, Option<f64>);

/// Looks out for signals during one call.
pub struct Lookout {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    /// What a signal's handler raised.
    interruption: OnceLock<PyErr>,
}

impl Lookout {
    /// Any thread may call this. `Break` means that the work should stop.
    pub fn look(&self) -> ControlFlow<()> {
        if self.interruption.get().is_none() && thread::current().id() == self.caller && self.is_due() {
            // An interpreter that is shutting down has no more signals to handle.
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                self.interruption.get_or_init(|| error);
            }
        }
        if self.interruption.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn is_due(&self) -> bool {
        let mut last_look = self.last_look.lock().expect("only the caller takes it");
        let is_due = last_look.elapsed() >= BETWEEN_LOOKS;
        if is_due {
            *last_look = Instant::now();
        }
        is_due
    }
}

impl Limits {
    /// Does `work` while other Python threads run.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Budget) -> Reported<T> + Send,
    ) -> PyResult<T> {
        self.run_watched(py, |budget, _| work(budget))
    }

    /// The same if it `is_long`. Letting go of the GIL would cost more than short work does.
    pub fn run_if<T: Send>(
        self,
        py: Python<'_>,
        is_long: bool,
        work: impl FnOnce(&Budget) -> Reported<T> + Send,
    ) -> PyResult<T> {
        if is_long { self.run(py, work) } else { work(&Budget::default()).or_raise(py) }
    }

    /// The same for work that may leave the calling thread idle, and so has to call the lookout itself.
    pub fn run_watched<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Budget, &Lookout) -> Reported<T> + Send,
    ) -> PyResult<T> {
        let caller = thread::current().id();
        let lookout =
            Arc::new(Lookout { caller, last_look: Instant::now().into(), interruption: OnceLock::new() });
        let watcher = lookout.clone();
        let budget = self.budget().watch(move |_| watcher.look());
        let result = py.detach(|| work(&budget, &lookout));
        match lookout.interruption.get() {
            Some(interruption) => Err(interruption.clone_ref(py)),
            None => result.or_raise(py),
        }
    }

    fn budget(self) -> Budget {
        let Self(memory, seconds) = self;
        let mut budget = Budget::default();
        if let Some(bytes) = memory {
            budget = budget.memory(bytes);
        }
        if let Some(most) = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            let start = Instant::now();
            budget = budget.time(most, move || start.elapsed());
        }
        budget
    }
}
