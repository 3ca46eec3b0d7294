//! Seeded randomness that is the same on every platform.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Card, CardSet};

/// A seeded generator. A choice among nothing still draws a number, like any other choice.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`. The bound must fit 32 bits.
    ///
    /// # Panics
    ///
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        // A fixed width gives the same numbers whatever the width of `usize`.
        self.0.random_range(0..bound as u32) as usize
    }

    /// A number in `0..bound`, for bounds as large as a number of deals.
    ///
    /// # Panics
    ///
    /// If `bound` is 0.
    pub fn rank(&mut self, bound: u128) -> u128 {
        self.0.random_range(0..bound)
    }

    /// One of `items`, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let index = self.below(items.len().max(1));
        items.get(index).copied()
    }

    /// A number from 0 up to 1.
    pub fn share(&mut self) -> f64 {
        self.0.random()
    }

    /// Whether something with this `chance` happens.
    #[cfg(feature = "fit")]
    pub fn happens(&mut self, chance: f64) -> bool {
        self.share() < chance
    }

    /// One of `items`, each as likely as its weight. The weights add up to `total`.
    ///
    /// # Panics
    ///
    /// If no item has any weight.
    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, f64)>, total: f64) -> T {
        let mut left = self.share() * total;
        let mut last = None;
        for (item, weight) in items.filter(|&(_, weight)| weight > 0.0) {
            last = Some(item);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        // Rounding can leave a little over, which goes to the last.
        last.expect("some item has weight")
    }

    /// A seed for something else.
    pub fn seed(&mut self) -> u64 {
        self.rank(1 << u64::BITS) as u64
    }

    /// A generator of its own, for a part of the work that must not disturb the rest.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    /// One card of `among`, if it has any.
    pub fn card(&mut self, among: CardSet) -> Option<Card> {
        let index = self.below(among.len().max(1) as usize);
        among.iter().nth(index)
    }

    /// Takes `count` cards out of `stock`, or all if it has fewer.
    pub fn draw(&mut self, stock: &mut CardSet, count: u32) -> CardSet {
        let before = *stock;
        for _ in 0..count {
            if let Some(card) = self.card(*stock) {
                *stock -= card;
            }
        }
        before - *stock
    }
}
