//! Chooses the order of the cards, which decides the size of the graph and never the answer.
//!
//! A half-read fact multiplies the states of a layer by the number of values that its running count can
//! take. A beam search keeps the sum of those products small, and widens with the size of the problem.

use super::Fact;
use super::plan::OpenHand;
use crate::cards::MAX_CARDS;
use crate::{Card, CardSet};

/// The estimated states that pay for one more order in the beam.
const STATES_PER_BEAM_SLOT: f32 = 1000.0;
/// Running counts are far from independent. With this power the estimate tracks measured sizes.
const DAMPING: f32 = 0.7;
/// A wide layer is followed by wide layers, so a prefix is charged for this many more like its last.
const LOOKAHEAD: f32 = 3.0;

pub(super) struct Order {
    /// The cards to walk. The others are the tail.
    pub cards: Vec<Card>,
    /// A rough guess at the number of states.
    pub estimate: f32,
}

/// An order of `cards`, which may leave out `tail`. A few unmentioned cards do more good in the middle,
/// where states are many and they keep no fact half-read, so both ways are tried.
pub(super) fn choose(cards: CardSet, tail: CardSet, hands: &[OpenHand], widest_beam: usize) -> Order {
    let model = Model::new(cards, hands);
    let (mut best, mut width) = (model.search(cards - tail, 1), 1);
    // Thousands of facts would make the search itself the slow part.
    let widest_beam = widest_beam.min(200_000 / model.facts.len().max(1));
    loop {
        let worthwhile = ((best.estimate / STATES_PER_BEAM_SLOT) as usize).min(widest_beam).min(width * 8);
        if worthwhile < width * 2 {
            return best;
        }
        width = worthwhile;
        for walked in [cards - tail].into_iter().chain((!tail.is_empty()).then_some(cards)) {
            let wider = model.search(walked, width);
            if wider.estimate < best.estimate {
                best = wider;
            }
        }
    }
}

/// The same facts with each exact one taken out of those around it: "5 in all, and 2 red" becomes
/// "3 not red, and 2 red". Their running counts overlap less, so their product is nearer the truth.
fn disentangled(facts: &[Fact]) -> Vec<Fact> {
    let mut facts = facts.to_vec();
    facts.sort_by_key(|fact| std::cmp::Reverse(fact.cards().len()));
    for outer in 0..facts.len().min(64) {
        for inner in outer + 1..facts.len() {
            facts[outer] = facts[outer].minus(&facts[inner]).unwrap_or(facts[outer]);
        }
    }
    facts
}

struct Model {
    /// Each fact's cards, and where its run of `growth` starts.
    facts: Vec<(CardSet, usize)>,
    /// The factor by which a layer grows when a fact's first, second, ... card is read.
    growth: Vec<f32>,
    /// For each card, the earlier cards that no fact tells from it. Only one order of those is tried.
    twins: [CardSet; MAX_CARDS],
}

#[derive(Clone, Copy)]
struct Prefix {
    read: CardSet,
    states: f32,
    total: f32,
    /// The prefix without its last card, as an index into the kept prefixes.
    parent: usize,
}

impl Model {
    fn new(cards: CardSet, hands: &[OpenHand]) -> Self {
        let mut model = Self { facts: Vec::new(), growth: Vec::new(), twins: [cards; MAX_CARDS] };
        for fact in &hands.iter().flat_map(|hand| disentangled(&hand.facts)).collect::<Vec<_>>() {
            model.facts.push((fact.cards(), model.growth.len()));
            model.growth.extend(
                (0..fact.cards().len())
                    .map(|read| (values(fact, read + 1) / values(fact, read)).powf(DAMPING)),
            );
            for card in cards {
                let twins = &mut model.twins[card.index()];
                *twins =
                    if fact.cards().contains(card) { *twins & fact.cards() } else { *twins - fact.cards() };
            }
        }
        cards.iter().for_each(|card| model.twins[card.index()] &= CardSet::first_n(card.index()));
        model
    }

    fn search(&self, cards: CardSet, width: usize) -> Order {
        let mut kept = vec![Prefix { read: CardSet::EMPTY, states: 1.0, total: 0.0, parent: 0 }];
        let (mut beam_start, mut longer) = (0, Vec::new());
        for _ in cards {
            longer.clear();
            (beam_start..kept.len()).for_each(|index| self.extend(cards, kept[index], index, &mut longer));
            beam_start = kept.len();
            keep_best(&mut longer, width);
            kept.extend(&longer);
        }
        let mut order = Vec::with_capacity(MAX_CARDS);
        let mut at = beam_start;
        while at > 0 {
            order.extend(kept[at].read - kept[kept[at].parent].read);
            at = kept[at].parent;
        }
        order.reverse();
        Order { cards: order, estimate: kept[beam_start].total }
    }

    fn extend(&self, cards: CardSet, prefix: Prefix, parent: usize, longer: &mut Vec<Prefix>) {
        let unread = cards - prefix.read;
        let candidates: CardSet =
            unread.iter().filter(|card| !self.twins[card.index()].meets(unread)).collect();
        let mut states = [prefix.states; MAX_CARDS];
        for &(cards, start) in self.facts.iter().filter(|(cards, _)| cards.meets(candidates)) {
            let growth = self.growth[start + (cards & prefix.read).len() as usize];
            (cards & candidates).iter().for_each(|card| states[card.index()] *= growth);
        }
        longer.extend(candidates.iter().map(|card| {
            let states = states[card.index()];
            Prefix { read: prefix.read | card, states, total: prefix.total + states, parent }
        }));
    }
}

/// Keeps up to `width` of the cheapest prefixes, which read different sets.
fn keep_best(prefixes: &mut Vec<Prefix>, width: usize) {
    // Positive floats order as their bits do.
    let cost =
        |prefix: &Prefix| ((prefix.total + LOOKAHEAD * prefix.states).to_bits(), prefix.read.sort_key());
    let cut = |prefixes: &mut Vec<Prefix>, count: usize| {
        if prefixes.len() > count {
            prefixes.select_nth_unstable_by_key(count - 1, cost);
            prefixes.truncate(count);
        }
    };
    if width > 1 {
        cut(prefixes, width * 3);
        prefixes.sort_unstable_by_key(|prefix| (prefix.read.sort_key(), prefix.total.to_bits()));
        prefixes.dedup_by_key(|prefix| prefix.read);
    }
    cut(prefixes, width);
}

/// How many running counts of `fact` must be told apart after `read` of its cards.
fn values(fact: &Fact, read: u32) -> f32 {
    let unread = fact.cards().len() - read;
    if unread == 0 {
        return 1.0;
    }
    let least = fact.low().saturating_sub(unread);
    let most = read.min(fact.high());
    // Counts that satisfy the fact whatever follows are all one state.
    let safe = (most.min(fact.high().saturating_sub(unread)) + 1).saturating_sub(fact.low());
    ((most + 1).saturating_sub(least + safe.saturating_sub(1))).max(1) as f32
}
