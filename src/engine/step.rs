//! One card's worth of a team's walk: from every state, one of its hands takes the card, or none does.
//!
//! A state is a key with one field for each hand's node.

use super::automaton::{Automaton, Node};
use super::draft::DEAD;
use super::hands::{HAND_BITS, Hands};
use super::key::{Field, Layout};

/// How the keys of one layer are laid out.
#[derive(Default)]
pub(super) struct StateLayout {
    /// By hand: where its node sits.
    pub fields: [Field; HAND_BITS],
    /// How many words those need.
    pub words: usize,
}

impl StateLayout {
    /// The layout before the card at `depth` is read.
    pub fn new(automata: &[Automaton], hands: Hands, depth: usize) -> Self {
        let mut layout = Layout::default();
        let mut fields = [Field::default(); HAND_BITS];
        for hand in hands {
            let last_node = automata[hand].layer(depth).len() as u32 - 1;
            fields[hand] = layout.field(last_node);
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
struct Member {
    hand: usize,
    /// Its node in this layer's keys.
    field: Field,
    /// Where its nodes start in [`Step::moves`].
    first_node: usize,
}

/// The ways out of one state.
pub(super) struct Exits<const WORDS: usize> {
    /// The hands that can take the card.
    pub takers: Hands,
    pub can_all_skip: bool,
    /// The key that follows if they all skip it. Each other key differs from this in one field.
    pub all_skip: [u64; WORDS],
}

#[derive(Default)]
pub(super) struct Step {
    members: Vec<Member>,
    /// Hand by hand, the moves of each node of this layer.
    moves: Vec<PackedMoves>,
    /// By hand: the word that has its node in the next layer's keys.
    next_words: [usize; HAND_BITS],
    /// By hand: what its taking the card changes, in the state last looked at.
    switches: [u64; HAND_BITS],
}

impl Step {
    /// Sets this up for the card at `depth`.
    pub fn prepare(&mut self, automata: &[Automaton], hands: Hands, depth: usize) {
        self.members.clear();
        self.moves.clear();
        let mut before = Layout::default();
        let mut after = Layout::default();
        for hand in hands {
            let nodes = automata[hand].layer(depth);
            let field = before.field(nodes.len() as u32 - 1);
            let next_field = after.field(automata[hand].layer(depth + 1).len() as u32 - 1);
            self.members.push(Member { hand, field, first_node: self.moves.len() });
            self.next_words[hand] = next_field.word;
            self.moves.extend(nodes.iter().map(|node| PackedMoves::new(node, hand, next_field)));
        }
    }

    /// Looks at the state with this key. `%` changes no index here, and spares a bounds check.
    #[inline(always)]
    pub fn exits<const WORDS: usize>(&mut self, key: &[u64; WORDS]) -> Exits<WORDS> {
        let mut all_skip = [0; WORDS];
        let mut can_take = 0_u16;
        let mut must_take = 0_u16;
        for member in &self.members {
            let hand = member.hand % HAND_BITS;
            let node = member.field.within::<WORDS>().get(key);
            let moves = &self.moves[member.first_node + node];
            self.switches[hand] = moves.switch;
            all_skip[self.next_words[hand] % WORDS] |= moves.skip;
            can_take |= moves.can_take;
            must_take |= moves.must_take;
        }
        let takers = match must_take {
            0 => can_take,
            one if one.is_power_of_two() => one,
            _several => 0,
        };
        Exits { takers: Hands(takers), can_all_skip: must_take == 0, all_skip }
    }

    /// The key that follows when `hand` takes the card. `exits` must be the last that were looked at.
    #[inline(always)]
    pub fn after_taking<const WORDS: usize>(&self, exits: &Exits<WORDS>, hand: usize) -> [u64; WORDS] {
        let mut key = exits.all_skip;
        key[self.next_words[hand] % WORDS] ^= self.switches[hand];
        key
    }
}
