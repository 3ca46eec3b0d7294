//! Chooses the order of the cards, which decides the size of the graph and never the answer.
//!
//! A half-read fact multiplies the states of a layer by the number of values that its running count can
//! take. A beam search keeps the sum of those products small, and widens with the size of the problem.

use super::Fact;
use super::plan::OpenHand;
use crate::cards::MAX_CARDS;
use crate::{Card, CardSet};

/// The estimated states that pay for one more order in the beam.
const STATES_PER_BEAM_SLOT: f32 = 4000.0;

/// An order of `cards`, and the estimated number of states with it.
pub(super) fn choose(cards: CardSet, hands: &[OpenHand], widest_beam: usize) -> (Vec<Card>, f32) {
    let model = Model::new(cards, hands);
    let (mut best, mut width) = (model.search(1), 1);
    // Thousands of facts would make the search itself the slow part.
    let widest_beam = widest_beam.min(200_000 / model.facts.len().max(1));
    loop {
        let worthwhile = ((best.1 / STATES_PER_BEAM_SLOT) as usize).min(widest_beam).min(width * 8);
        if worthwhile < width * 2 {
            return best;
        }
        width = worthwhile;
        let wider = model.search(width);
        if wider.1 < best.1 {
            best = wider;
        }
    }
}

struct Model {
    cards: CardSet,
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
        let mut model = Self { cards, facts: Vec::new(), growth: Vec::new(), twins: [cards; MAX_CARDS] };
        for fact in hands.iter().flat_map(|hand| &hand.facts) {
            model.facts.push((fact.cards(), model.growth.len()));
            model
                .growth
                .extend((0..fact.cards().len()).map(|read| values(fact, read + 1) / values(fact, read)));
            for card in cards {
                let twins = &mut model.twins[card.index()];
                *twins =
                    if fact.cards().contains(card) { *twins & fact.cards() } else { *twins - fact.cards() };
            }
        }
        cards.iter().for_each(|card| model.twins[card.index()] &= CardSet::first_n(card.index()));
        model
    }

    fn search(&self, width: usize) -> (Vec<Card>, f32) {
        let mut kept = vec![Prefix { read: CardSet::EMPTY, states: 1.0, total: 0.0, parent: 0 }];
        let (mut beam_start, mut longer) = (0, Vec::new());
        for _ in self.cards {
            longer.clear();
            (beam_start..kept.len()).for_each(|index| self.extend(kept[index], index, &mut longer));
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
        (order, kept[beam_start].total)
    }

    fn extend(&self, prefix: Prefix, parent: usize, longer: &mut Vec<Prefix>) {
        let unread = self.cards - prefix.read;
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

/// Keeps the `width` cheapest prefixes that read different sets, cheapest first.
fn keep_best(prefixes: &mut Vec<Prefix>, width: usize) {
    let cheaper = |a: &Prefix, b: &Prefix| {
        a.total.total_cmp(&b.total).then_with(|| a.read.sort_key().cmp(&b.read.sort_key()))
    };
    if width > 1 {
        prefixes
            .sort_unstable_by(|a, b| a.read.sort_key().cmp(&b.read.sort_key()).then_with(|| cheaper(a, b)));
        prefixes.dedup_by_key(|prefix| prefix.read);
    }
    if prefixes.len() > width {
        prefixes.select_nth_unstable_by(width - 1, cheaper);
        prefixes.truncate(width);
    }
    prefixes.sort_unstable_by(cheaper);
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
