//! The hands that one holder's facts allow, as a minimal layered automaton: skip or take each card.
//!
//! Invariant: every node lies on a path from the root to the one final node, and no two nodes of a layer
//! allow the same rest of a hand.

use super::Fact;
use super::interner::{Field, Interner, Layout};
use super::plan::OpenHand;
use crate::{Budget, Card, CardSet, Refusal};

/// The target of a move that no allowed hand makes.
pub(super) const DEAD: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// The node of the next layer after skipping this layer's card.
    pub skip: u32,
    /// The node of the next layer after taking it.
    pub take: u32,
    /// How many cards the holder has yet to take.
    pub left: u32,
    /// In how many ways the hand can be finished. Below 2^64, as C(64, 32) is.
    pub endings: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Automaton {
    /// The layers from last to first.
    nodes: Vec<Node>,
    ends: Vec<usize>,
}

impl Automaton {
    /// `None` if the facts allow no hand. `spent` is the memory already in use.
    pub fn new(
        hand: &OpenHand,
        order: &[Card],
        budget: &Budget,
        spent: usize,
    ) -> Result<Option<Self>, Refusal> {
        let mut interner = Interner::default();
        Ok(Draft::new(hand, order, &mut interner, budget, spent)?.minimised(&mut interner))
    }

    /// The nodes before the card at `depth` is read.
    pub fn layer(&self, depth: usize) -> &[Node] {
        let from_last = self.ends.len() - 2 - depth;
        &self.nodes[self.ends[from_last]..self.ends[from_last + 1]]
    }

    /// In how many ways a hand can be finished from `node`, which may be dead.
    pub fn endings(&self, depth: usize, node: u32) -> u64 {
        self.layer(depth).get(node as usize).map_or(0, |node| node.endings)
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
    }
}

/// The automaton before equal nodes are merged. A node is the running count of every fact.
struct Draft {
    moves: Vec<[u32; 2]>,
    starts: Vec<usize>,
    accepts: bool,
}

/// A fact that mentions the card being read.
struct Counter {
    field: Field,
    low: u32,
    high: u32,
    unread: u32,
}

impl Draft {
    fn new(
        hand: &OpenHand,
        order: &[Card],
        next: &mut Interner,
        budget: &Budget,
        spent: usize,
    ) -> Result<Self, Refusal> {
        let mut layout = Layout::default();
        let highest = |fact: &Fact| if fact.high() == fact.cards().len() { fact.low() } else { fact.high() };
        let fields: Vec<Field> = hand.facts.iter().map(|fact| layout.field(highest(fact))).collect();
        let words = layout.words();
        let (mut keys, mut key, mut counters) = (vec![0; words], vec![0; words], Vec::new());
        let mut moves = Vec::with_capacity(8 * order.len());
        let mut starts = Vec::with_capacity(order.len() + 1);
        let mut read = CardSet::EMPTY;
        for &card in order {
            read |= card;
            starts.push(moves.len());
            if !hand.may.contains(card) {
                moves.extend((0..keys.len() / words).map(|node| [node as u32, DEAD]));
                continue;
            }
            counters.clear();
            let mentions = hand.facts.iter().zip(&fields).filter(|(fact, _)| fact.cards().contains(card));
            counters.extend(mentions.map(|(fact, &field)| Counter {
                field,
                low: fact.low(),
                high: fact.high(),
                unread: (fact.cards() - read).len(),
            }));
            // A layer at most doubles, and the tables that hold it may double again as they grow.
            budget.afford(spent.saturating_add(moves.len() * 64).saturating_add(keys.len() * 64))?;
            if keys.len() > 4096 {
                budget.report(0.0)?;
            }
            next.reset(keys.len() / words);
            moves.extend(keys.chunks_exact(words).map(|before| {
                [0, 1].map(|taken| {
                    key.iter_mut().zip(before).for_each(|(word, before)| *word = *before);
                    let allowed = counters.iter().all(|counter| counter.advance(&mut key, taken));
                    if allowed { next.intern(&key) } else { DEAD }
                })
            }));
            next.swap_keys(&mut keys);
        }
        starts.push(moves.len());
        Ok(Self { moves, starts, accepts: !keys.is_empty() })
    }

    fn minimised(self, distinct: &mut Interner) -> Option<Automaton> {
        self.accepts.then_some(())?;
        let mut nodes = Vec::with_capacity(self.moves.len() + 1);
        nodes.push(Node { skip: DEAD, take: DEAD, left: 0, endings: 1 });
        let mut ends = Vec::with_capacity(self.starts.len() + 1);
        ends.extend([0, 1]);
        let (mut merged, mut earlier) = (vec![0], Vec::new());
        for bounds in self.starts.windows(2).rev() {
            let later = ends[ends.len() - 2];
            distinct.reset(bounds[1] - bounds[0]);
            earlier.clear();
            for moves in &self.moves[bounds[0]..bounds[1]] {
                let [skip, take] = moves.map(|to| merged.get(to as usize).copied().unwrap_or(DEAD));
                if (skip, take) == (DEAD, DEAD) {
                    earlier.push(DEAD);
                    continue;
                }
                let known = distinct.len();
                earlier.push(distinct.intern(&[u64::from(skip) << 32 | u64::from(take)]));
                if distinct.len() > known {
                    let mut node = Node { skip, take, left: 0, endings: 0 };
                    for (to, taken) in [(skip, 0), (take, 1)].into_iter().filter(|&(to, _)| to != DEAD) {
                        let after = nodes[later + to as usize];
                        (node.left, node.endings) = (after.left + taken, node.endings + after.endings);
                    }
                    nodes.push(node);
                }
            }
            ends.push(nodes.len());
            std::mem::swap(&mut merged, &mut earlier);
        }
        Some(Automaton { nodes, ends })
    }
}

impl Counter {
    /// Counts the card in or out, and says whether the fact can still come true.
    fn advance(&self, key: &mut [u64], taken: u32) -> bool {
        let count = self.field.get(key) as u32 + taken;
        if count > self.high || count + self.unread < self.low {
            return false;
        }
        let safe = count >= self.low && count + self.unread <= self.high;
        self.field.set(key, if safe { self.low } else { count });
        true
    }
}
