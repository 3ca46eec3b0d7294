//! Chooses the order of the cards, which decides the size of the graph and never the answer.
//!
//! A wider beam and a closer model find a better order, but take longer. So the search starts with a beam of one
//! and the rough model, and does more only while the graph still looks large enough to repay the work.

use super::beam::{Beam, Model, Order};
use super::close::Close;
use super::hand::OpenHand;
use super::pace::Pace;
use super::rough::Rough;
use crate::{Budget, CardSet, Refusal};

/// The estimated states that pay for one more order in the beam, for each unit of its model's work.
const STATES_PER_SLOT_AND_WORK: f32 = 300.0;
/// The limit on the beam's width times the work of one of its steps. Thousands of facts would make the search
/// itself the slow part.
const MOST_WIDTH_TIMES_WORK: usize = 200_000;
/// Another search is worth making only with a beam this many times as wide as the last.
const LEAST_WIDENING: usize = 2;
/// A beam is at most this many times as wide as the last, whose estimate may be far too high.
const MOST_WIDENING: usize = 8;

/// A way to find an order of some cards, which may leave out some of them as a tail.
pub(super) type Choose = fn(CardSet, CardSet, &[OpenHand], &Budget) -> Result<Order, Refusal>;

/// An order of `cards` without `tail`, from one quick pass.
pub(super) fn hasty(
    cards: CardSet,
    tail: CardSet,
    hands: &[OpenHand],
    budget: &Budget,
) -> Result<Order, Refusal> {
    let mut pace = Pace::new(budget, 0.0);
    let mut rough = Rough::new(hands, &mut pace)?;
    Beam::new(cards, hands).search(&mut rough, cards - tail, 1, &mut pace)
}

/// An order of `cards` that is worth its search, and may leave out `tail`.
pub(super) fn choose(
    cards: CardSet,
    tail: CardSet,
    hands: &[OpenHand],
    budget: &Budget,
) -> Result<Order, Refusal> {
    let mut search =
        Search { beam: Beam::new(cards, hands), cards, tail, budget, pace: Pace::new(budget, 0.0) };
    let mut rough = Rough::new(hands, &mut search.pace)?;
    let first = search.beam.search(&mut rough, cards - tail, 1, &mut search.pace)?;
    if first.estimate >= budget.tuning.close_model_from
        && let Some(mut close) = Close::new(cards, hands)
    {
        let first = search.beam.search(&mut close, cards - tail, 1, &mut search.pace)?;
        return search.widened(first, &mut close);
    }
    search.widened(first, &mut rough)
}

struct Search<'a> {
    beam: Beam,
    cards: CardSet,
    tail: CardSet,
    budget: &'a Budget,
    pace: Pace<'a>,
}

impl Search<'_> {
    /// Improves on the order that a beam of one found.
    fn widened(&mut self, mut best: Order, model: &mut dyn Model) -> Result<Order, Refusal> {
        let widest = self.budget.tuning.widest_beam.min(MOST_WIDTH_TIMES_WORK / model.work().max(1));
        // A few unmentioned cards do more good in the middle, where states are many and they keep no fact
        // half-read. So the wider searches try both with and without a tail.
        let Self { cards, tail, .. } = *self;
        let sets_to_walk: &[CardSet] = if tail.is_empty() { &[cards] } else { &[cards - tail, cards] };
        let states_per_slot = STATES_PER_SLOT_AND_WORK * model.work().max(1) as f32;
        let mut width = 1;
        loop {
            let worthwhile = (best.estimate / states_per_slot) as usize;
            let next_width = worthwhile.min(widest).min(width * MOST_WIDENING);
            if next_width < width * LEAST_WIDENING {
                return Ok(best);
            }
            width = next_width;
            for &walked in sets_to_walk {
                let order = self.beam.search(model, walked, width, &mut self.pace)?;
                if order.estimate < best.estimate {
                    best = order;
                }
            }
        }
    }
}
