//! What a player should believe about the deal, as weighted samples.

use super::Adviser;
use super::habits::Habits;
use crate::random::Random;
use crate::{CardSet, Deal, Holder};

const EVEN_SAMPLES: usize = 2500;
/// Uneven weights waste samples, so there are more.
const WEIGHED_SAMPLES: usize = 6000;

#[derive(Clone, Debug)]
pub(super) struct Belief {
    /// Different deals, with those of one envelope together. The weights add up to 1.
    pub deals: Vec<(Deal, f64)>,
    /// How many draws those stand for.
    pub samples: usize,
}

impl Belief {
    /// Every fitting deal is as likely as any other.
    pub fn even(adviser: &Adviser) -> Self {
        Self::sampled(adviser, EVEN_SAMPLES, |_, _| 1.0)
    }

    /// A deal is as likely as it makes the questions and the cards that were seen.
    pub fn from_habits(adviser: &Adviser) -> Self {
        let habits = Habits::new(adviser);
        Self::sampled(adviser, WEIGHED_SAMPLES, |deal, random| habits.likelihood(deal, random))
    }

    fn sampled(adviser: &Adviser, most: usize, weigh: impl Fn(&Deal, &mut Random) -> f64) -> Self {
        let (random, count) =
            (&mut Random::new(0), adviser.census.deals().saturating_mul(100).min(most as u128));
        let mut deals: Vec<(Deal, f64)> =
            (0..count).map(|_| adviser.census.sample(random)).map(|deal| (deal, 0.0)).collect();
        deals.iter_mut().for_each(|(deal, weight)| *weight = weigh(deal, random).clamp(1e-290, 1e290));
        let players = adviser.game.players();
        deals.sort_by_cached_key(|(deal, _)| {
            let mix = players.clone().fold(0_u64, |mix, player| {
                (mix.rotate_left(17) ^ deal.hand(player).bits()).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            });
            (deal.hand(Holder::Envelope).sort_key(), mix)
        });
        deals.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0.0 };
            same
        });
        let total: f64 = deals.iter().map(|deal| deal.1).sum();
        deals.iter_mut().for_each(|deal| deal.1 /= total);
        Self { deals, samples: count as usize }
    }

    /// At most `count` of the deals, picked at even steps along the weights.
    pub fn thinned(&self, count: usize) -> Self {
        let mut reached = 0.5;
        let picked = self.deals.iter().filter_map(|(deal, weight)| {
            reached += weight * count as f64;
            let picks = reached.floor();
            reached -= picks;
            (picks > 0.0).then(|| (deal.clone(), picks / count as f64))
        });
        Self { deals: picked.collect(), samples: count }
    }

    pub fn by_envelope(&self) -> impl Iterator<Item = &[(Deal, f64)]> {
        self.deals.chunk_by(|a, b| a.0.hand(Holder::Envelope) == b.0.hand(Holder::Envelope))
    }

    pub fn likeliest_envelope(&self) -> (CardSet, f64) {
        let envelopes = self
            .by_envelope()
            .map(|deals| (deals[0].0.hand(Holder::Envelope), deals.iter().map(|deal| deal.1).sum::<f64>()));
        envelopes.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }
}
