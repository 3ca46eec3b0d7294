//! A beam search for an order of the cards that keeps the graph small.
//!
//! It grows orders a card at a time, and keeps those whose layers a model takes to be smallest.

use super::hand::OpenHand;
use super::pace::Pace;
use crate::cards::MAX_CARDS;
use crate::{Card, CardSet, Refusal};

/// A wide layer is followed by wide layers, so a prefix is charged for this many more like its last.
const LOOKAHEAD: f32 = 3.0;
/// A cell of the last layer starts the tail, and costs about as much as this many others.
const COST_OF_A_LAST_CELL: f32 = 12.0;
/// The prefixes that are sorted for each place in the beam. Some of them turn out to read the same set.
const SHORTLIST_PER_BEAM_SLOT: usize = 3;

pub(super) type ByCard<T> = [T; MAX_CARDS];

/// Guesses how the layers of the graph grow and shrink as cards are read.
pub(super) trait Model {
    /// What one call of `states_after` takes, in a pace's units.
    fn work(&self) -> usize;

    /// For each of `candidates`, sets the states of the layer after it, if it follows the cards of `read`.
    /// `states` is what the model said for those.
    fn states_after(&mut self, read: CardSet, states: f32, candidates: CardSet, after: &mut ByCard<f32>);
}

pub(super) struct Order {
    /// The cards to walk. The others are the tail.
    pub cards: Vec<Card>,
    /// A rough guess at the number of states.
    pub estimate: f32,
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

pub(super) struct Beam {
    /// For each card, the earlier cards that no fact tells from it. Only one order of those is tried.
    earlier_twins: ByCard<CardSet>,
}

impl Beam {
    pub fn new(cards: CardSet, hands: &[OpenHand]) -> Self {
        let mut earlier_twins = [CardSet::EMPTY; MAX_CARDS];
        let mut unsorted = cards;
        while let Some(first) = unsorted.first() {
            let twins = hands.iter().fold(unsorted, |twins, hand| twins & hand.twins_of(first));
            for card in twins {
                earlier_twins[card.index()] = twins & CardSet::first_n(card.index());
            }
            unsorted -= twins;
        }
        Self { earlier_twins }
    }

    /// The best order of `cards` that a beam of `width` prefixes finds.
    ///
    /// # Panics
    ///
    /// If `width` is 0.
    pub fn search(
        &self,
        model: &mut dyn Model,
        cards: CardSet,
        width: usize,
        pace: &mut Pace,
    ) -> Result<Order, Refusal> {
        // Every prefix that has been in the beam, shortest first. The beam is the end of this list.
        let mut kept = Vec::with_capacity(1 + width * cards.len() as usize);
        kept.push(Prefix::EMPTY);
        let mut beam_start = 0;
        let mut longer = Vec::with_capacity(MAX_CARDS);
        let mut after = [0.0; MAX_CARDS];
        for _ in cards {
            longer.clear();
            for (parent, prefix) in (beam_start..).zip(&kept[beam_start..]) {
                pace.work(model.work())?;
                let candidates = self.candidates(cards - prefix.read);
                model.states_after(prefix.read, prefix.states, candidates, &mut after);
                for card in candidates {
                    let states = after[card.index()];
                    longer.push(Prefix {
                        read: prefix.read | card,
                        states,
                        total: prefix.total + states,
                        parent,
                    });
                }
            }
            keep_best(&mut longer, width);
            beam_start = kept.len();
            kept.extend(&longer);
        }
        let best = kept[beam_start];
        Ok(Order {
            cards: trace_back(&kept, beam_start),
            estimate: best.total + COST_OF_A_LAST_CELL * best.states,
        })
    }

    /// The cards that may be read next.
    fn candidates(&self, unread: CardSet) -> CardSet {
        unread.iter().filter(|card| !self.earlier_twins[card.index()].meets(unread)).collect()
    }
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
