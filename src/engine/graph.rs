//! The product of all holders' automata, walked card by card with equal states merged.
//!
//! Invariant: paths from the roots to the last layer match, one to one, the ways to deal the walked cards
//! that leave every holder able to finish its hand. There is a root for each way to share out the cards, so
//! just one if every hand size is known.

use super::automaton::Automaton;
use super::edges::Edges;
use super::interner::Interner;
use super::key::WORD_BYTES;
use super::layer::{self, Allowance};
use super::pace::Pace;
use super::plan::Plan;
use super::step::{StateLayout, Step};
use crate::holder::MAX_HOLDERS;
use crate::{Budget, Refusal};

/// What counting adds to each state: its number of endings, and where its edges start.
const COUNTING_BYTES: usize = size_of::<u128>() + size_of::<u32>();
/// The words of a key that is wide enough for any state. A word has room for any two nodes.
const WIDEST_KEY: usize = MAX_HOLDERS.div_ceil(2);

#[derive(Clone, Debug, Default)]
pub(super) struct Graph {
    /// One for each of the plan's hands, so the envelope's is last.
    pub automata: Vec<Automaton>,
    /// The edges for each walked card.
    pub layers: Vec<Edges>,
    /// For each root, the node of each hand.
    root_nodes: Vec<u32>,
    /// For each state after the last walked card, the node of each hand.
    last_nodes: Vec<u32>,
    /// The memory that this takes once it is counted.
    pub bytes: usize,
}

impl Graph {
    /// `None` if no deal fits.
    pub fn build(plan: &Plan, budget: &Budget) -> Result<Option<Self>, Refusal> {
        let mut graph = Self::default();
        for hand in &plan.hands {
            let Some(automaton) = Automaton::new(hand, &plan.order, budget, graph.bytes)? else {
                return Ok(None);
            };
            // The moves of a step take up to as much again as the nodes do.
            graph.bytes += automaton.bytes() * 2;
            budget.afford(graph.bytes)?;
            graph.automata.push(automaton);
        }
        graph.add_roots(&mut [0; MAX_HOLDERS], 0, plan.order.len() as u32);
        // The walk is compiled for a few widths of key, since narrow keys are much quicker.
        match graph.key_words(plan.walked).max(budget.tuning.key_words) {
            1 => graph.walk::<1>(plan.walked, budget)?,
            2 => graph.walk::<2>(plan.walked, budget)?,
            _ => graph.walk::<WIDEST_KEY>(plan.walked, budget)?,
        }
        if graph.last_nodes.is_empty() {
            return Ok(None);
        }
        Ok(Some(graph))
    }

    /// Adds each root in which the hands before `hand` start at `nodes`, and the others take `cards` cards.
    fn add_roots(&mut self, nodes: &mut [u32; MAX_HOLDERS], hand: usize, cards: u32) {
        if hand == self.automata.len() {
            if cards == 0 {
                self.root_nodes.extend(&nodes[..hand]);
            }
            return;
        }
        for node in 0..self.automata[hand].layer(0).len() {
            if let Some(rest) = cards.checked_sub(self.automata[hand].layer(0)[node].left) {
                nodes[hand] = node as u32;
                self.add_roots(nodes, hand + 1, rest);
            }
        }
    }

    /// The keys of the roots, end to end.
    fn root_keys<const WORDS: usize>(&self) -> Vec<u64> {
        let layout = StateLayout::new(&self.automata, 0);
        let mut keys = vec![0; WORDS * self.roots().len()];
        for (nodes, key) in self.roots().zip(keys.chunks_exact_mut(WORDS)) {
            for (field, &node) in layout.fields.iter().zip(nodes) {
                field.set(key, node);
            }
        }
        keys
    }

    /// The words that the keys of the widest layer need.
    fn key_words(&self, walked: usize) -> usize {
        let words = (0..=walked).map(|depth| StateLayout::new(&self.automata, depth).words);
        words.max().unwrap_or(1)
    }

    /// Builds a layer for each of the first `walked` cards.
    fn walk<const WORDS: usize>(&mut self, walked: usize, budget: &Budget) -> Result<(), Refusal> {
        let mut step = Step::default();
        let mut next = Interner::default();
        // The keys of the current layer's states, end to end.
        let mut keys = self.root_keys::<WORDS>();
        for depth in 0..walked {
            step.prepare(&self.automata, depth);
            let spent = self.bytes + keys.capacity() * WORD_BYTES;
            let allowance = Allowance { budget, spent, done: depth as f64 / walked as f64 };
            let (states, _) = keys.as_chunks::<WORDS>();
            let edges = layer::build(&step, states, &mut next, allowance)?;
            self.bytes += edges.bytes() + next.len() * COUNTING_BYTES;
            budget.afford(self.bytes)?;
            self.layers.push(edges);
            next.swap_keys(&mut keys);
        }
        let (last_states, _) = keys.as_chunks::<WORDS>();
        self.unpack_last_states(last_states, budget)
    }

    fn unpack_last_states<const WORDS: usize>(
        &mut self,
        keys: &[[u64; WORDS]],
        budget: &Budget,
    ) -> Result<(), Refusal> {
        let layout = StateLayout::new(&self.automata, self.layers.len());
        let fields = &layout.fields[..self.automata.len()];
        let node_count = keys.len() * fields.len();
        self.bytes += node_count * size_of::<u32>();
        budget.afford(self.bytes + size_of_val(keys))?;
        self.last_nodes.reserve_exact(node_count);
        let mut pace = Pace::new(budget, 1.0);
        for key in keys {
            pace.work(1)?;
            self.last_nodes.extend(fields.iter().map(|field| field.get(key) as u32));
        }
        Ok(())
    }

    /// For each state before the first card, the node of each hand.
    pub fn roots(&self) -> std::slice::ChunksExact<'_, u32> {
        self.root_nodes.chunks_exact(self.automata.len())
    }

    /// For each state after the last walked card, the node of each hand.
    pub fn last_states(&self) -> std::slice::ChunksExact<'_, u32> {
        self.last_nodes.chunks_exact(self.automata.len())
    }

    /// The envelope's place among the hands, which is also the number of other hands.
    pub fn envelope_hand(&self) -> usize {
        self.automata.len() - 1
    }

    pub fn envelope(&self) -> &Automaton {
        &self.automata[self.envelope_hand()]
    }
}
