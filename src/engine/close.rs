//! A close guess at the size of each layer, which takes each hand's facts together.
//!
//! A hand's nodes are about the tallies that the cards so far can give and that the rest can complete. A layer's
//! cells are the ways to pick a node of each hand so that their cards add up.

use std::f32::consts::TAU;

use super::beam::{ByCard, Model};
use super::hand::OpenHand;
use super::interner::Interner;
use super::tallies::{Numbering, Taking};
use crate::cards::MAX_CARDS;
use crate::{Card, CardSet};

/// What looking at one word of a hand's tallies, for every candidate, takes in a pace's units.
const WORK_PER_WORD: usize = 2;

pub(super) struct Close {
    cards: CardSet,
    hands: Vec<Hand>,
}

/// The nodes of one hand in one layer, or the ways to pick one of each of several.
#[derive(Clone, Copy)]
struct Spread {
    nodes: f32,
    /// The mean and the variance of how many cards they have left.
    mean: f32,
    variance: f32,
}

impl Spread {
    const OF_NO_HAND: Self = Self { nodes: 1.0, mean: 0.0, variance: 0.0 };

    fn join(&mut self, other: Self) {
        self.nodes *= other.nodes;
        self.mean += other.mean;
        self.variance += other.variance;
    }

    /// About how many have just `cards` left, by the bell curve. It needs no `exp`, in whose last digit platforms
    /// differ, so all of them find the same order and draw the same samples.
    fn with_left(self, cards: u32) -> f32 {
        let variance = self.variance + 1.0 / TAU;
        let distance = cards as f32 - self.mean;
        let exponent = distance * distance / (2.0 * variance);
        let falling_off = 1.0 + exponent * (1.0 + exponent / 2.0 * (1.0 + exponent / 3.0));
        (self.nodes / (falling_off * (TAU * variance).sqrt())).max(1.0)
    }
}

struct Hand {
    may: CardSet,
    words_per_size: usize,
    at_start: Vec<u64>,
    at_end: Vec<u64>,
    /// One for each class of cards that the hand's facts do not tell apart.
    takings: Vec<Taking>,
    classes: ByCard<u8>,
    /// What each card adds to a key. Sets with as many of each class have the same key, and the same nodes.
    strides: ByCard<u64>,
    keys: Interner,
    /// By the number of the key.
    spreads: Vec<Spread>,
}

impl Close {
    /// `None` if a hand has too many facts to take together.
    pub fn new(cards: CardSet, hands: &[OpenHand]) -> Option<Self> {
        let open = hands.iter().filter(|hand| !hand.may.is_empty());
        Some(Self { cards, hands: open.map(Hand::new).collect::<Option<_>>()? })
    }
}

impl Model for Close {
    fn work(&self) -> usize {
        self.hands.iter().map(|hand| hand.at_start.len() * WORK_PER_WORD).sum()
    }

    fn states_after(&mut self, read: CardSet, _: f32, candidates: CardSet, after: &mut ByCard<f32>) {
        let mut spreads = [Spread::OF_NO_HAND; MAX_CARDS];
        for hand in &mut self.hands {
            hand.join_into(&mut spreads, read, candidates);
        }
        let left = (self.cards - read).len() - 1;
        for card in candidates {
            after[card.index()] = spreads[card.index()].with_left(left);
        }
    }
}

impl Hand {
    fn new(hand: &OpenHand) -> Option<Self> {
        let numbering = Numbering::new(hand)?;
        let mut new = Self {
            may: hand.may,
            words_per_size: numbering.words_per_size(),
            at_start: numbering.at_start(),
            at_end: numbering.at_end(),
            takings: Vec::new(),
            classes: [0; MAX_CARDS],
            strides: [0; MAX_CARDS],
            keys: Interner::default(),
            spreads: Vec::new(),
        };
        new.keys.reset(MAX_CARDS);
        let mut unsorted = hand.may;
        let mut stride = 1_u64;
        while let Some(first) = unsorted.first() {
            let class = hand.twins_of(first);
            for card in class {
                new.classes[card.index()] = new.takings.len() as u8;
                new.strides[card.index()] = stride;
            }
            new.takings.push(numbering.taking(first));
            stride = stride.wrapping_mul(u64::from(class.len() + 1));
            unsorted -= class;
        }
        Some(new)
    }

    /// Joins to each candidate's spread this hand's own, if that card is read after those of `read`.
    fn join_into(&mut self, spreads: &mut ByCard<Spread>, read: CardSet, candidates: CardSet) {
        let key: u64 = read.iter().map(|card| self.strides[card.index()]).sum();
        let mut numbers = [0; MAX_CARDS];
        let mut new = CardSet::EMPTY;
        for card in candidates {
            let known = self.keys.len();
            numbers[card.index()] = self.keys.intern(&[key + self.strides[card.index()]]);
            if self.keys.len() > known {
                new |= card;
            }
        }
        if !new.is_empty() {
            let reached = self.carried(&self.at_start, read, Taking::carry_on);
            let completed = self.carried(&self.at_end, self.may - read - new, Taking::carry_back);
            self.add_spreads(new, &reached, completed);
        }
        for card in candidates {
            spreads[card.index()].join(self.spreads[numbers[card.index()] as usize]);
        }
    }

    /// Works out the spread after each of `cards` in turn. `reached` has the tallies before it, and `completed`
    /// those that can be completed with none of `cards`. Halving shares most of the work between them.
    fn add_spreads(&mut self, cards: CardSet, reached: &[u64], completed: Vec<u64>) {
        if !cards.has_several() {
            let reached = self.carried(reached, cards, Taking::carry_on);
            return self.spreads.push(self.spread(&reached, &completed));
        }
        let early: CardSet = cards.iter().take(cards.len() as usize / 2).collect();
        let late = cards - early;
        self.add_spreads(early, reached, self.carried(&completed, late, Taking::carry_back));
        self.add_spreads(late, reached, self.carried(&completed, early, Taking::carry_back));
    }

    fn carried(&self, tallies: &[u64], cards: CardSet, carry: fn(&Taking, &mut [u64])) -> Vec<u64> {
        let mut tallies = tallies.to_vec();
        for card in cards & self.may {
            carry(self.taking(card), &mut tallies);
        }
        tallies
    }

    fn taking(&self, card: Card) -> &Taking {
        &self.takings[usize::from(self.classes[card.index()])]
    }

    fn spread(&self, reached: &[u64], completed: &[u64]) -> Spread {
        let mut nodes = 0;
        let mut sum = 0;
        let mut squares = 0;
        let by_size = reached.chunks(self.words_per_size).zip(completed.chunks(self.words_per_size));
        for (left, (reached, completed)) in (0..).zip(by_size.rev()) {
            let here: u32 =
                reached.iter().zip(completed).map(|(one, other)| (one & other).count_ones()).sum();
            nodes += here;
            sum += here * left;
            squares += here * left * left;
        }
        let nodes = nodes.max(1) as f32;
        let mean = sum as f32 / nodes;
        Spread { nodes, mean, variance: (squares as f32 / nodes - mean * mean).max(0.0) }
    }
}
