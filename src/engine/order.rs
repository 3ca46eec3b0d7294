//! Chooses the order of the cards, which decides the size of the graph and never the answer.
//!
//! A wider beam finds a better order but takes longer. So the search starts with a beam of one, and widens
//! it only while the graph still looks large enough to repay the work.

use super::beam::{Model, Order};
use super::hand::OpenHand;
use super::pace::Pace;
use crate::{Budget, CardSet, Refusal};

/// The estimated states that pay for one more order in the beam.
const STATES_PER_BEAM_SLOT: f32 = 1000.0;
/// The limit on the beam's width times the number of facts. Thousands of facts would make the search
/// itself the slow part.
const MOST_WIDTH_TIMES_FACTS: usize = 200_000;
/// Another search is worth making only with a beam this many times as wide as the last.
const LEAST_WIDENING: usize = 2;
/// A beam is at most this many times as wide as the last, whose estimate may be far too high.
const MOST_WIDENING: usize = 8;

/// An order of `cards`, which may leave out `tail`.
pub(super) fn choose(
    cards: CardSet,
    tail: CardSet,
    hands: &[OpenHand],
    budget: &Budget,
) -> Result<Order, Refusal> {
    let mut pace = Pace::new(budget, 0.0);
    let model = Model::new(cards, hands, &mut pace)?;
    let widest = budget.tuning.widest_beam.min(MOST_WIDTH_TIMES_FACTS / model.fact_count().max(1));
    // A few unmentioned cards do more good in the middle, where states are many and they keep no fact
    // half-read. So the wider searches try both with and without a tail.
    let sets_to_walk: &[CardSet] = if tail.is_empty() { &[cards] } else { &[cards - tail, cards] };

    let mut width = 1;
    let mut best = model.search(cards - tail, width, &mut pace)?;
    loop {
        let worthwhile = (best.estimate / STATES_PER_BEAM_SLOT) as usize;
        let next_width = worthwhile.min(widest).min(width * MOST_WIDENING);
        if next_width < width * LEAST_WIDENING {
            return Ok(best);
        }
        width = next_width;
        for &walked in sets_to_walk {
            let order = model.search(walked, width, &mut pace)?;
            if order.estimate < best.estimate {
                best = order;
            }
        }
    }
}
