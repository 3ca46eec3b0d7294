//! The kinds of number that a pass over the graph adds up.

/// A number of ways. Its default is none.
pub(super) trait Ways: Copy + Default + Send + Sync {
    fn plus(self, other: Self) -> Self;
}

/// Whether there is any way.
impl Ways for bool {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self | other
    }
}

/// Ways with weights.
impl Ways for f64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
}

/// It wraps, so its user has to know that the sums which count will fit.
impl Ways for u64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

/// The largest number stands for any that is too large.
impl Ways for u128 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.saturating_add(other)
    }
}

/// An exact number of ways.
pub(super) trait Count: Ways + Into<u128> {
    /// The low bits of `number`.
    fn cut(number: u128) -> Self;

    /// `self` plus the product of the other two, which may wrap.
    fn plus_product(self, one: Self, other: Self) -> Self;
}

macro_rules! count {
    ($type:ty) => {
        impl Count for $type {
            #[inline(always)]
            fn cut(number: u128) -> Self {
                number as Self
            }

            #[inline(always)]
            fn plus_product(self, one: Self, other: Self) -> Self {
                self.wrapping_add(one.wrapping_mul(other))
            }
        }
    };
}

count!(u64);
count!(u128);
