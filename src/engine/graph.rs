//! The product of all holders' automata, walked card by card with equal states merged.
//!
//! Invariant: paths from the root to the last layer match, one to one, the ways to deal the walked cards
//! that leave every holder able to finish its hand.

use super::Tuning;
use super::automaton::Automaton;
use super::interner::Interner;
use super::needs::Needs;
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
    pub fn build(plan: &Plan, budget: &Budget, tuning: &Tuning) -> Result<Option<Self>, Refusal> {
        let mut graph = Self { automata: Vec::new(), layers: Vec::new(), last_nodes: Vec::new(), bytes: 0 };
        for hand in &plan.hands {
            // The needs and the moves of a step take up to twice what the nodes do.
            let Some(automaton) = Automaton::new(hand, &plan.order, budget, graph.bytes)? else {
                return Ok(None);
            };
            graph.bytes += automaton.bytes() * 3;
            budget.afford(graph.bytes)?;
            graph.automata.push(automaton);
        }
        let words = (0..=plan.walked).map(|depth| fields(&graph.automata, depth).1).max().unwrap_or(1);
        match words.max(tuning.key_words) {
            1 => graph.walk::<1>(plan, budget, tuning)?,
            2 => graph.walk::<2>(plan, budget, tuning)?,
            // Fifteen holders at two to a word.
            _ => graph.walk::<8>(plan, budget, tuning)?,
        }
        Ok((!graph.last_nodes.is_empty()).then_some(graph))
    }

    fn walk<const WORDS: usize>(
        &mut self,
        plan: &Plan,
        budget: &Budget,
        tuning: &Tuning,
    ) -> Result<(), Refusal> {
        let needs = (plan.estimate >= tuning.prune_from).then(|| Needs::new(plan, &self.automata));
        let (mut step, mut next, mut keys) = (Step::default(), Interner::default(), vec![0; WORDS]);
        for depth in 0..plan.walked {
            step.prepare(&self.automata, needs.as_ref(), depth);
            let spent = self.bytes + keys.capacity() * 8;
            let parts = thread_count(keys.len() / WORDS / tuning.states_per_thread);
            let expand = |keys: &[u64], next: &mut Interner| {
                let bytes_in_all = |bytes: usize| spent.saturating_add(bytes.saturating_mul(parts));
                step.expand::<WORDS>(keys, next, budget, bytes_in_all, depth as f64 / plan.walked as f64)
            };
            let mut edges = if parts > 1 {
                expand_in_parts::<WORDS>(&keys, parts, &mut next, expand)?
            } else {
                expand(&keys, &mut next)?
            };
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

fn thread_count(wanted: usize) -> usize {
    if wanted < 2 || !cfg!(feature = "threads") {
        return 1;
    }
    // Past a few parts, joining them costs more than splitting saves.
    wanted.min(4).min(std::thread::available_parallelism().map_or(1, usize::from))
}

/// Expands runs of states side by side, then joins them in order, so that states get the same numbers as
/// on one thread and seeded samples do not depend on the machine.
fn expand_in_parts<const WORDS: usize>(
    keys: &[u64],
    parts: usize,
    next: &mut Interner,
    expand: impl Fn(&[u64], &mut Interner) -> Result<Edges, Refusal> + Sync,
) -> Result<Edges, Refusal> {
    let run = (keys.len() / WORDS).div_ceil(parts) * WORDS;
    let expand_apart = &|keys: &[u64]| {
        let mut own = Interner::default();
        expand(keys, &mut own).map(|edges| (edges, own))
    };
    std::thread::scope(|scope| {
        let spawn =
            |keys| (keys, std::thread::Builder::new().spawn_scoped(scope, move || expand_apart(keys)));
        let others: Vec<_> = keys.chunks(run).skip(1).map(spawn).collect();
        let mut edges = expand(&keys[..run], next)?;
        for (keys, thread) in others {
            let (part, own) = match thread {
                Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                // The system has no thread to give.
                Err(_) => expand_apart(keys)?,
            };
            let mut numbers = Vec::new();
            next.intern_all(own.keys().as_chunks::<WORDS>().0, &mut numbers);
            edges.takers.extend(part.takers);
            edges.targets.extend(part.targets.iter().map(|&target| numbers[target as usize]));
        }
        Ok(edges)
    })
}
