//! One card's worth of the product graph: from every state, exactly one holder takes the card.
//!
//! A state is a key with one field for each holder's node.

use super::automaton::{Automaton, Node};
use super::draft::DEAD;
use super::edges::Takers;
use super::key::{Field, Layout};
use crate::holder::MAX_HOLDERS;

/// The length of a table with a place for each bit of a set of takers, so that no index needs a check.
pub(super) const TAKER_BITS: usize = u16::BITS as usize;
const _: () = assert!(MAX_HOLDERS <= TAKER_BITS);

/// How the keys of one layer are laid out.
pub(super) struct StateLayout {
    /// Where each hand's node sits.
    pub fields: [Field; MAX_HOLDERS],
    /// How many words those need.
    pub words: usize,
}

impl StateLayout {
    /// The layout before the card at `depth` is read.
    pub fn new(automata: &[Automaton], depth: usize) -> Self {
        let mut layout = Layout::default();
        let mut fields = [Field::default(); MAX_HOLDERS];
        for (field, automaton) in fields.iter_mut().zip(automata) {
            let last_node = automaton.layer(depth).len() as u32 - 1;
            *field = layout.field(last_node);
        }
        Self { fields, words: layout.words() }
    }
}

/// A node's two moves, ready to be put into the next key.
#[derive(Clone, Copy)]
struct PackedMoves {
    /// The hand's field after skipping the card, in its place in the word.
    skip: u64,
    /// What turns `skip` into the field after taking, by exclusive or.
    switch: u64,
    /// The hand's bit, if it can take the card.
    can_take: u16,
    /// The hand's bit, if it cannot skip the card.
    must_take: u16,
}

impl PackedMoves {
    fn new(node: &Node, hand: usize, next_field: Field) -> Self {
        let placed = |target: u32| if target == DEAD { 0 } else { u64::from(target) << next_field.shift };
        Self {
            skip: placed(node.skip),
            switch: placed(node.skip) ^ placed(node.take),
            can_take: u16::from(node.take != DEAD) << hand,
            must_take: u16::from(node.skip == DEAD) << hand,
        }
    }
}

/// Where to find one hand's node and moves.
#[derive(Clone, Copy)]
struct Hand {
    /// Its node in this layer's keys.
    field: Field,
    /// The word that has its node in the next layer's keys.
    next_word: usize,
    /// Where its nodes start in [`Step::moves`].
    first_node: usize,
}

/// The edges out of some states, with their targets still as keys.
pub(super) struct Batch<const WORDS: usize> {
    /// For each state, a bit for each hand that can take the card.
    pub takers: Vec<u16>,
    /// For each of those bits in turn, the key that follows.
    pub successors: Vec<[u64; WORDS]>,
}

#[derive(Default)]
pub(super) struct Step {
    hands: Vec<Hand>,
    /// Hand by hand, the moves of each node of this layer.
    moves: Vec<PackedMoves>,
}

impl Step {
    /// Sets this up for the card at `depth`.
    pub fn prepare(&mut self, automata: &[Automaton], depth: usize) {
        self.hands.clear();
        self.moves.clear();
        let before = StateLayout::new(automata, depth);
        let after = StateLayout::new(automata, depth + 1);
        for (hand, automaton) in automata.iter().enumerate() {
            let field = before.fields[hand];
            let next_field = after.fields[hand];
            self.hands.push(Hand { field, next_word: next_field.word, first_node: self.moves.len() });
            let nodes = automaton.layer(depth);
            self.moves.extend(nodes.iter().map(|node| PackedMoves::new(node, hand, next_field)));
        }
    }

    /// The takers from each of `keys`, and the keys that they lead to.
    pub fn batch<const WORDS: usize>(&self, keys: &[[u64; WORDS]]) -> Batch<WORDS> {
        let mut takers = Vec::with_capacity(keys.len());
        let mut successors = Vec::with_capacity(keys.len() * self.hands.len());
        for key in keys {
            takers.push(self.push_successors(key, &mut successors));
        }
        Batch { takers, successors }
    }

    /// Appends the keys that follow `key`, and returns the hands that take the card to reach them.
    ///
    /// Each differs in one field from the key in which every hand skips, so that one is worked out first.
    /// `% WORDS` changes no index, and spares a bounds check.
    #[inline(always)]
    fn push_successors<const WORDS: usize>(&self, key: &[u64; WORDS], out: &mut Vec<[u64; WORDS]>) -> u16 {
        let mut switches = [0; TAKER_BITS];
        let mut all_skip = [0; WORDS];
        let mut can_take = 0_u16;
        let mut must_take = 0_u16;
        for (hand, switch) in self.hands.iter().zip(&mut switches) {
            let node = hand.field.within::<WORDS>().get(key);
            let moves = &self.moves[hand.first_node + node];
            *switch = moves.switch;
            all_skip[hand.next_word % WORDS] |= moves.skip;
            can_take |= moves.can_take;
            must_take |= moves.must_take;
        }
        let takers = match must_take {
            0 => can_take,
            one if one.is_power_of_two() => one,
            _several => 0,
        };
        for hand in Takers(takers) {
            let mut next = all_skip;
            next[self.hands[hand].next_word % WORDS] ^= switches[hand];
            out.push(next);
        }
        takers
    }
}
