//! The closed form for the cards that no fact mentions, which come last and are never walked.
//!
//! Invariant: on those cards only the envelope has facts beyond its size. So from any last state, the
//! envelope finishes in any way that its automaton allows, and the others split the rest freely.

use super::automaton::Automaton;
use super::draft::DEAD;
use super::graph::Graph;
use super::hands::HAND_BITS;
use super::pace::Pace;
use super::team::End;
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
pub(super) type ByHand = [u128; HAND_BITS];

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
        let depth = graph.walked();
        let cards = &order[depth..];
        Self { graph, depth, cards, envelope: graph.envelope(), envelope_hand: graph.envelope_hand() }
    }

    /// How many cards each hand but the envelope has yet to take, from the last state with these nodes.
    fn rooms(&self, nodes: &[u32]) -> impl Iterator<Item = u32> {
        let hands = self.graph.automata[..self.envelope_hand].iter().zip(nodes);
        hands.map(|(automaton, &node)| automaton.layer(self.depth)[node as usize].left)
    }

    /// The ways to split what the envelope leaves. The largest number stands for any that is too large.
    pub fn splits(&self, nodes: &[u32]) -> u128 {
        // A multinomial: each hand chooses its own from among the cards of the hands so far.
        let mut ways = 1_u128;
        let mut cards = 0;
        for room in self.rooms(nodes) {
            cards += room as usize;
            ways = ways.saturating_mul(BINOMIALS[cards][room as usize].into());
        }
        ways
    }

    /// The ways to deal the whole tail from a last cell, with the same stand-in.
    pub fn endings(&self, nodes: &[u32]) -> u128 {
        let envelopes = self.envelope.endings(self.depth, nodes[self.envelope_hand]);
        self.splits(nodes).saturating_mul(envelopes.into())
    }

    /// For each of the tail's cards, the deals in which each hand has it. `deals_through` gives the deals that
    /// go through the last cell at a place.
    ///
    /// This is a forward pass over the envelope's automaton alone, which carries each node's weights.
    pub fn tally(
        &self,
        deals_through: &dyn Fn(usize) -> u128,
        pace: &mut Pace,
    ) -> Result<Vec<ByHand>, Refusal> {
        if self.cards.is_empty() {
            return Ok(Vec::new());
        }
        let mut weights = self.first_weights(deals_through, pace)?;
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
    fn first_weights(
        &self,
        deals_through: &dyn Fn(usize) -> u128,
        pace: &mut Pace,
    ) -> Result<Vec<ByHand>, Refusal> {
        let entries = self.envelope.layer(self.depth);
        // Summing first leaves few divisions, which are slow.
        let mut sums = vec![Sums::default(); entries.len()];
        for cell in self.graph.each_cell(self.depth) {
            pace.work(1)?;
            let nodes = self.graph.nodes(End::Last, cell);
            sums[nodes[self.envelope_hand] as usize].add(deals_through(cell.place), self.rooms(&nodes));
        }
        let weights = entries.iter().zip(&sums).map(|(node, sums)| {
            let skipped = self.cards.len() as u32 - node.left;
            let mut weights = sums.with_a_card_among(skipped.max(1));
            weights[self.envelope_hand] = sums.deals;
            for weight in &mut weights[..=self.envelope_hand] {
                *weight /= u128::from(node.endings);
            }
            weights
        });
        Ok(weights.collect())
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

/// What the last cells with one envelope node add up to.
#[derive(Clone, Default)]
struct Sums {
    deals: u128,
    /// By room, then hand: the deals in which the hand has that much room for the tail's cards.
    by_room: Vec<ByHand>,
}

impl Sums {
    fn add(&mut self, deals: u128, rooms: impl Iterator<Item = u32>) {
        self.deals += deals;
        for (hand, room) in rooms.enumerate() {
            if self.by_room.len() <= room as usize {
                self.by_room.resize(room as usize + 1, ByHand::default());
            }
            self.by_room[room as usize][hand] += deals;
        }
    }

    /// By hand: the deals in which it gets a given one of the `cards` that the hands split.
    fn with_a_card_among(&self, cards: u32) -> ByHand {
        let cards = u128::from(cards);
        let mut with_card = ByHand::default();
        for (room, by_hand) in (0_u128..).zip(&self.by_room).skip(1) {
            for (sum, &deals) in with_card.iter_mut().zip(by_hand).filter(|(_, deals)| **deals > 0) {
                // `deals * room / cards` is a whole number, but the product alone may overflow.
                *sum += deals / cards * room + deals % cards * room / cards;
            }
        }
        with_card
    }
}
