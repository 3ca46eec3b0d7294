//! Whole deals for others to use: drawn evenly, or as often as the way that people played makes them likely.

use super::belief::draw_deals;
use super::inference::Inference;
use super::tuning::DEALS_PER_REPORT;
use crate::random::Random;
use crate::{Deal, Refusal, View};

impl View<'_> {
    /// `count` deals that fit, each drawn on its own; `None` if there is none. With `as_likely`, a card is in a
    /// place as often as [`likely`](Self::likely) says. Otherwise every deal is as likely as any other.
    pub(crate) fn draw(
        &self,
        count: usize,
        as_likely: bool,
        random: &mut Random,
    ) -> Result<Option<Vec<Deal>>, Refusal> {
        let Some(census) = self.position().census(&self.budget)? else { return Ok(None) };
        let mut deals = draw_deals(&census, count, random, &self.budget)?;
        if as_likely
            && let Some(inference) =
                Inference::of(&self.game.seen_from(self.viewpoint), &census, None, &self.budget)?
        {
            self.lean(&mut deals, &inference, random)?;
        }
        Ok(Some(deals))
    }

    /// Swaps all but the exact odds' share of some even `deals` for ones that are picked by weight.
    fn lean(&self, deals: &mut [Deal], inference: &Inference, random: &mut Random) -> Result<(), Refusal> {
        let weighed = &inference.belief.deals;
        let mut total = 0.0;
        let mut totals_so_far = Vec::with_capacity(weighed.len());
        for one in weighed {
            total += one.weight;
            totals_so_far.push(total);
        }
        let count = deals.len();
        for (place, deal) in deals.iter_mut().enumerate() {
            if place % DEALS_PER_REPORT == 0 {
                self.budget.report_step(place, count)?;
            }
            if random.share() >= inference.share_of_exact_odds() {
                let point = random.share() * total;
                let picked = totals_so_far.partition_point(|&so_far| so_far < point);
                deal.clone_from(&weighed[picked].deal);
            }
        }
        Ok(())
    }
}
