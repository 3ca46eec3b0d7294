//! Cuts states that can never be finished.
//!
//! Each node knows the fewest cards that its holder must still take from each of a few watched sets.
//! Invariant: if the holders together need more of a set than is unread, no deal passes through the state.

use super::automaton::{Automaton, DEAD};
use super::plan::Plan;
use crate::CardSet;

const WATCHED: usize = 32;

const TOP_BITS: u64 = 0x8080_8080_8080_8080;

/// A number for each watched set, a byte each, so that one addition handles eight.
/// A byte may borrow from the next on the way, as long as the final sum leaves each in range.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Amounts([u64; WATCHED / 8]);

impl Amounts {
    fn new(amounts: [u8; WATCHED]) -> Self {
        Self(std::array::from_fn(|word| u64::from_le_bytes(amounts.as_chunks().0[word])))
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }

    fn plus(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_sub)
    }

    fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| {
            let b_is_less = ((((a | TOP_BITS) - b) & TOP_BITS) >> 7) * 0xFF;
            a & !b_is_less | b & b_is_less
        })
    }

    /// Whether any amount is below zero. None is past 64 either way, so the top bits tell.
    #[inline(always)]
    pub fn overdrawn(self) -> bool {
        self.0.iter().fold(0, |bits, word| bits | word) & TOP_BITS != 0
    }
}

pub(super) struct Needs {
    /// By depth: the unread cards of each set.
    supply: Vec<Amounts>,
    /// By hand, depth and node.
    least: Vec<Vec<Vec<Amounts>>>,
}

impl Needs {
    pub fn new(plan: &Plan, automata: &[Automaton]) -> Self {
        let sets = watched_sets(plan);
        let count = |cards: CardSet| Amounts::new(sets.map(|set| (set & cards).len() as u8));
        let depths = plan.order.len();
        let supply = (0..=depths).map(|depth| count(plan.order[depth..].iter().copied().collect())).collect();
        let least_of = |automaton: &Automaton| {
            let mut layers = vec![vec![Amounts::default()]; depths + 1];
            for (depth, &card) in plan.order.iter().enumerate().rev() {
                let (later, card) = (&layers[depth + 1], count(card.into()));
                let nodes = automaton.layer(depth).iter().map(|node| match (node.skip, node.take) {
                    (skip, DEAD) => later[skip as usize],
                    (DEAD, take) => later[take as usize].plus(card),
                    (skip, take) => later[take as usize].plus(card).min(later[skip as usize]),
                });
                layers[depth] = nodes.collect();
            }
            layers
        };
        Self { supply, least: automata.iter().map(least_of).collect() }
    }

    pub fn supply(&self, depth: usize) -> Amounts {
        self.supply[depth]
    }

    /// Nothing for a dead node.
    pub fn least(&self, hand: usize, depth: usize, node: u32) -> Amounts {
        self.least[hand][depth].get(node as usize).copied().unwrap_or_default()
    }
}

/// The sets that the facts lean on most, each with its complement: needing few of that is allowing many.
fn watched_sets(plan: &Plan) -> [CardSet; WATCHED] {
    let undecided: CardSet = plan.order.iter().copied().collect();
    let mut candidates: Vec<CardSet> =
        plan.hands.iter().flat_map(|hand| &hand.facts).map(|f| f.cards()).collect();
    candidates.sort_by_key(|set| std::cmp::Reverse(set.len()));
    let mut sets: Vec<CardSet> = Vec::new();
    for set in candidates {
        for set in [set, undecided - set] {
            if !set.is_empty() && set != undecided && sets.len() < WATCHED && !sets.contains(&set) {
                sets.push(set);
            }
        }
    }
    std::array::from_fn(|lane| sets.get(lane).copied().unwrap_or_default())
}
