//! One card's worth of the product graph: from every state, exactly one holder takes the card.
//!
//! A state is a key with one field for each holder's node.

use super::automaton::{Automaton, DEAD};
use super::interner::{Field, Interner, Layout};
use crate::Refusal;
use crate::holder::MAX_HOLDERS;

/// States expanded between looks at the budget.
const BATCH: usize = 1024;

/// The edges out of one layer, state by state.
#[derive(Clone, Debug, Default)]
pub(super) struct Edges {
    /// For each state, a bit for each hand that can take the card.
    pub takers: Vec<u16>,
    /// For each of those bits in turn, the state of the next layer.
    pub targets: Vec<u32>,
}

impl Edges {
    pub fn bytes(&self) -> usize {
        self.takers.len() * 2 + self.targets.len() * 4
    }
}

/// Where each hand's node sits in the keys of one layer, and how many words those need.
pub(super) fn fields(automata: &[Automaton], depth: usize) -> ([Field; MAX_HOLDERS], usize) {
    let (mut layout, mut fields) = (Layout::default(), [Field::default(); MAX_HOLDERS]);
    for (field, automaton) in fields.iter_mut().zip(automata) {
        *field = layout.field(automaton.layer(depth).len() as u32 - 1);
    }
    (fields, layout.words())
}

/// A node's two moves, ready to be put into the next key.
#[derive(Clone, Copy)]
struct Moves {
    skip: u64,
    /// What turns `skip` into the field after taking, by exclusive or.
    switch: u64,
    /// The hand's bit, if it can take the card.
    can_take: u16,
    /// The hand's bit, if it cannot skip the card.
    must_take: u16,
}

#[derive(Clone, Copy, Default)]
struct Hand {
    field: Field,
    next_word: usize,
    first_node: usize,
}

#[derive(Default)]
pub(super) struct Step {
    hands: Vec<Hand>,
    moves: Vec<Moves>,
}

impl Step {
    /// Sets this up for the card at `depth`.
    pub fn prepare(&mut self, automata: &[Automaton], depth: usize) {
        self.hands.clear();
        self.moves.clear();
        let (before, after) = (fields(automata, depth).0, fields(automata, depth + 1).0);
        for (hand, automaton) in automata.iter().enumerate() {
            let nodes = automaton.layer(depth);
            let placed = |node: u32| if node == DEAD { 0 } else { u64::from(node) << after[hand].shift };
            self.hands.push(Hand {
                field: before[hand],
                next_word: after[hand].word,
                first_node: self.moves.len(),
            });
            self.moves.extend(nodes.iter().map(|node| Moves {
                skip: placed(node.skip),
                switch: placed(node.skip) ^ placed(node.take),
                can_take: u16::from(node.take != DEAD) << hand,
                must_take: u16::from(node.skip == DEAD) << hand,
            }));
        }
    }

    /// Finds the edges out of `keys`, and numbers their targets in `next`. `look` is shown the bytes in use
    /// before each batch, and may stop the work.
    ///
    /// With `threaded`, a second thread works out the keys while this one numbers them. They arrive in the
    /// same order, so the graph, and with it every seeded sample, is the same on any machine.
    pub fn expand<const WORDS: usize>(
        &self,
        keys: &[u64],
        next: &mut Interner,
        threaded: bool,
        look: impl Fn(usize) -> Result<(), Refusal>,
    ) -> Result<Edges, Refusal> {
        let keys = keys.as_chunks::<WORDS>().0;
        let batches = || keys.chunks(BATCH).map(|batch| self.batch(batch));
        let mut edges = Edges { takers: Vec::with_capacity(keys.len()), targets: Vec::new() };
        next.reset(keys.len());
        let mut number = |(takers, successors): (Vec<u16>, Vec<[u64; WORDS]>)| {
            // Any of these tables may double before the next look.
            look((edges.bytes() + next.bytes()).saturating_mul(2))?;
            edges.takers.extend(takers);
            edges.targets.extend(successors.iter().map(|key| next.intern(key)));
            Ok(())
        };
        if threaded {
            std::thread::scope(|scope| {
                let (sender, receiver) = std::sync::mpsc::sync_channel(16);
                let produce = move || batches().try_for_each(|batch| sender.send(batch).ok());
                match std::thread::Builder::new().spawn_scoped(scope, produce) {
                    Ok(_) => receiver.into_iter().try_for_each(&mut number),
                    Err(_no_thread_to_give) => batches().try_for_each(&mut number),
                }
            })?;
        } else {
            batches().try_for_each(number)?;
        }
        Ok(edges)
    }

    /// The takers from each of `keys`, and the keys that they lead to.
    fn batch<const WORDS: usize>(&self, keys: &[[u64; WORDS]]) -> (Vec<u16>, Vec<[u64; WORDS]>) {
        let mut successors = Vec::with_capacity(keys.len() * self.hands.len());
        let takers = keys.iter().map(|key| self.successors(key, &mut successors)).collect();
        (takers, successors)
    }

    /// Appends the keys that follow `key`, and returns the hands that take the card to reach them.
    #[inline(always)]
    fn successors<const WORDS: usize>(&self, key: &[u64; WORDS], out: &mut Vec<[u64; WORDS]>) -> u16 {
        let mut nodes = [0; MAX_HOLDERS + 1];
        let (mut all_skip, mut can_take, mut must_take) = ([0; WORDS], 0, 0);
        for (hand, node) in self.hands.iter().zip(&mut nodes) {
            *node = hand.first_node + hand.field.within::<WORDS>().get(key);
            let moves = &self.moves[*node];
            all_skip[hand.next_word % WORDS] |= moves.skip;
            can_take |= moves.can_take;
            must_take |= moves.must_take;
        }
        let takers = match must_take {
            0 => can_take,
            one if u16::is_power_of_two(one) => one,
            _ => 0,
        };
        for hand in Takers(takers) {
            let mut next = all_skip;
            next[self.hands[hand].next_word % WORDS] ^= self.moves[nodes[hand]].switch;
            out.push(next);
        }
        takers
    }
}

/// The hands in a set of takers, lowest first.
pub(super) struct Takers(pub u16);

impl Iterator for Takers {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let hand = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(hand)
    }
}
