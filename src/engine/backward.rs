//! One layer of a backward pass: a cell's endings are those of all the cells that it leads to.
//!
//! It goes a row at a time. A hand of the rows adds a whole row of the next layer, and a hand of the columns
//! picks from one.

use super::cores::{Part, in_parts};
use super::graph::{Crossing, Graph};
use super::pace::Pace;
use super::ways::Ways;
use crate::{Budget, Refusal};

/// How many cells of a pass take as long as one unit of a pace's work.
pub(super) const CELLS_PER_UNIT: usize = 32;

/// The step back over the card at `depth`.
pub(super) struct StepBack<'a> {
    pub graph: &'a Graph,
    pub depth: usize,
    pub budget: &'a Budget,
    /// The share of the work that is done.
    pub done: f64,
}

impl StepBack<'_> {
    /// Sets `endings` from those of the `next` layer. `weigh` says what endings are worth by way of each hand.
    pub fn sum<T: Ways>(
        &self,
        next: &[T],
        weigh: impl Fn(usize, T) -> T + Sync,
        endings: &mut Vec<T>,
    ) -> Result<(), Refusal> {
        // Every cell is written, so old values need no clearing.
        endings.resize(self.graph.cells(self.depth), T::default());
        in_parts(self.graph, self.depth, endings, self.budget, |part| self.sum_part(next, &weigh, part))?;
        Ok(())
    }

    fn sum_part<T: Ways>(
        &self,
        next: &[T],
        weigh: &impl Fn(usize, T) -> T,
        mut part: Part<T>,
    ) -> Result<(), Refusal> {
        let mut pace = Pace::new(self.budget, self.done);
        let mut sums = Vec::new();
        for crossing in self.graph.crossings(self.depth) {
            for row in 0..crossing.from.height {
                let Some(endings) = part.row(crossing.from.cells_of(row)) else { continue };
                pace.work(1 + endings.len() / CELLS_PER_UNIT)?;
                sum_rows(&crossing, row, next, weigh, &mut sums);
                for (ending, &column) in endings.iter_mut().zip(crossing.columns.skips) {
                    *ending = sums.get(column as usize).copied().unwrap_or_default();
                }
                add_columns(&crossing, row, next, weigh, endings);
            }
        }
        Ok(())
    }
}

/// Adds up the rows that `row` leads to when one of its hands takes the card. If none can, `sums` is empty.
#[inline(always)]
fn sum_rows<T: Ways>(
    crossing: &Crossing,
    row: usize,
    next: &[T],
    weigh: &impl Fn(usize, T) -> T,
    sums: &mut Vec<T>,
) {
    sums.clear();
    for (hand, targets) in crossing.rows.takes() {
        let Some(places) = crossing.by_rows.row(targets[row]) else { continue };
        if sums.is_empty() {
            sums.extend(next[places].iter().map(|&ways| weigh(hand, ways)));
            continue;
        }
        for (sum, &ways) in sums.iter_mut().zip(&next[places]) {
            *sum = sum.plus(weigh(hand, ways));
        }
    }
}

/// Adds the endings of `row` in which a hand of the columns takes the card.
#[inline(always)]
fn add_columns<T: Ways>(
    crossing: &Crossing,
    row: usize,
    next: &[T],
    weigh: &impl Fn(usize, T) -> T,
    endings: &mut [T],
) {
    let Some(places) = crossing.by_columns.row(crossing.rows.skips[row]) else { return };
    let next_row = &next[places];
    for (hand, targets) in crossing.columns.takes() {
        for (ending, &column) in endings.iter_mut().zip(targets) {
            if let Some(&ways) = next_row.get(column as usize) {
                *ending = ending.plus(weigh(hand, ways));
            }
        }
    }
}
