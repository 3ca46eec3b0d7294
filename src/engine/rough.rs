//! A quick guess at the size of each layer, which takes the facts one by one.
//!
//! A half-read fact multiplies the states of a layer by the number of values that its running count can take.

use std::cmp::Reverse;

use super::beam::{ByCard, Model};
use super::fact::Fact;
use super::hand::OpenHand;
use super::pace::Pace;
use crate::{CardSet, Refusal};

/// How many of a hand's largest facts have smaller ones taken out. Each takes a pass over the rest.
const MOST_DISENTANGLED: usize = 64;

pub(super) struct Rough {
    facts: Vec<RoughFact>,
    /// Fact by fact, the factor by which a layer grows when its first, second, ... card is read.
    growth: Vec<f32>,
}

struct RoughFact {
    cards: CardSet,
    /// Where its run of [`Rough::growth`] starts.
    first_growth: usize,
}

impl Rough {
    pub fn new(hands: &[OpenHand], pace: &mut Pace) -> Result<Self, Refusal> {
        let facts = || hands.iter().flat_map(|hand| &hand.facts);
        let mentions = facts().map(|fact| fact.cards().len() as usize).sum();
        let mut model =
            Self { facts: Vec::with_capacity(facts().count()), growth: Vec::with_capacity(mentions) };
        for hand in hands {
            for fact in disentangled(&hand.facts) {
                pace.work(fact.cards().len() as usize)?;
                model.add_growth(&fact);
            }
        }
        Ok(model)
    }

    fn add_growth(&mut self, fact: &Fact) {
        self.facts.push(RoughFact { cards: fact.cards(), first_growth: self.growth.len() });
        let mut before = running_counts(fact, 0);
        for read in 1..=fact.cards().len() {
            let after = running_counts(fact, read);
            self.growth.push(damped(after / before));
            before = after;
        }
    }
}

impl Model for Rough {
    fn work(&self) -> usize {
        self.facts.len()
    }

    fn states_after(&mut self, read: CardSet, states: f32, candidates: CardSet, after: &mut ByCard<f32>) {
        for card in candidates {
            after[card.index()] = states;
        }
        for fact in &self.facts {
            if !fact.cards.meets(candidates) {
                continue;
            }
            let growth = self.growth[fact.first_growth + (fact.cards & read).len() as usize];
            for card in fact.cards & candidates {
                after[card.index()] *= growth;
            }
        }
    }
}

/// Running counts are far from independent. With the power 5/8, the estimate tracks measured sizes. Square roots
/// are the same on every platform, so all of them find the same order and draw the same samples.
fn damped(growth: f32) -> f32 {
    (growth * growth.sqrt().sqrt()).sqrt()
}

/// The same facts with each exact one taken out of those around it: "5 in all, and 2 red" becomes
/// "3 not red, and 2 red". Their running counts overlap less, so their product is nearer the truth.
fn disentangled(facts: &[Fact]) -> Vec<Fact> {
    let mut facts = facts.to_vec();
    tiny_sort::stable::sort_by_key(&mut facts, |fact| Reverse(fact.cards().len()));
    for outer in 0..facts.len().min(MOST_DISENTANGLED) {
        for inner in outer + 1..facts.len() {
            if let Some(rest) = facts[outer].minus(&facts[inner]) {
                facts[outer] = rest;
            }
        }
    }
    facts
}

/// How many running counts of `fact` must be told apart after `read` of its cards.
fn running_counts(fact: &Fact, read: u32) -> f32 {
    let unread = fact.cards().len() - read;
    if unread == 0 {
        return 1.0;
    }
    let least = fact.low().saturating_sub(unread);
    let most = read.min(fact.high());
    let possible = (most + 1).saturating_sub(least);
    // Counts that satisfy the fact whatever follows are all one state.
    let most_safe = most.min(fact.high().saturating_sub(unread));
    let safe = (most_safe + 1).saturating_sub(fact.low());
    let merged_away = safe.saturating_sub(1);
    possible.saturating_sub(merged_away).max(1) as f32
}
