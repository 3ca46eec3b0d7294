//! The product of all holders' automata, walked card by card with equal states merged.
//!
//! Invariant: paths from the root to the last layer match, one to one, the ways to deal the walked cards
//! that leave every holder able to finish its hand.

use super::automaton::Automaton;
use super::interner::Interner;
use super::plan::Plan;
use super::step::{Edges, Step, Takers, fields};
use crate::{Budget, Refusal};

/// What counting adds to each state: its number of endings, and where its edges start.
const COUNTING_BYTES: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub automata: Vec<Automaton>,
    /// The edges for each walked card.
    pub layers: Vec<Edges>,
    /// For each state after the last walked card, the node of each hand.
    last_nodes: Vec<u32>,
    /// The memory that this takes once it is counted.
    pub bytes: usize,
}

impl Graph {
    /// `None` if no deal fits.
    pub fn build(plan: &Plan, budget: &Budget) -> Result<Option<Self>, Refusal> {
        let mut graph = Self { automata: Vec::new(), layers: Vec::new(), last_nodes: Vec::new(), bytes: 0 };
        for hand in &plan.hands {
            // The moves of a step take up to what the nodes do.
            let Some(automaton) = Automaton::new(hand, &plan.order, budget, graph.bytes)? else {
                return Ok(None);
            };
            graph.bytes += automaton.bytes() * 2;
            budget.afford(graph.bytes)?;
            graph.automata.push(automaton);
        }
        let words = (0..=plan.walked).map(|depth| fields(&graph.automata, depth).1).max().unwrap_or(1);
        match words.max(budget.tuning.key_words) {
            1 => graph.walk::<1>(plan, budget)?,
            2 => graph.walk::<2>(plan, budget)?,
            // Fifteen holders at two to a word.
            _ => graph.walk::<8>(plan, budget)?,
        }
        Ok((!graph.last_nodes.is_empty()).then_some(graph))
    }

    fn walk<const WORDS: usize>(&mut self, plan: &Plan, budget: &Budget) -> Result<(), Refusal> {
        let (mut step, mut next, mut keys) = (Step::default(), Interner::default(), vec![0; WORDS]);
        for depth in 0..plan.walked {
            step.prepare(&self.automata, depth);
            let spent = self.bytes + keys.capacity() * 8;
            let look = |bytes: usize| {
                budget.report(depth as f64 / plan.walked as f64)?;
                budget.afford(spent.saturating_add(bytes))
            };
            let threaded = keys.len() / WORDS >= budget.tuning.thread_from && has_second_core();
            let mut edges = step.expand::<WORDS>(&keys, &mut next, threaded, look)?;
            edges.targets.shrink_to_fit();
            self.bytes += edges.bytes() + next.len() * COUNTING_BYTES;
            budget.afford(self.bytes)?;
            self.layers.push(edges);
            next.swap_keys(&mut keys);
        }
        let fields = &fields(&self.automata, plan.walked).0[..self.automata.len()];
        self.bytes += keys.len() / WORDS * fields.len() * 4;
        budget.afford(self.bytes + keys.len() * 8)?;
        self.last_nodes.reserve_exact(keys.len() / WORDS * fields.len());
        for key in keys.chunks_exact(WORDS) {
            self.last_nodes.extend(fields.iter().map(|field| field.get(key) as u32));
        }
        Ok(())
    }

    /// For each state after the last walked card, the node of each hand.
    pub fn last_states(&self) -> std::slice::ChunksExact<'_, u32> {
        self.last_nodes.chunks_exact(self.automata.len())
    }

    /// Calls `visit` with each state of a layer and its edges, as (hand, target).
    #[inline(always)]
    pub fn each_state<'a>(&'a self, depth: usize, mut visit: impl FnMut(usize, Outgoing<'a>)) {
        let layer = &self.layers[depth];
        let mut targets = layer.targets.as_slice();
        for (state, &takers) in layer.takers.iter().enumerate() {
            let (own, rest) = targets.split_at(takers.count_ones() as usize);
            visit(state, Takers(takers).zip(own));
            targets = rest;
        }
    }
}

pub(super) type Outgoing<'a> = std::iter::Zip<Takers, std::slice::Iter<'a, u32>>;

fn has_second_core() -> bool {
    static ANSWER: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    cfg!(feature = "threads")
        && *ANSWER.get_or_init(|| std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1))
}
