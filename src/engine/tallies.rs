//! Sets of one hand's tallies, as bits. A tally is the running count of each of its facts.
//!
//! A tally is a number with a digit for each fact. The first few digits pick a bit of a word, and the others pick
//! the word. The hand's size is the highest digit, so taking a card always leads to a later word.

use super::fact::Fact;
use super::hand::OpenHand;
use crate::Card;

/// The most words of one set. A hand with more tallies than that is not described.
const MOST_WORDS: usize = 1024;
/// Where a word leads if its tallies have no room for the card.
const NO_WORD: u16 = u16::MAX;

/// One fact's place in a tally.
#[derive(Clone, Copy)]
struct Digit {
    fact: Fact,
    /// The highest count that is told apart.
    top: usize,
    /// What one more adds, to the number of the bit or of the word.
    stride: usize,
}

impl Digit {
    fn value_in(self, number: usize) -> usize {
        number / self.stride % (self.top + 1)
    }

    /// Whether any count from the top up is as good.
    fn is_open_ended(self) -> bool {
        self.fact.high() == self.fact.cards().len()
    }

    /// The bits of a word for whose value of this digit `holds`.
    fn bits_where(self, holds: impl Fn(usize) -> bool) -> u64 {
        (0..u64::BITS as usize)
            .filter(|&bit| holds(self.value_in(bit)))
            .fold(0, |bits, bit| bits | (1 << bit))
    }
}

/// What taking one card does to a set.
pub(super) struct Taking {
    /// By word: the word that it leads to.
    next_words: Vec<u16>,
    /// The bits with room for the card in every digit that has a limit, and how far those digits move them.
    room: u64,
    shift: usize,
    /// For each open-ended digit: the bits at its top, which stay, and how far the others move.
    open_ended: Vec<(u64, usize)>,
}

impl Taking {
    /// Adds to `tallies` those that they come to by taking the card.
    pub fn carry_on(&self, tallies: &mut [u64]) {
        for (word, &next) in self.next_words.iter().enumerate().rev() {
            let mut bits = (tallies[word] & self.room) << self.shift;
            for &(top, stride) in &self.open_ended {
                bits = (bits & top) | ((bits & !top) << stride);
            }
            if let Some(next) = tallies.get_mut(usize::from(next)) {
                *next |= bits;
            }
        }
    }

    /// Adds to `tallies` those that come to one of them by taking the card.
    pub fn carry_back(&self, tallies: &mut [u64]) {
        for (word, &next) in self.next_words.iter().enumerate() {
            let Some(&(mut bits)) = tallies.get(usize::from(next)) else { continue };
            for &(top, stride) in &self.open_ended {
                bits = (bits & top) | ((bits >> stride) & !top);
            }
            tallies[word] |= (bits >> self.shift) & self.room;
        }
    }
}

/// How one hand's tallies are numbered.
pub(super) struct Numbering {
    in_word: Vec<Digit>,
    /// The last is the hand's size.
    of_word: Vec<Digit>,
    pub words: usize,
    slack: usize,
}

impl Numbering {
    /// `None` if the hand has no open card, or too many tallies.
    pub fn new(hand: &OpenHand) -> Option<Self> {
        let mut numbering =
            Self { in_word: Vec::new(), of_word: Vec::new(), words: 1, slack: hand.slack as usize };
        // Digits with just one value could add up to a shift past the end of a word.
        if hand.facts.iter().any(|fact| fact.top_count() == 0 && fact.cards() != hand.may) {
            return None;
        }
        let size = *hand.facts.iter().find(|fact| fact.cards() == hand.may)?;
        let mut bits = 1;
        for &fact in hand.facts.iter().filter(|&&fact| fact != size) {
            let top = fact.top_count() as usize;
            if bits * (top + 1) <= u64::BITS as usize {
                numbering.in_word.push(Digit { fact, top, stride: bits });
                bits *= top + 1;
            } else {
                numbering.add_word_digit(fact)?;
            }
        }
        numbering.add_word_digit(size)?;
        Some(numbering)
    }

    fn add_word_digit(&mut self, fact: Fact) -> Option<()> {
        let top = fact.top_count() as usize;
        self.of_word.push(Digit { fact, top, stride: self.words });
        self.words *= top + 1;
        (self.words <= MOST_WORDS).then_some(())
    }

    /// How many words have the same number of cards in the hand.
    pub fn words_per_size(&self) -> usize {
        self.of_word.last().map_or(1, |size| size.stride)
    }

    /// The tallies before any card is read. A hand of fewer than the most cards starts with the difference.
    pub fn at_start(&self) -> Vec<u64> {
        let mut tallies = vec![0; self.words];
        for word in tallies.iter_mut().step_by(self.words_per_size()).take(self.slack + 1) {
            *word = 1;
        }
        tallies
    }

    /// The tallies that satisfy every fact.
    pub fn at_end(&self) -> Vec<u64> {
        let is_enough = |digit: Digit, value: usize| value >= digit.fact.low() as usize;
        let by_digit = self.in_word.iter().map(|&digit| digit.bits_where(|value| is_enough(digit, value)));
        let bits = by_digit.fold(u64::MAX, |all, bits| all & bits);
        let satisfies = |word| self.of_word.iter().all(|&digit| is_enough(digit, digit.value_in(word)));
        (0..self.words).map(|word| if satisfies(word) { bits } else { 0 }).collect()
    }

    pub fn taking(&self, card: Card) -> Taking {
        let mentions = |digit: &&Digit| digit.fact.cards().contains(card);
        let next_word = |word: usize| {
            let mut next = word;
            for digit in self.of_word.iter().filter(mentions) {
                if digit.value_in(word) < digit.top {
                    next += digit.stride;
                } else if !digit.is_open_ended() {
                    return NO_WORD;
                }
            }
            next as u16
        };
        let next_words = (0..self.words).map(next_word).collect();
        let mut taking = Taking { next_words, room: u64::MAX, shift: 0, open_ended: Vec::new() };
        for &digit in self.in_word.iter().filter(mentions) {
            let top = digit.bits_where(|value| value == digit.top);
            if digit.is_open_ended() {
                taking.open_ended.push((top, digit.stride));
            } else {
                taking.room &= !top;
                taking.shift += digit.stride;
            }
        }
        taking
    }
}
