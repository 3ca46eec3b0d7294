//! Lets a tight loop obey its budget without calling the watcher at every turn.

use crate::{Budget, Refusal};

/// The work between two reports. A unit is one look at a state or a fact, which takes from a few
/// nanoseconds to a few hundred, so this is a few milliseconds at most.
const WORK_BETWEEN_REPORTS: usize = 8192;

/// Adds up work, and reports to a budget whenever enough is done.
pub(crate) struct Pace<'a> {
    budget: &'a Budget,
    /// The share done that each report gives.
    done: f64,
    work_until_report: usize,
}

impl<'a> Pace<'a> {
    /// This makes no report itself. Whoever repeats a short loop many times must report in between.
    pub fn new(budget: &'a Budget, done: f64) -> Self {
        Self { budget, done, work_until_report: WORK_BETWEEN_REPORTS }
    }

    /// Counts `units` of work. An error is the budget's refusal to go on.
    #[inline(always)]
    pub fn work(&mut self, units: usize) -> Result<(), Refusal> {
        let (left, is_due) = self.work_until_report.overflowing_sub(units);
        self.work_until_report = left;
        if is_due {
            self.work_until_report = WORK_BETWEEN_REPORTS;
            report(self.budget, self.done)?;
        }
        Ok(())
    }
}

/// Kept out of line, so that it takes no registers from the loops that call it.
#[cold]
#[inline(never)]
fn report(budget: &Budget, done: f64) -> Result<(), Refusal> {
    budget.report(done)
}
