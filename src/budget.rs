//! How much a question may cost, and why one goes unanswered.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::engine::Tuning;

type Watcher = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

/// The working memory that the engine may use, and a way to follow or stop long work.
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
    pub(crate) tuning: Tuning,
}

impl Default for Budget {
    /// 1 GiB, and no watcher.
    fn default() -> Self {
        Self { memory: 1 << 30, watcher: None, tuning: Tuning::default() }
    }
}

impl Budget {
    /// Sets the working memory, in bytes.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Calls `watcher` every few milliseconds of work, from any thread, with a rough share done of the
    /// current count (0 to 1). `Break` cancels the work.
    #[must_use]
    pub fn watch(self, watcher: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    pub(crate) fn afford(&self, bytes: usize) -> Result<(), Refusal> {
        if bytes > self.memory { Err(Refusal::Memory(self.memory)) } else { Ok(()) }
    }

    pub(crate) fn report(&self, done: f64) -> Result<(), Refusal> {
        match &self.watcher {
            Some(watcher) if watcher(done).is_break() => Err(Refusal::Cancelled),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// Why the engine gave no answer. It never gives an inexact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The work needs more than this many bytes.
    #[error("this position needs more than the memory limit of {} MB", .0 >> 20)]
    Memory(usize),
    /// 2^128 deals or more fit.
    #[error("the number of deals is past the limit of 2^128")]
    TooManyDeals,
    /// The budget's watcher asked to stop.
    #[error("the work was cancelled")]
    Cancelled,
}
