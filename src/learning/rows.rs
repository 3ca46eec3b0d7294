//! Writing into the rows of an observation, which have a number for each card.

use crate::CardSet;

/// Cards are written so many at a time. A loop over just the cards of a set has branches that no processor predicts.
const AT_ONCE: usize = 4;

/// The bits of each number below 16, from the lowest.
const BITS: [[f32; AT_ONCE]; 1 << AT_ONCE] = {
    let mut bits = [[0.0; AT_ONCE]; 1 << AT_ONCE];
    let mut place = 0;
    while place < bits.len() * AT_ONCE {
        let (number, bit) = (place / AT_ONCE, place % AT_ONCE);
        bits[number][bit] = ((number >> bit) & 1) as f32;
        place += 1;
    }
    bits
};

/// Writes 1 for each of `cards`.
pub fn mark(row: &mut [f32], cards: CardSet) {
    raise(row, cards, 1.0);
}

/// Raises the number of each of `cards` to at least `value`. No number may be below 0.
pub fn raise(row: &mut [f32], cards: CardSet, value: f32) {
    let mut later = cards.bits();
    let mut raise_next = |numbers: &mut [f32]| {
        for (number, bit) in numbers.iter_mut().zip(BITS[later as usize % BITS.len()]) {
            *number = if *number < bit * value { bit * value } else { *number };
        }
        later >>= AT_ONCE;
    };
    let (whole, rest) = row.as_chunks_mut::<AT_ONCE>();
    for numbers in whole {
        raise_next(numbers);
    }
    raise_next(rest);
}

/// A number stops at 1.
pub fn add(number: &mut f32, more: f32) {
    *number = (*number + more).min(1.0);
}
