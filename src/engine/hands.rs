//! A set of the plan's hands, by their places in it.

use crate::holder::MAX_HOLDERS;

/// The length of a table with a place for each bit of a set, so that no index needs a check.
pub(super) const HAND_BITS: usize = u16::BITS as usize;
const _: () = assert!(MAX_HOLDERS < HAND_BITS);

/// As an iterator, it gives the lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hands(pub u16);

impl Hands {
    pub fn first_n(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn with(self, hand: usize) -> Self {
        Self(self.0 | (1 << hand))
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for Hands {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let Self(bits) = self;
        if *bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(lowest)
    }
}
