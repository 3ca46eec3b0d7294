//! One holder's automaton before equal nodes are merged. A node is the running count of every fact.

use std::ops::Range;

use super::fact::Fact;
use super::hand::OpenHand;
use super::interner::Interner;
use super::key::{Field, Layout};
use super::pace::Pace;
use crate::{Budget, Card, CardSet, Refusal};

/// The target of a move that no allowed hand makes.
pub(super) const DEAD: u32 = u32::MAX;

/// The nodes to make room for at first, for each card.
const EXPECTED_NODES_PER_LAYER: usize = 8;
/// The memory to allow for each node so far, and for each word of the current keys. A layer at most
/// doubles, and the tables that hold it may double again as they grow.
const BYTES_PER_ENTRY: usize = 64;

/// Where a node leads in the next layer, when the holder skips the card and when it takes it.
#[derive(Clone, Copy)]
pub(super) struct Moves {
    pub skip: u32,
    pub take: u32,
}

pub(super) struct Draft {
    /// The moves of every node, layer after layer. The one node after the last card is not here.
    pub moves: Vec<Moves>,
    /// Where each layer starts in `moves`, and where the last one ends.
    starts: Vec<usize>,
}

impl Draft {
    /// `None` if the facts allow no hand. `next` is scratch space, and `spent` the memory already in use.
    pub fn new(
        hand: &OpenHand,
        order: &[Card],
        next: &mut Interner,
        budget: &Budget,
        spent: usize,
    ) -> Result<Option<Self>, Refusal> {
        let mut pace = Pace::new(budget, 0.0);
        let mut reader = Reader::new(&hand.facts);
        let words = reader.key.len();
        // The keys of the current layer's nodes, end to end.
        let mut keys = reader.roots(hand);
        let mut moves = Vec::with_capacity(EXPECTED_NODES_PER_LAYER * order.len());
        let mut starts = Vec::with_capacity(order.len() + 1);
        for &card in order {
            starts.push(moves.len());
            let nodes = keys.len() / words;
            if !hand.may.contains(card) {
                moves.extend((0..nodes).map(|node| Moves { skip: node as u32, take: DEAD }));
                continue;
            }
            let needed = (moves.len() + keys.len()).saturating_mul(BYTES_PER_ENTRY);
            budget.afford(spent.saturating_add(needed))?;
            reader.turn_to(card);
            next.reset(nodes);
            for key in keys.chunks_exact(words) {
                pace.work(hand.facts.len())?;
                let skip = reader.follow(key, 0, next);
                let take = reader.follow(key, 1, next);
                moves.push(Moves { skip, take });
            }
            next.swap_keys(&mut keys);
        }
        if keys.is_empty() {
            return Ok(None);
        }
        starts.push(moves.len());
        Ok(Some(Self { moves, starts }))
    }

    /// The part of `moves` for each card.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator {
        self.starts.windows(2).map(|bounds| bounds[0]..bounds[1])
    }
}

/// Works out how one card after another changes the running counts of a hand's facts.
struct Reader<'a> {
    facts: &'a [Fact],
    /// Where each fact's running count sits in a key.
    fields: Vec<Field>,
    read: CardSet,
    /// The facts that mention the current card.
    counters: Vec<Counter>,
    /// The key that is being worked out.
    key: Vec<u64>,
}

impl<'a> Reader<'a> {
    fn new(facts: &'a [Fact]) -> Self {
        let mut layout = Layout::default();
        let mut fields = Vec::with_capacity(facts.len());
        for fact in facts {
            fields.push(layout.field(fact.top_count()));
        }
        Self { facts, fields, read: CardSet::EMPTY, counters: Vec::new(), key: vec![0; layout.words()] }
    }

    /// The keys before the first card, one for each size that the hand may have. Every count is 0, except
    /// that a hand of fewer than the most cards starts as if it had taken the difference.
    fn roots(&self, hand: &OpenHand) -> Vec<u64> {
        let words = self.key.len();
        let mut keys = vec![0; words * (hand.slack as usize + 1)];
        if let Some(size) = self.facts.iter().position(|fact| fact.cards() == hand.may) {
            for (fewer, key) in (0..).zip(keys.chunks_exact_mut(words)) {
                self.fields[size].set(key, fewer);
            }
        }
        keys
    }

    /// Makes `card` the current card.
    fn turn_to(&mut self, card: Card) {
        self.read |= card;
        self.counters.clear();
        for (fact, &field) in self.facts.iter().zip(&self.fields) {
            if fact.cards().contains(card) {
                let unread = (fact.cards() - self.read).len();
                self.counters.push(Counter { field, low: fact.low(), high: fact.high(), unread });
            }
        }
    }

    /// The node of `next` that follows the key `before`, when `taken` (0 or 1) of the current card is taken.
    #[inline(always)]
    fn follow(&mut self, before: &[u64], taken: u32, next: &mut Interner) -> u32 {
        self.key.copy_from_slice(before);
        for counter in &self.counters {
            if !counter.advance(&mut self.key, taken) {
                return DEAD;
            }
        }
        next.intern(&self.key)
    }
}

/// A fact that mentions the card being read.
struct Counter {
    field: Field,
    low: u32,
    high: u32,
    /// How many of its cards come after this one.
    unread: u32,
}

impl Counter {
    /// Counts the card in or out, and says whether the fact can still come true.
    fn advance(&self, key: &mut [u64], taken: u32) -> bool {
        let count = self.field.get(key) as u32 + taken;
        if count > self.high || count + self.unread < self.low {
            return false;
        }
        // Counts that satisfy the fact whatever follows need not be told apart.
        let is_safe = count >= self.low && count + self.unread <= self.high;
        self.field.set(key, if is_safe { self.low } else { count });
        true
    }
}
