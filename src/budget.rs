//! How much a question may cost, and why one goes unanswered.

use std::fmt;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::time::Duration;

use crate::engine::Tuning;

type Watcher = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;
type Stopwatch = dyn Fn() -> Duration + Send + Sync;

const DEFAULT_MEMORY: usize = 1 << 30;

/// The working memory and the time that an answer may take, and a way to follow or stop long work.
///
/// ```
/// use std::ops::ControlFlow;
/// use whodunit::{Budget, Log, Refusal, Viewpoint};
///
/// let log = Log::parse("game: clue\nplayers: Ann, Bob, Cy\nBob has some of Plum, Rope")?;
/// let impatient = Budget::default().memory(64 << 20).watch(|_done| ControlFlow::Break(()));
/// let answer = log.game().view(Viewpoint::Public)?.budget(impatient).odds();
/// assert_eq!(answer.err(), Some(Refusal::Cancelled));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Budget {
    memory: usize,
    watcher: Option<Arc<Watcher>>,
    time: Option<TimeLimit>,
    /// The shares of the whole answer that are done when this budget's work starts, and when it ends.
    stage: Range<f64>,
    pub(crate) tuning: Tuning,
}

#[derive(Clone)]
struct TimeLimit {
    most: Duration,
    elapsed: Arc<Stopwatch>,
}

impl Default for Budget {
    /// 1 GiB, any time, and no watcher.
    fn default() -> Self {
        Self { memory: DEFAULT_MEMORY, watcher: None, time: None, stage: 0.0..1.0, tuning: Tuning::default() }
    }
}

impl Budget {
    /// Sets the working memory, in bytes.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Calls `watcher` every few milliseconds of work, from any thread, with a rough share done (0 to 1).
    /// That starts again where an answer takes several counts. `Break` cancels the work.
    #[must_use]
    pub fn watch(self, watcher: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// Stops work once `elapsed` gives more than `most`. The library has no clock of its own.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let start = Instant::now();
    /// let budget = whodunit::Budget::default().time(Duration::from_secs(10), move || start.elapsed());
    /// ```
    #[must_use]
    pub fn time(self, most: Duration, elapsed: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { time: Some(TimeLimit { most, elapsed: Arc::new(elapsed) }), ..self }
    }

    /// The same budget, with no more memory than `bytes`.
    pub(crate) fn at_most(&self, bytes: usize) -> Self {
        self.clone().memory(self.memory.min(bytes))
    }

    /// The same budget, for the part of its work between two shares.
    pub(crate) fn during(&self, stage: Range<f64>) -> Self {
        Self { stage: self.share_at(stage.start)..self.share_at(stage.end), ..self.clone() }
    }

    /// The same, for `step` of so many equal `steps`.
    pub(crate) fn during_step(&self, step: usize, steps: usize) -> Self {
        self.during(step as f64 / steps as f64..(step + 1) as f64 / steps as f64)
    }

    fn share_at(&self, done: f64) -> f64 {
        self.stage.start + done * (self.stage.end - self.stage.start)
    }

    pub(crate) fn afford(&self, bytes: usize) -> Result<(), Refusal> {
        if bytes > self.memory { Err(Refusal::Memory(self.memory)) } else { Ok(()) }
    }

    /// Tells the watcher how far the work has come, and finds out whether it may go on.
    pub(crate) fn report(&self, done: f64) -> Result<(), Refusal> {
        if let Some(time) = &self.time
            && (time.elapsed)() > time.most
        {
            return Err(Refusal::Time(time.most));
        }
        match &self.watcher {
            Some(watcher) if watcher(self.share_at(done)).is_break() => Err(Refusal::Cancelled),
            _ => Ok(()),
        }
    }

    /// Reports that a loop has come to `step` of `steps`.
    pub(crate) fn report_step(&self, step: usize, steps: usize) -> Result<(), Refusal> {
        self.report(step as f64 / steps.max(1) as f64)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// Why the engine gave no answer. It never gives an inexact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The work needs more than this many bytes.
    Memory(usize),
    /// 2^128 deals or more fit.
    TooManyDeals,
    /// The budget's watcher asked to stop.
    Cancelled,
    /// The work takes longer than this.
    Time(Duration),
}

impl std::error::Error for Refusal {}

/// `None` for work that is too large, where the caller has a lesser way to go on. Work that was told to
/// stop has none, so that refusal is passed up.
pub(crate) fn unless_too_large<T>(result: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Refusal::Memory(_) | Refusal::TooManyDeals) => Ok(None),
        Err(stop @ (Refusal::Cancelled | Refusal::Time(_))) => Err(stop),
    }
}
