//! The closed form for the cards that no fact mentions, which come last and are never walked.
//!
//! Invariant: on those cards only the envelope has facts beyond its size. So from any last state, the
//! envelope finishes in any way that its automaton allows, and the others split the rest freely.

use super::automaton::{Automaton, Node};
use super::draft::DEAD;
use super::graph::Graph;
use super::hands::HAND_BITS;
use super::pace::Pace;
use super::ways::Count;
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
    /// By hand: the nodes at which it can enter the tail.
    entries: [&'a [Node]; HAND_BITS],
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
        let mut entries = [&[][..]; HAND_BITS];
        for (entries, automaton) in entries.iter_mut().zip(&graph.automata) {
            *entries = automaton.layer(depth);
        }
        Self {
            graph,
            depth,
            cards,
            envelope: graph.envelope(),
            envelope_hand: graph.envelope_hand(),
            entries,
        }
    }

    /// How many cards each hand but the envelope has yet to take, from the last state with these nodes.
    fn rooms(&self, nodes: &[u32]) -> impl Iterator<Item = u32> {
        let hands = self.entries[..self.envelope_hand].iter().zip(nodes);
        hands.map(|(entries, &node)| entries[node as usize].left)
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
        let envelopes = self.entries[self.envelope_hand][nodes[self.envelope_hand] as usize].endings;
        self.splits(nodes).saturating_mul(envelopes.into())
    }

    /// How many numbers `tally` holds at once, at most.
    pub fn numbers_to_tally(&self) -> usize {
        let by_hand = self.entries[self.envelope_hand].len() * self.room_sizes() + 2 * self.envelope.widest();
        by_hand.saturating_mul(self.envelope_hand + 1)
    }

    /// One more than the most cards that a hand can take in the tail.
    fn room_sizes(&self) -> usize {
        self.entries.iter().copied().flatten().map(|node| node.left as usize + 1).max().unwrap_or(1)
    }

    /// For each of the tail's cards, the deals in which each hand has it. `deals_through` gives the deals that
    /// go through the last cell at a place.
    ///
    /// This is a forward pass over the envelope's automaton alone, which carries each node's weights.
    pub fn tally<T: Count>(
        &self,
        deals_through: impl Fn(usize) -> T,
        pace: &mut Pace,
    ) -> Result<Vec<ByHand>, Refusal> {
        if self.cards.is_empty() {
            return Ok(Vec::new());
        }
        let hands = self.envelope_hand + 1;
        let mut weights = self.first_weights(deals_through, pace)?;
        let mut next_weights = Vec::new();
        let mut counts = Vec::with_capacity(self.cards.len());
        for depth in self.depth..self.depth + self.cards.len() {
            let mut by_hand = [T::default(); HAND_BITS];
            next_weights.clear();
            next_weights.resize(self.envelope.layer(depth + 1).len() * hands, T::default());
            for (node, weights) in self.envelope.layer(depth).iter().zip(weights.chunks_exact(hands)) {
                pace.work(1)?;
                self.count_card(depth, node, weights, &mut by_hand);
                pass_on(node, weights, &mut next_weights);
            }
            counts.push(by_hand.map(Into::into));
            std::mem::swap(&mut weights, &mut next_weights);
        }
        Ok(counts)
    }

    /// Node by node, a weight for each hand where the envelope enters the tail. The envelope's is the deals for
    /// each one of the node's endings. Another hand's is those of them in which it gets a given card that the
    /// envelope skips.
    fn first_weights<T: Count>(
        &self,
        deals_through: impl Fn(usize) -> T,
        pace: &mut Pace,
    ) -> Result<Vec<T>, Refusal> {
        let hands = self.envelope_hand + 1;
        let entries = self.entries[self.envelope_hand];
        let rooms = self.room_sizes();
        // By node, hand and that hand's room. Summing first leaves few divisions, which are slow.
        let mut sums = vec![T::default(); entries.len() * hands * rooms];
        self.graph.visit_last_cells(pace, |place, nodes| {
            let deals = deals_through(place);
            let by_hand = sums[nodes[self.envelope_hand] as usize * hands * rooms..].chunks_exact_mut(rooms);
            for (by_room, room) in by_hand.zip(self.rooms(nodes).chain([0])) {
                by_room[room as usize] = by_room[room as usize].plus(deals);
            }
        })?;

        let mut weights = Vec::with_capacity(entries.len() * hands);
        for (node, by_hand) in entries.iter().zip(sums.chunks_exact(hands * rooms)) {
            pace.work(hands)?;
            let skipped = (self.cards.len() as u32 - node.left).max(1);
            for (hand, by_room) in by_hand.chunks_exact(rooms).enumerate() {
                let deals = if hand == self.envelope_hand {
                    by_room[0].into()
                } else {
                    with_a_card(by_room, skipped)
                };
                weights.push(T::cut(deals / u128::from(node.endings)));
            }
        }
        Ok(weights)
    }

    /// Adds the deals through `node` in which each hand has the card at `depth`.
    fn count_card<T: Count>(&self, depth: usize, node: &Node, weights: &[T], by_hand: &mut [T]) {
        let skipping = T::cut(self.envelope.endings(depth + 1, node.skip).into());
        let taking = T::cut(self.envelope.endings(depth + 1, node.take).into());
        for (hand, (deals, &weight)) in by_hand.iter_mut().zip(weights).enumerate() {
            *deals = deals.plus_product(weight, if hand == self.envelope_hand { taking } else { skipping });
        }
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

/// Adds a node's weights to those of the nodes that follow it.
fn pass_on<T: Count>(node: &Node, weights: &[T], next_weights: &mut [T]) {
    for target in [node.skip, node.take].into_iter().filter(|&target| target != DEAD) {
        for (sum, &weight) in next_weights[target as usize * weights.len()..].iter_mut().zip(weights) {
            *sum = sum.plus(weight);
        }
    }
}

/// The deals in which a hand gets a given one of so many `cards`. `by_room` has those in which it gets 0, 1, ...
fn with_a_card<T: Count>(by_room: &[T], cards: u32) -> u128 {
    let cards = u128::from(cards);
    let mut with_card = 0;
    for (room, &deals) in (0_u128..).zip(by_room).skip(1) {
        let deals: u128 = deals.into();
        if deals > 0 {
            // `deals * room / cards` is a whole number, but the product alone may overflow.
            let quotient = deals / cards;
            let remainder = (deals - quotient * cards) as u32;
            with_card += quotient * room + u128::from(remainder * room as u32 / cards as u32);
        }
    }
    with_card
}
