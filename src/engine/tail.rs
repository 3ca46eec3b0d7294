//! The closed form for the cards that no fact mentions, which come last and are never walked.
//!
//! Invariant: on those cards only the envelope has facts beyond its size. So from any last state, the
//! envelope finishes in any way that its automaton allows, and the others split the rest freely.

use super::automaton::{Automaton, DEAD};
use super::graph::Graph;
use crate::cards::MAX_CARDS;
use crate::holder::MAX_HOLDERS;
use crate::random::Random;
use crate::{Card, CardSet};

static BINOMIALS: [[u64; MAX_CARDS + 1]; MAX_CARDS + 1] = {
    let mut table = [[0; MAX_CARDS + 1]; MAX_CARDS + 1];
    let mut n = 0;
    while n <= MAX_CARDS {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

pub(super) struct Tail<'a> {
    graph: &'a Graph,
    /// The depth of the first card.
    depth: usize,
    cards: &'a [Card],
    envelope: &'a Automaton,
    /// The envelope's place among the hands, which is also the number of other hands.
    last: usize,
}

impl<'a> Tail<'a> {
    pub fn new(graph: &'a Graph, order: &'a [Card]) -> Self {
        let (depth, last) = (graph.layers.len(), graph.automata.len() - 1);
        Self { graph, depth, cards: &order[depth..], envelope: &graph.automata[last], last }
    }

    /// How many cards each hand but the envelope has yet to take.
    fn room(&self, nodes: &[u32]) -> impl Iterator<Item = u32> {
        let hands = self.graph.automata[..self.last].iter().zip(nodes);
        hands.map(|(automaton, &node)| automaton.layer(self.depth)[node as usize].left)
    }

    /// The ways to split what the envelope leaves. `None` from 2^128 up.
    pub fn splits(&self, nodes: &[u32]) -> Option<u128> {
        let mut cards = 0;
        self.room(nodes).try_fold(1_u128, |ways, room| {
            cards += room as usize;
            ways.checked_mul(BINOMIALS[cards][room as usize].into())
        })
    }

    /// The ways to deal the whole tail from a last state. `None` from 2^128 up.
    pub fn endings(&self, nodes: &[u32]) -> Option<u128> {
        self.splits(nodes)?.checked_mul(self.envelope.endings(self.depth, nodes[self.last]).into())
    }

    /// Gives `record` each card's count by hand, from the number of ways to reach each last state.
    /// The total must be below 2^128.
    pub fn tally(&self, arrivals: &[u128], mut record: impl FnMut(Card, &[u128])) {
        // For each node of the envelope: in place `last`, the deals for each of its endings; in the other
        // places, those of them in which that hand gets any one card that the envelope skips.
        let mut weights = vec![[0_u128; MAX_HOLDERS]; self.envelope.layer(self.depth).len()];
        for (nodes, &ways) in self.graph.last_states().zip(arrivals) {
            let splits = self.splits(nodes).unwrap_or_default();
            let cards = self.room(nodes).sum::<u32>().max(1);
            // `splits * room / cards` is whole, but the product alone may overflow.
            let (each, rest) = (splits / u128::from(cards), (splits % u128::from(cards)) as u32);
            let weights = &mut weights[nodes[self.last] as usize];
            weights[self.last] += ways * splits;
            for (weight, room) in weights.iter_mut().zip(self.room(nodes)) {
                *weight += ways * (each * u128::from(room) + u128::from(rest * room / cards));
            }
        }
        for (depth, &card) in (self.depth..).zip(self.cards) {
            let mut counts = [0_u128; MAX_HOLDERS];
            let mut later = vec![[0; MAX_HOLDERS]; self.envelope.layer(depth + 1).len()];
            for (node, weights) in self.envelope.layer(depth).iter().zip(&weights) {
                let [skipping, taking] =
                    [node.skip, node.take].map(|to| self.envelope.endings(depth + 1, to));
                (0..self.last).for_each(|hand| counts[hand] += weights[hand] * u128::from(skipping));
                counts[self.last] += weights[self.last] * u128::from(taking);
                for to in [node.skip, node.take].into_iter().filter(|&to| to != DEAD) {
                    (0..=self.last).for_each(|hand| later[to as usize][hand] += weights[hand]);
                }
            }
            record(card, &counts);
            weights = later;
        }
    }

    /// Deals the tail uniformly from a last state, giving `give` each hand's cards.
    pub fn deal(&self, nodes: &[u32], random: &mut Random, mut give: impl FnMut(usize, CardSet)) {
        let (mut node, mut stock) = (nodes[self.last], CardSet::EMPTY);
        let mut rank = random.rank(self.envelope.endings(self.depth, node).into()) as u64;
        for (depth, &card) in (self.depth..).zip(self.cards) {
            let moves = self.envelope.layer(depth)[node as usize];
            let skipping = self.envelope.endings(depth + 1, moves.skip);
            if rank < skipping {
                (node, stock) = (moves.skip, stock | card);
            } else {
                (node, rank) = (moves.take, rank - skipping);
                give(self.last, card.into());
            }
        }
        self.room(nodes).enumerate().for_each(|(hand, room)| give(hand, random.draw(&mut stock, room)));
    }
}
