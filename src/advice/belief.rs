//! What a player should believe about the deal, as weighted samples.

use super::tuning::belief::{MOST_DRAWS_PER_DEAL, WEIGHT_RANGE};
use super::tuning::{DEALS_PER_REPORT, seed};
use crate::engine::Census;
use crate::holder::MAX_PLAYERS;
use crate::random::Random;
use crate::{Budget, CardSet, Deal, Holder, Player, Refusal};

#[derive(Clone, Debug)]
pub(super) struct Belief {
    /// Different deals, with those of one envelope together. The weights add up to 1.
    pub deals: Vec<Weighed>,
    /// How many draws those stand for.
    pub samples: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Weighed {
    pub deal: Deal,
    pub weight: f64,
}

/// An envelope, and the chance that it is the one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guess {
    pub cards: CardSet,
    pub chance: f64,
}

impl Weighed {
    pub fn envelope(&self) -> CardSet {
        self.deal.hand(Holder::Envelope)
    }

    /// Equal deals get equal keys, and one envelope's deals sort together, in no order that favours a card.
    fn sort_key(&self) -> impl Ord + use<> {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let mut mix = 0_u64;
        for seat in 0..MAX_PLAYERS {
            let hand = self.deal.hand(Player::at(seat));
            if !hand.is_empty() {
                mix = (mix.rotate_left(17) ^ hand.bits()).wrapping_mul(GOLDEN_RATIO);
            }
        }
        (self.envelope().sort_key(), mix)
    }
}

/// `count` deals, each drawn uniformly from those that fit.
pub(super) fn draw_deals(
    census: &Census,
    count: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<Deal>, Refusal> {
    let mut deals = Vec::with_capacity(count);
    for drawn in 0..count {
        if drawn % DEALS_PER_REPORT == 0 {
            budget.report_step(drawn, count)?;
        }
        deals.push(census.sample(random));
    }
    Ok(deals)
}

impl Belief {
    /// Draws up to `most` deals, and gives each the weight that `weigh` says.
    pub fn sampled(
        census: &Census,
        most: usize,
        weigh: impl Fn(&Deal, &mut Random) -> f64,
        budget: &Budget,
    ) -> Result<Self, Refusal> {
        let samples = census.deals().saturating_mul(MOST_DRAWS_PER_DEAL).min(most as u128) as usize;
        let mut random = Random::new(seed::BELIEF);
        let mut drawn = Vec::with_capacity(samples);
        for deal in draw_deals(census, samples, &mut random, budget)? {
            if drawn.len() % DEALS_PER_REPORT == 0 {
                budget.report_step(drawn.len(), samples)?;
            }
            let weight = weigh(&deal, &mut random).clamp(WEIGHT_RANGE.recip(), WEIGHT_RANGE);
            drawn.push(Weighed { deal, weight });
        }
        drawn.sort_by_cached_key(Weighed::sort_key);

        // A deal that was drawn several times is kept once, with all its weight.
        let mut deals: Vec<Weighed> = Vec::with_capacity(samples);
        for next in drawn {
            match deals.last_mut() {
                Some(last) if last.deal == next.deal => last.weight += next.weight,
                _ => deals.push(next),
            }
        }
        let total = total_weight(&deals);
        for weighed in &mut deals {
            weighed.weight /= total;
        }
        Ok(Self { deals, samples })
    }

    /// At most `count` of the deals, picked at even steps along the weights.
    pub fn thinned(&self, count: usize) -> Self {
        let mut deals = Vec::new();
        // Starting half a step in rounds each weight to the nearest number of picks.
        let mut reached = 0.5;
        for Weighed { deal, weight } in &self.deals {
            reached += weight * count as f64;
            let picks = reached.floor();
            reached -= picks;
            if picks > 0.0 {
                deals.push(Weighed { deal: deal.clone(), weight: picks / count as f64 });
            }
        }
        Self { deals, samples: count }
    }

    pub fn by_envelope(&self) -> impl Iterator<Item = &[Weighed]> {
        self.deals.chunk_by(|a, b| a.envelope() == b.envelope())
    }

    pub fn likeliest_envelope(&self) -> Guess {
        let guess = |deals: &[Weighed]| Guess { cards: deals[0].envelope(), chance: total_weight(deals) };
        self.by_envelope().map(guess).max_by(|a, b| a.chance.total_cmp(&b.chance)).unwrap_or_default()
    }
}

fn total_weight(deals: &[Weighed]) -> f64 {
    deals.iter().map(|weighed| weighed.weight).sum()
}
