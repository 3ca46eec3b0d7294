//! One layer of a backward pass: a cell's endings are those of all the cells that it leads to.

use super::cores::{Part, in_parts};
use super::graph::Graph;
use super::pace::Pace;
use super::ways::Ways;
use crate::{Budget, Refusal};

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
        self.graph.visit_crossings(self.depth, |crossing| {
            for (row, &target) in crossing.rows.iter().enumerate() {
                let Some(places) = crossing.to.row(target) else { continue };
                let Some(endings) = part.row(crossing.from.cells_of(row)) else { continue };
                let next_row = &next[places];
                for (ending, &column) in endings.iter_mut().zip(crossing.columns) {
                    if let Some(&ways) = next_row.get(column as usize) {
                        *ending = ending.plus(weigh(crossing.hand, ways));
                    }
                }
            }
            pace.work(crossing.work())
        })
    }
}
