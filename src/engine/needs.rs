//! Cuts states that can never be finished.
//!
//! Each node knows the fewest cards that its holder must still take from each of a few watched sets.
//! Invariant: if the holders together need more of a set than is unread, no deal passes through the state.

use super::automaton::{Automaton, DEAD};
use super::plan::Plan;
use crate::CardSet;

const WATCHED: usize = 32;

/// A number for each watched set, laid out so that the compiler handles them all at once.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(super) struct Amounts([u8; WATCHED]);

impl Amounts {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        self.zip(other, u8::wrapping_add)
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        self.zip(other, u8::wrapping_sub)
    }

    /// Whether any amount is below zero. None is past 64 either way, so the top bit tells.
    #[inline(always)]
    pub fn overdrawn(self) -> bool {
        self.0.iter().fold(0, |bits, amount| bits | amount) >= 0x80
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
        let count = |cards: CardSet| Amounts(sets.map(|set| (set & cards).len() as u8));
        let depths = plan.order.len();
        let supply = (0..=depths).map(|depth| count(plan.order[depth..].iter().copied().collect())).collect();
        let least_of = |automaton: &Automaton| {
            let mut layers = vec![vec![Amounts::default()]; depths + 1];
            for (depth, &card) in plan.order.iter().enumerate().rev() {
                let (later, card) = (&layers[depth + 1], count(card.into()));
                let nodes = automaton.layer(depth).iter().map(|node| match (node.skip, node.take) {
                    (skip, DEAD) => later[skip as usize],
                    (DEAD, take) => later[take as usize].plus(card),
                    (skip, take) => later[take as usize].plus(card).zip(later[skip as usize], u8::min),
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
