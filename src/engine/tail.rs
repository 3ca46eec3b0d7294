//! The closed form for the cards that no fact mentions, which come last and are never walked.
//!
//! Invariant: on those cards only the envelope has facts beyond its size. So from any last state, the
//! envelope finishes in any way that its automaton allows, and the others split the rest freely.

use super::automaton::Automaton;
use super::draft::DEAD;
use super::graph::Graph;
use super::pace::Pace;
use super::step::TAKER_BITS;
use crate::cards::MAX_CARDS;
use crate::random::Random;
use crate::{Card, CardSet, Deal, Holder, Refusal};

/// Pascal's triangle: `BINOMIALS[n][k]` is the number of ways to choose `k` of `n` cards.
static BINOMIALS: [[u64; MAX_CARDS + 1]; MAX_CARDS + 1] = {
    let mut rows = [[0; MAX_CARDS + 1]; MAX_CARDS + 1];
    let mut n = 0;
    while n <= MAX_CARDS {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// A number of deals for each hand.
pub(super) type ByHand = [u128; TAKER_BITS];

pub(super) struct Tail<'a> {
    graph: &'a Graph,
    /// The depth of the first card.
    depth: usize,
    cards: &'a [Card],
    envelope: &'a Automaton,
    /// The envelope's place among the hands, which is also the number of other hands.
    envelope_hand: usize,
}

impl<'a> Tail<'a> {
    /// `order` is the whole order of the graph's plan.
    ///
    /// # Panics
    ///
    /// If the graph has walked more cards than `order` has.
    pub fn new(graph: &'a Graph, order: &'a [Card]) -> Self {
        let depth = graph.layers.len();
        let cards = &order[depth..];
        Self { graph, depth, cards, envelope: graph.envelope(), envelope_hand: graph.envelope_hand() }
    }

    /// How many cards each hand but the envelope has yet to take, from the last state with these nodes.
    fn rooms(&self, nodes: &[u32]) -> impl Iterator<Item = u32> {
        let hands = self.graph.automata[..self.envelope_hand].iter().zip(nodes);
        hands.map(|(automaton, &node)| automaton.layer(self.depth)[node as usize].left)
    }

    /// The ways to split what the envelope leaves. `None` from 2^128 up.
    pub fn splits(&self, nodes: &[u32]) -> Option<u128> {
        // A multinomial: each hand chooses its own from among the cards of the hands so far.
        let mut ways = 1_u128;
        let mut cards = 0;
        for room in self.rooms(nodes) {
            cards += room as usize;
            ways = ways.checked_mul(BINOMIALS[cards][room as usize].into())?;
        }
        Some(ways)
    }

    /// The ways to deal the whole tail from a last state. `None` from 2^128 up.
    pub fn endings(&self, nodes: &[u32]) -> Option<u128> {
        let splits = self.splits(nodes)?;
        let envelopes = self.envelope.endings(self.depth, nodes[self.envelope_hand]);
        splits.checked_mul(envelopes.into())
    }

    /// For each of the tail's cards, the deals in which each hand has it. `arrivals` has the number of
    /// ways to reach each last state. The total must be below 2^128.
    ///
    /// This is a forward pass over the envelope's automaton alone, which carries each node's weights.
    pub fn tally(&self, arrivals: &[u128], pace: &mut Pace) -> Result<Vec<ByHand>, Refusal> {
        let mut weights = self.first_weights(arrivals, pace)?;
        let mut counts = Vec::with_capacity(self.cards.len());
        for depth in self.depth..self.depth + self.cards.len() {
            counts.push(self.count_card(depth, &weights, pace)?);
            weights = self.next_weights(depth, &weights, pace)?;
        }
        Ok(counts)
    }

    /// The weights of each node at which the envelope enters the tail. In the envelope's place, they have
    /// the deals for each one of the node's endings. In another hand's place, they have those of them in
    /// which that hand gets any one card that the envelope skips.
    fn first_weights(&self, arrivals: &[u128], pace: &mut Pace) -> Result<Vec<ByHand>, Refusal> {
        let mut by_node = vec![ByHand::default(); self.envelope.layer(self.depth).len()];
        for (nodes, &ways) in self.graph.last_states().zip(arrivals) {
            pace.work(1)?;
            let splits = self.splits(nodes).unwrap_or_default();
            let weights = &mut by_node[nodes[self.envelope_hand] as usize];
            weights[self.envelope_hand] += ways * splits;
            // A hand gets a given card in `splits * room / cards` of the splits. That is a whole number,
            // but the product alone may overflow, so the division comes first.
            let cards = self.rooms(nodes).sum::<u32>().max(1);
            let quotient = splits / u128::from(cards);
            let remainder = (splits % u128::from(cards)) as u32;
            for (weight, room) in weights.iter_mut().zip(self.rooms(nodes)) {
                let with_card = quotient * u128::from(room) + u128::from(remainder * room / cards);
                *weight += ways * with_card;
            }
        }
        Ok(by_node)
    }

    /// The deals in which each hand has the card at `depth`.
    fn count_card(&self, depth: usize, by_node: &[ByHand], pace: &mut Pace) -> Result<ByHand, Refusal> {
        let mut counts = ByHand::default();
        for (node, weights) in self.envelope.layer(depth).iter().zip(by_node) {
            pace.work(1)?;
            let skipping = u128::from(self.envelope.endings(depth + 1, node.skip));
            let taking = u128::from(self.envelope.endings(depth + 1, node.take));
            for hand in 0..self.envelope_hand {
                counts[hand] += weights[hand] * skipping;
            }
            counts[self.envelope_hand] += weights[self.envelope_hand] * taking;
        }
        Ok(counts)
    }

    /// Passes each node's weights on to the nodes that follow it after the card at `depth`.
    fn next_weights(
        &self,
        depth: usize,
        by_node: &[ByHand],
        pace: &mut Pace,
    ) -> Result<Vec<ByHand>, Refusal> {
        let mut next = vec![ByHand::default(); self.envelope.layer(depth + 1).len()];
        for (node, weights) in self.envelope.layer(depth).iter().zip(by_node) {
            pace.work(1)?;
            for target in [node.skip, node.take] {
                if target == DEAD {
                    continue;
                }
                for (sum, weight) in next[target as usize].iter_mut().zip(&weights[..=self.envelope_hand]) {
                    *sum += weight;
                }
            }
        }
        Ok(next)
    }

    /// Adds the tail to `deal`, uniformly from a last state. `holders` has the holder of each hand.
    pub fn deal(&self, nodes: &[u32], holders: &[Holder], random: &mut Random, deal: &mut Deal) {
        let envelope = self.draw_envelope(nodes[self.envelope_hand], random);
        deal.give(Holder::Envelope, envelope);
        let mut stock = self.cards.iter().copied().collect::<CardSet>() - envelope;
        for (&holder, room) in holders.iter().zip(self.rooms(nodes)) {
            deal.give(holder, random.draw(&mut stock, room));
        }
    }

    /// One of the envelope's endings from `node`, each as likely as any other.
    fn draw_envelope(&self, mut node: u32, random: &mut Random) -> CardSet {
        // The endings that skip a card rank before those that take it.
        let mut rank = random.rank(self.envelope.endings(self.depth, node).into()) as u64;
        let mut taken = CardSet::EMPTY;
        for (depth, &card) in (self.depth..).zip(self.cards) {
            let moves = self.envelope.layer(depth)[node as usize];
            let skipping = self.envelope.endings(depth + 1, moves.skip);
            if rank < skipping {
                node = moves.skip;
            } else {
                node = moves.take;
                rank -= skipping;
                taken |= card;
            }
        }
        taken
    }
}
