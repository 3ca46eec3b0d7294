//! What a player should believe about the deal, as weighted samples.

use super::tuning::belief::MOST_DRAWS_PER_DEAL;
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
        let hands = (0..MAX_PLAYERS).map(|seat| self.deal.hand(Player::at(seat)));
        (self.envelope().sort_key(), CardSet::fingerprint(0, hands))
    }
}

/// `most`, or fewer where few deals fit.
pub(super) fn draws_for(census: &Census, most: usize) -> usize {
    census.deals().saturating_mul(MOST_DRAWS_PER_DEAL).min(most as u128) as usize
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
    /// Up to `most` deals, each drawn as often as any other.
    pub fn even(census: &Census, most: usize, budget: &Budget) -> Result<Self, Refusal> {
        let deals = draw_deals(census, draws_for(census, most), &mut Random::new(seed::BELIEF), budget)?;
        Ok(Self::of(deals.into_iter().map(|deal| Weighed { deal, weight: 1.0 }).collect()))
    }

    /// The weights of `drawn` need not add up to 1.
    pub fn of(mut drawn: Vec<Weighed>) -> Self {
        let samples = drawn.len();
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
        Self { deals, samples }
    }

    /// With `other` given this `share` of the weight.
    pub fn blended(&self, other: &Self, share: f64) -> Self {
        let scaled = |belief: &Self, share: f64| -> Vec<Weighed> {
            belief
                .deals
                .iter()
                .map(|one| Weighed { deal: one.deal.clone(), weight: one.weight * share })
                .collect()
        };
        Self::of([scaled(self, 1.0 - share), scaled(other, share)].concat())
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
}

pub(super) fn total_weight(deals: &[Weighed]) -> f64 {
    deals.iter().map(|weighed| weighed.weight).sum()
}
