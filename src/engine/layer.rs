//! Builds one layer of the graph: takes a step from every state, and numbers the states that it reaches.
//!
//! On a large layer a second thread works out the keys while this one numbers them. They arrive in the same
//! order, so the graph, and with it every seeded sample, is the same on any machine.

use std::sync::{OnceLock, mpsc};
use std::thread;

use super::edges::Edges;
use super::interner::Interner;
use super::step::{Batch, Step};
use crate::{Budget, Refusal};

/// States expanded between looks at the budget.
const STATES_PER_BATCH: usize = 1024;
/// How many batches the second thread may be ahead.
const BATCHES_AHEAD: usize = 16;

/// What a layer may cost.
pub(super) struct Allowance<'a> {
    pub budget: &'a Budget,
    /// The memory already in use.
    pub spent: usize,
    /// The share of the walk that is done.
    pub done: f64,
}

/// Finds the edges out of `keys`, and numbers their targets in `next`.
pub(super) fn build<const WORDS: usize>(
    step: &Step,
    keys: &[[u64; WORDS]],
    next: &mut Interner,
    allowance: Allowance,
) -> Result<Edges, Refusal> {
    let is_large = keys.len() >= allowance.budget.tuning.thread_from;
    next.reset(keys.len());
    let edges = Edges { takers: Vec::with_capacity(keys.len()), targets: Vec::new() };
    let mut builder = Builder { edges, next, allowance };
    if is_large && has_second_core() {
        builder.expand_on_two_threads(step, keys)?;
    } else {
        builder.expand(step, keys)?;
    }
    builder.edges.targets.shrink_to_fit();
    Ok(builder.edges)
}

struct Builder<'a> {
    edges: Edges,
    next: &'a mut Interner,
    allowance: Allowance<'a>,
}

impl Builder<'_> {
    fn expand<const WORDS: usize>(&mut self, step: &Step, keys: &[[u64; WORDS]]) -> Result<(), Refusal> {
        for chunk in keys.chunks(STATES_PER_BATCH) {
            self.add(step.batch(chunk))?;
        }
        Ok(())
    }

    fn expand_on_two_threads<const WORDS: usize>(
        &mut self,
        step: &Step,
        keys: &[[u64; WORDS]],
    ) -> Result<(), Refusal> {
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(BATCHES_AHEAD);
            let spawned =
                thread::Builder::new().spawn_scoped(scope, move || send_batches(step, keys, sender));
            if spawned.is_err() {
                // The system has no thread to give.
                return self.expand(step, keys);
            }
            for batch in receiver {
                self.add(batch)?;
            }
            Ok(())
        })
    }

    /// Numbers the batch's keys, and appends its edges.
    fn add<const WORDS: usize>(&mut self, batch: Batch<WORDS>) -> Result<(), Refusal> {
        self.check_budget()?;
        self.edges.takers.extend(batch.takers);
        number_keys(&batch.successors, self.next, &mut self.edges.targets);
        Ok(())
    }

    fn check_budget(&self) -> Result<(), Refusal> {
        let Allowance { budget, spent, done } = self.allowance;
        budget.report(done)?;
        // Any of these tables may double before the next check.
        let needed = (self.edges.bytes() + self.next.bytes()).saturating_mul(2);
        budget.afford(spent.saturating_add(needed))
    }
}

/// Appends the number of each key to `numbers`.
fn number_keys<const WORDS: usize>(keys: &[[u64; WORDS]], interner: &mut Interner, numbers: &mut Vec<u32>) {
    numbers.reserve(keys.len());
    for key in keys {
        numbers.push(interner.intern(key));
    }
}

/// The second thread's work. It ends early if the first thread has met a refusal and hung up.
fn send_batches<const WORDS: usize>(
    step: &Step,
    keys: &[[u64; WORDS]],
    sender: mpsc::SyncSender<Batch<WORDS>>,
) {
    for chunk in keys.chunks(STATES_PER_BATCH) {
        if sender.send(step.batch(chunk)).is_err() {
            return;
        }
    }
}

fn has_second_core() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    if !cfg!(feature = "threads") {
        return false;
    }
    *ANSWER.get_or_init(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1))
}
