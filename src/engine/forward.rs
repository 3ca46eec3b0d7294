//! The forward pass, which finds each cell's arrivals: the ways to reach it. The deals that use an edge are the
//! arrivals at its start times the endings at its end.
//!
//! Invariant: in a cell that is on the path of some deal, both numbers and their product are at most the number of
//! deals. In any other, one of them is 0. So numbers that can hold the total give exact counts, whatever else wraps.

use super::cores::{Part, in_parts};
use super::endings::{Counted, Endings, SHARE_OF_WORK};
use super::graph::Graph;
use super::hands::HAND_BITS;
use super::pace::Pace;
use super::tail::{ByHand, Tail};
use super::ways::Count;
use crate::{Budget, Card, Refusal};

/// For each card of `order`, the deals in which each hand has it. `T` must be able to hold the number of deals.
pub(super) fn tally<T: Count>(
    graph: &Graph,
    order: &[Card],
    endings: &Counted,
    budget: &Budget,
) -> Result<Vec<ByHand>, Refusal> {
    let most_cells = graph.most_cells();
    let tail = Tail::new(graph, order);
    let numbers = most_cells.saturating_mul(2).saturating_add(tail.numbers_to_tally());
    budget.afford(endings.bytes.saturating_add(numbers.saturating_mul(size_of::<T>())))?;
    let mut arrivals = Vec::with_capacity(most_cells);
    let mut next_arrivals = Vec::with_capacity(most_cells);
    arrivals.resize(graph.cells(0), T::cut(1));
    let mut counts = Vec::with_capacity(order.len());
    let share_per_cell = (1.0 - SHARE_OF_WORK) / graph.all_cells() as f64;
    let mut done = SHARE_OF_WORK;
    for depth in 0..graph.walked() {
        let step = StepOn { graph, depth, arrivals: &arrivals, budget, done };
        let carry = |part: Part<T>| match &endings.by_depth[depth + 1] {
            Endings::Small(numbers) => step.carry(numbers, part),
            Endings::Medium(numbers) => step.carry(numbers, part),
            Endings::Large(numbers) => step.carry(numbers, part),
        };
        let (early, late) = in_parts(graph, depth + 1, &mut next_arrivals, budget, carry)?;
        let late = late.unwrap_or_default();
        counts.push(std::array::from_fn(|hand| early[hand].plus(late[hand]).into()));
        done += share_per_cell * arrivals.len() as f64;
        std::mem::swap(&mut arrivals, &mut next_arrivals);
    }
    let last_endings = &endings.by_depth[graph.walked()];
    let deals_through =
        |place: usize| T::default().plus_product(arrivals[place], T::cut(last_endings.at(place)));
    counts.extend(tail.tally(deals_through, &mut Pace::new(budget, done))?);
    Ok(counts)
}

/// The step over the card at `depth`.
struct StepOn<'a, T> {
    graph: &'a Graph,
    depth: usize,
    arrivals: &'a [T],
    budget: &'a Budget,
    /// The share of the work that is done.
    done: f64,
}

impl<T: Count> StepOn<'_, T> {
    /// Adds up the arrivals in one part of the next layer, and counts by hand the deals that go through it.
    fn carry<E: Copy + Into<u128>>(
        &self,
        endings: &[E],
        mut part: Part<T>,
    ) -> Result<[T; HAND_BITS], Refusal> {
        let mut pace = Pace::new(self.budget, self.done);
        let mut by_hand = [T::default(); HAND_BITS];
        self.graph.visit_crossings(self.depth, |crossing| {
            let mut deals = by_hand[crossing.hand];
            for (row, &target) in crossing.rows.iter().enumerate() {
                let Some(places) = crossing.to.row(target) else { continue };
                let Some(sums) = part.row(places.clone()) else { continue };
                // With lengths that are plainly equal, one bounds check serves both lists.
                let endings = &endings[places.start..][..sums.len()];
                for (&ways, &column) in
                    self.arrivals[crossing.from.cells_of(row)].iter().zip(crossing.columns)
                {
                    let column = column as usize;
                    if column < sums.len() {
                        sums[column] = sums[column].plus(ways);
                        deals = deals.plus_product(ways, T::cut(endings[column].into()));
                    }
                }
            }
            by_hand[crossing.hand] = deals;
            pace.work(crossing.work())
        })?;
        Ok(by_hand)
    }
}
