//! A beam search for an order of the cards that keeps the graph small.
//!
//! A half-read fact multiplies the states of a layer by the number of values that its running count can
//! take. The search grows orders a card at a time, and keeps those whose sum of such products is least.

use std::cmp::Reverse;

use super::fact::Fact;
use super::hand::OpenHand;
use super::pace::Pace;
use crate::cards::MAX_CARDS;
use crate::{Card, CardSet, Refusal};

/// Running counts are far from independent. With this power the estimate tracks measured sizes.
const DAMPING: f64 = 0.7;
/// A wide layer is followed by wide layers, so a prefix is charged for this many more like its last.
const LOOKAHEAD: f32 = 3.0;
/// The prefixes that are sorted for each place in the beam. Some of them turn out to read the same set.
const SHORTLIST_PER_BEAM_SLOT: usize = 3;
/// How many of a hand's largest facts have smaller ones taken out. Each takes a pass over the rest.
const MOST_DISENTANGLED: usize = 64;

pub(super) struct Order {
    /// The cards to walk. The others are the tail.
    pub cards: Vec<Card>,
    /// A rough guess at the number of states.
    pub estimate: f32,
}

/// Guesses how the layers of the graph grow and shrink as cards are read.
pub(super) struct Model {
    facts: Vec<ModelFact>,
    /// Fact by fact, the factor by which a layer grows when its first, second, ... card is read.
    growth: Vec<f32>,
    /// For each card, the earlier cards that no fact tells from it. Only one order of those is tried.
    earlier_twins: [CardSet; MAX_CARDS],
}

struct ModelFact {
    cards: CardSet,
    /// Where its run of [`Model::growth`] starts.
    first_growth: usize,
}

/// The first few cards of an order.
#[derive(Clone, Copy)]
struct Prefix {
    read: CardSet,
    /// The estimated states of the layer after these cards.
    states: f32,
    /// The estimated states of all layers so far.
    total: f32,
    /// The prefix without its last card, as an index into the kept prefixes.
    parent: usize,
}

impl Prefix {
    const EMPTY: Self = Self { read: CardSet::EMPTY, states: 1.0, total: 0.0, parent: 0 };

    /// Least for the most promising prefix.
    fn rank(&self) -> impl Ord + use<> {
        let cost = self.total + LOOKAHEAD * self.states;
        // Positive floats order as their bits do.
        (cost.to_bits(), self.read.sort_key())
    }
}

impl Model {
    pub fn new(cards: CardSet, hands: &[OpenHand], pace: &mut Pace) -> Result<Self, Refusal> {
        let mut model = Self { facts: Vec::new(), growth: Vec::new(), earlier_twins: [cards; MAX_CARDS] };
        for card in cards {
            model.earlier_twins[card.index()] &= CardSet::first_n(card.index());
        }
        for hand in hands {
            for fact in disentangled(&hand.facts) {
                pace.work(fact.cards().len() as usize)?;
                model.add_growth(&fact);
                model.part_twins(cards, fact.cards());
            }
        }
        Ok(model)
    }

    pub fn fact_count(&self) -> usize {
        self.facts.len()
    }

    fn add_growth(&mut self, fact: &Fact) {
        self.facts.push(ModelFact { cards: fact.cards(), first_growth: self.growth.len() });
        let mut before = running_counts(fact, 0);
        for read in 1..=fact.cards().len() {
            let after = running_counts(fact, read);
            // Platforms differ in a power's last digit. Rounding hides that, so all draw the same samples.
            self.growth.push(f64::from(after / before).powf(DAMPING) as f32);
            before = after;
        }
    }

    /// A card that a fact mentions is no twin of one that it does not.
    fn part_twins(&mut self, cards: CardSet, mentioned: CardSet) {
        for card in cards & mentioned {
            self.earlier_twins[card.index()] &= mentioned;
        }
        for card in cards - mentioned {
            self.earlier_twins[card.index()] -= mentioned;
        }
    }

    /// The best order of `cards` that a beam of `width` prefixes finds.
    ///
    /// # Panics
    ///
    /// If `width` is 0.
    pub fn search(&self, cards: CardSet, width: usize, pace: &mut Pace) -> Result<Order, Refusal> {
        // Every prefix that has been in the beam, shortest first. The beam is the end of this list.
        let mut kept = vec![Prefix::EMPTY];
        let mut beam_start = 0;
        let mut longer = Vec::new();
        for _ in cards {
            longer.clear();
            for (index, prefix) in (beam_start..).zip(&kept[beam_start..]) {
                pace.work(self.facts.len())?;
                self.extend(cards, prefix, index, &mut longer);
            }
            keep_best(&mut longer, width);
            beam_start = kept.len();
            kept.extend(&longer);
        }
        Ok(Order { cards: trace_back(&kept, beam_start), estimate: kept[beam_start].total })
    }

    /// Adds to `longer` each way to read one more of `cards` after `prefix`, whose index is `parent`.
    fn extend(&self, cards: CardSet, prefix: &Prefix, parent: usize, longer: &mut Vec<Prefix>) {
        let unread = cards - prefix.read;
        let candidates: CardSet =
            unread.iter().filter(|card| !self.earlier_twins[card.index()].meets(unread)).collect();
        let mut states_after = [prefix.states; MAX_CARDS];
        for fact in &self.facts {
            if !fact.cards.meets(candidates) {
                continue;
            }
            let read = (fact.cards & prefix.read).len() as usize;
            let growth = self.growth[fact.first_growth + read];
            for card in fact.cards & candidates {
                states_after[card.index()] *= growth;
            }
        }
        for card in candidates {
            let states = states_after[card.index()];
            longer.push(Prefix { read: prefix.read | card, states, total: prefix.total + states, parent });
        }
    }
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

/// Keeps up to `width` of the cheapest prefixes, which read different sets.
fn keep_best(prefixes: &mut Vec<Prefix>, width: usize) {
    if width > 1 {
        keep_cheapest(prefixes, width * SHORTLIST_PER_BEAM_SLOT);
        prefixes.sort_unstable_by_key(|prefix| (prefix.read.sort_key(), prefix.total.to_bits()));
        prefixes.dedup_by_key(|prefix| prefix.read);
    }
    keep_cheapest(prefixes, width);
}

fn keep_cheapest(prefixes: &mut Vec<Prefix>, count: usize) {
    if prefixes.len() > count {
        prefixes.select_nth_unstable_by_key(count - 1, Prefix::rank);
        prefixes.truncate(count);
    }
}

/// The cards of the prefix at `index`, in the order in which it read them.
fn trace_back(kept: &[Prefix], mut index: usize) -> Vec<Card> {
    let mut order = Vec::with_capacity(MAX_CARDS);
    while index > 0 {
        let prefix = kept[index];
        order.extend(prefix.read - kept[prefix.parent].read);
        index = prefix.parent;
    }
    order.reverse();
    order
}
