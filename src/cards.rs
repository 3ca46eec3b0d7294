//! Cards and sets of cards.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The most cards that a deck can have.
pub(crate) const MAX_CARDS: usize = 64;

/// One card, known by its place in its [`Deck`](crate::Deck).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// # Panics
    ///
    /// In a debug build, if no deck has a card at `index`.
    pub(crate) fn at(index: usize) -> Self {
        debug_assert!(index < MAX_CARDS);
        Self(index as u8)
    }

    /// The card's place in deck order, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of cards. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);

    /// The first `count` cards of a deck.
    pub(crate) fn first_n(count: usize) -> Self {
        // A shift by the whole width would overflow.
        if count >= MAX_CARDS { Self(u64::MAX) } else { Self((1 << count) - 1) }
    }

    /// How many cards the set has.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set has no cards.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `card` is in the set.
    pub fn contains(self, card: Card) -> bool {
        (self.0 >> card.index()) & 1 == 1
    }

    /// Whether every card of this set is in `other`.
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The cards, in deck order.
    pub fn iter(self) -> Cards {
        Cards(self.0)
    }

    /// The card that comes first in the deck.
    pub fn first(self) -> Option<Card> {
        self.iter().next()
    }

    /// The subsets of `size` cards, in deck order; only the first `most` if there are more.
    pub(crate) fn subsets(self, size: u32, most: usize) -> Vec<Self> {
        if size == 0 {
            return vec![Self::EMPTY];
        }
        let mut subsets = Vec::new();
        let mut later = self;
        for first in self {
            if later.len() < size || subsets.len() >= most {
                break;
            }
            later -= first;
            for others in later.subsets(size - 1, most - subsets.len()) {
                subsets.push(others | first);
            }
        }
        subsets
    }

    /// Whether there are two cards or more. This is quicker than counting them.
    pub(crate) fn has_several(self) -> bool {
        without_lowest_bit(self.0) != 0
    }

    /// A bit for each card, to hash.
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// A number that is the same for the same `sets`, and otherwise only by a 64-bit accident.
    pub(crate) fn fingerprint(salt: u64, sets: impl Iterator<Item = Self>) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |so_far: u64, bits: u64| (so_far ^ bits).wrapping_mul(GOLDEN_RATIO).rotate_left(29);
        sets.fold(mix(GOLDEN_RATIO, salt), |so_far, set| mix(so_far, set.0))
    }

    /// Whether the two sets share a card.
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// A cheap total order, for sorting equal sets together.
    pub(crate) fn sort_key(self) -> impl Ord + Copy {
        self.0
    }

    /// Orders sets of one size as their lists of cards would be ordered.
    pub(crate) fn deck_order(self) -> impl Ord + Copy {
        // The earliest card becomes the highest bit, and having it must sort first.
        !self.0.reverse_bits()
    }
}

fn without_lowest_bit(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// The cards of a [`CardSet`], in deck order.
#[derive(Clone, Debug)]
pub struct Cards(u64);

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        if self.0 == 0 {
            return None;
        }
        let card = Card(self.0.trailing_zeros() as u8);
        self.0 = without_lowest_bit(self.0);
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        Self(1 << card.index())
    }
}

impl<T: Into<CardSet>> FromIterator<T> for CardSet {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | item)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Card::index)).finish()
    }
}

/// Implements an operator and its assigning form, with a set or a card on the right, from what it does
/// to the bits.
macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<CardSet>> $op<T> for CardSet {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let $a = self.bits();
                let $b = other.into().bits();
                Self($bits)
            }
        }

        impl<T: Into<CardSet>> $assign<T> for CardSet {
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
