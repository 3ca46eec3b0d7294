//! Seeded randomness that is the same on every platform.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Card, CardSet};

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`, which must not be empty.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    /// A number in `0..bound`, which must not be empty.
    pub fn rank(&mut self, bound: u128) -> u128 {
        self.0.random_range(0..bound)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().max(1))).copied()
    }

    /// A generator of its own, for a part of the work that must not disturb the rest.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    pub fn card(&mut self, among: CardSet) -> Option<Card> {
        among.iter().nth(self.below(among.len().max(1) as usize))
    }

    /// Takes `count` cards out of `stock`, or all if it has fewer.
    pub fn draw(&mut self, stock: &mut CardSet, count: u32) -> CardSet {
        let before = *stock;
        for _ in 0..count {
            *stock -= self.card(*stock).map_or(CardSet::EMPTY, CardSet::from);
        }
        before - *stock
    }
}
