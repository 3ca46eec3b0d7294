//! Shares the work on a large layer between two threads. Each has cells of its own to write, so the result is
//! the same on any machine.

use std::sync::{Mutex, OnceLock};
use std::thread;

use super::graph::Graph;
use super::ways::Ways;
use crate::{Budget, Refusal};

/// Some whole rows of a layer.
pub(super) struct Part<'a, T> {
    /// The place of its first cell in the layer.
    first: usize,
    cells: &'a mut [T],
}

impl<T> Part<'_, T> {
    /// The row at these places of the layer, if this part has it.
    #[inline(always)]
    pub fn row(&mut self, places: std::ops::Range<usize>) -> Option<&mut [T]> {
        // A row of an earlier part wraps round to far beyond the end.
        self.cells.get_mut(places.start.wrapping_sub(self.first)..)?.get_mut(..places.end - places.start)
    }
}

/// Makes `cells` the layer at `depth`, with no way in any, and does `work` on it in one part or in two at once.
pub(super) fn in_parts<T: Ways, R: Send>(
    graph: &Graph,
    depth: usize,
    cells: &mut Vec<T>,
    budget: &Budget,
    work: impl Fn(Part<T>) -> Result<R, Refusal> + Sync,
) -> Result<(R, Option<R>), Refusal> {
    cells.resize(graph.cells(depth), T::default());
    let work = |part: Part<T>| {
        part.cells.fill(T::default());
        work(part)
    };
    if !cfg!(feature = "threads") || cells.len() < budget.tuning.thread_from || !has_second_core() {
        return Ok((work(Part { first: 0, cells })?, None));
    }
    let middle = graph.middle(depth);
    let (early, late) = cells.split_at_mut(middle);
    // Whichever thread comes first takes the late part, so all is done even if the system has no thread to give.
    let late = Mutex::new(Some(Part { first: middle, cells: late }));
    let work_on_late = || {
        let part = late.lock().ok()?.take()?;
        Some(work(part))
    };
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, work_on_late);
        let early_result = work(Part { first: 0, cells: early })?;
        let late_result = work_on_late()
            .or_else(|| helper.ok()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        Ok((early_result, late_result.transpose()?))
    })
}

fn has_second_core() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    *ANSWER.get_or_init(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1))
}
