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
    /// The moves of every node, layer after layer. Those after the last card have none.
    pub moves: Vec<Moves>,
    /// For each node after the last card, how many cards the hand has yet to take.
    pub last_lefts: Vec<u32>,
    /// Where each layer starts in `moves`, and where the last one ends.
    starts: Vec<usize>,
}

impl Draft {
    /// `None` if the facts allow no hand. `order` may leave out cards that no fact but the hand's size mentions.
    /// `next` is scratch space, and `spent` the memory already in use.
    pub fn new(
        hand: &OpenHand,
        order: &[Card],
        next: &mut Interner,
        budget: &Budget,
        spent: usize,
    ) -> Result<Option<Self>, Refusal> {
        // Two facts about one set can leave no count between them, which reading only some of its cards may miss.
        if hand.facts.iter().any(|fact| fact.low() > fact.high()) {
            return Ok(None);
        }
        let mut reader = Reader::new(hand);
        let words = reader.words;
        // The keys of the current layer's nodes, end to end.
        let mut keys = reader.roots(hand);
        let mut moves = Vec::with_capacity(EXPECTED_NODES_PER_LAYER * order.len());
        let mut starts = Vec::with_capacity(order.len() + 1);
        let mut pace = Pace::new(budget, 0.0);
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
            // Nearly every key is one word, which can stay in a register.
            if words == 1 {
                reader.follow_all(&keys, [[0], [0]], next, &mut moves, &mut pace)?;
            } else {
                reader.follow_all(&keys, [vec![0; words], vec![0; words]], next, &mut moves, &mut pace)?;
            }
            next.swap_keys(&mut keys);
        }
        if keys.is_empty() {
            return Ok(None);
        }
        starts.push(moves.len());
        let last_lefts = keys.chunks_exact(words).map(|key| reader.left(key)).collect();
        Ok(Some(Self { moves, last_lefts, starts }))
    }

    /// The part of `moves` for each card.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator {
        self.starts.windows(2).map(|bounds| bounds[0]..bounds[1])
    }
}

/// Works out how one card after another changes the running counts of a hand's facts.
struct Reader {
    /// One for each fact.
    counters: Vec<Counter>,
    /// The one for the hand's size, if it has any open card.
    size: Option<Counter>,
    /// Those that mention the current card.
    current: Vec<Counter>,
    /// How many words a key has.
    words: usize,
}

impl Reader {
    fn new(hand: &OpenHand) -> Self {
        let facts = &hand.facts;
        let mut layout = Layout::default();
        let counter = |fact: &Fact| Counter {
            cards: fact.cards(),
            field: layout.field(fact.top_count()),
            low: fact.low(),
            high: fact.high(),
            unread: fact.cards().len(),
        };
        let counters: Vec<Counter> = facts.iter().map(counter).collect();
        let size = counters.iter().copied().find(|counter| counter.cards == hand.may);
        Self { counters, size, current: Vec::with_capacity(facts.len()), words: layout.words() }
    }

    /// The keys before the first card, one for each size that the hand may have. Every count is 0, except
    /// that a hand of fewer than the most cards starts as if it had taken the difference.
    fn roots(&self, hand: &OpenHand) -> Vec<u64> {
        let mut keys = Vec::with_capacity(2 * EXPECTED_NODES_PER_LAYER);
        keys.resize(self.words * (hand.slack as usize + 1), 0);
        if let Some(size) = self.size {
            for (fewer, key) in (0..).zip(keys.chunks_exact_mut(self.words)) {
                size.field.set(key, fewer);
            }
        }
        keys
    }

    /// How many cards a hand with this key has yet to take.
    fn left(&self, key: &[u64]) -> u32 {
        self.size.map_or(0, |size| size.high - size.field.get(key) as u32)
    }

    /// Makes `card` the current card.
    fn turn_to(&mut self, card: Card) {
        self.current.clear();
        for counter in self.counters.iter_mut().filter(|counter| counter.cards.contains(card)) {
            counter.unread -= 1;
            self.current.push(*counter);
        }
    }

    /// Appends the moves of each of `keys`, and numbers their targets in `next`. `scratch` has room for two keys.
    fn follow_all<Key: AsMut<[u64]>>(
        &self,
        keys: &[u64],
        mut scratch: [Key; 2],
        next: &mut Interner,
        moves: &mut Vec<Moves>,
        pace: &mut Pace,
    ) -> Result<(), Refusal> {
        let [skipped, taken] = scratch.each_mut().map(AsMut::as_mut);
        for key in keys.chunks_exact(skipped.len()) {
            pace.work(self.current.len())?;
            skipped.copy_from_slice(key);
            taken.copy_from_slice(key);
            let mut can_skip = true;
            let mut can_take = true;
            for counter in &self.current {
                let count = counter.field.get(key) as u32;
                can_skip &= counter.store(skipped, count, count);
                can_take &= counter.store(taken, count, count + 1);
            }
            let skip = if can_skip { next.intern(skipped) } else { DEAD };
            let take = if can_take { next.intern(taken) } else { DEAD };
            moves.push(Moves { skip, take });
        }
        Ok(())
    }
}

/// One fact, as far as it has been read.
#[derive(Clone, Copy)]
struct Counter {
    cards: CardSet,
    /// Where its running count sits in a key.
    field: Field,
    low: u32,
    high: u32,
    /// How many of its cards are still to come.
    unread: u32,
}

impl Counter {
    /// Puts `count` in the place of `old`, and says whether the fact can still come true. If not, the key means
    /// nothing.
    #[inline(always)]
    fn store(&self, key: &mut [u64], old: u32, count: u32) -> bool {
        let most = count + self.unread;
        // Counts that satisfy the fact whatever follows need not be told apart.
        let is_safe = (count >= self.low) & (most <= self.high);
        self.field.flip(key, old ^ if is_safe { self.low } else { count });
        (count <= self.high) & (most >= self.low)
    }
}
