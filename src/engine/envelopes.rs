//! The number of deals for each whole envelope, from the graph that is already built.
//!
//! A forward pass carries, in each state, one count for each start of an envelope that leads to the
//! state's envelope node. An envelope leaves the pass at its last card, where the state's endings finish it.

use super::Census;
use super::automaton::{Automaton, DEAD};
use super::tail::Tail;
use crate::{Budget, CardSet, Holder, Refusal};

/// What one listed envelope takes, with room for its list to grow.
const ENTRY_BYTES: usize = 2 * size_of::<(CardSet, u128)>();

/// The counts of one layer.
struct Frontier {
    /// By envelope node: the unfinished envelopes that lead to it.
    starts: Vec<Vec<CardSet>>,
    /// By state: its envelope node, or `DEAD` if it has no counts; and where they lie in `counts`.
    states: Vec<(u32, usize)>,
    counts: Vec<u128>,
}

impl Frontier {
    fn of(&self, state: usize) -> Option<(usize, &[u128])> {
        let (node, offset) = self.states[state];
        Some((node as usize, &self.counts[offset..][..self.starts.get(node as usize)?.len()]))
    }
}

impl Census {
    /// Every envelope that some deal has, with its number of deals, in no particular order.
    pub fn envelopes(&self, budget: &Budget) -> Result<Vec<(CardSet, u128)>, Refusal> {
        let known = self.settled.has[Holder::Envelope];
        let root = self.envelope().layer(0)[0];
        if root.left == 0 {
            return Ok(vec![(known, self.deals())]);
        }
        let mut found = Vec::new();
        if root.left == 1 {
            found.extend(self.order.iter().map(|&card| (known | card, self.count(card, Holder::Envelope))));
        } else {
            let listed = usize::try_from(root.endings).unwrap_or(usize::MAX).saturating_mul(ENTRY_BYTES);
            let spent = self.graph.bytes.saturating_add(listed);
            budget.afford(spent)?;
            let mut frontier = Frontier { starts: vec![vec![known]], states: vec![(0, 0)], counts: vec![1] };
            for depth in 0..self.graph.layers.len() {
                budget.report(depth as f64 / self.graph.layers.len() as f64)?;
                frontier = self.advance(&frontier, depth, &mut found, |bytes| {
                    budget.afford(spent.saturating_add(bytes))
                })?;
            }
            self.finish_in_tail(&frontier, &mut found);
        }
        found.retain(|&(_, deals)| deals > 0);
        Ok(found)
    }

    fn envelope(&self) -> &Automaton {
        &self.graph.automata[self.holders.len() - 1]
    }

    fn advance(
        &self,
        before: &Frontier,
        depth: usize,
        found: &mut Vec<(CardSet, u128)>,
        afford: impl Fn(usize) -> Result<(), Refusal>,
    ) -> Result<Frontier, Refusal> {
        let (card, nodes, endings) =
            (self.order[depth], self.envelope().layer(depth), &self.endings[depth + 1]);
        let mut starts = vec![Vec::new(); self.envelope().layer(depth + 1).len()];
        // By node and move: where its starts go, in the next node's list or in `found`.
        let mut places = vec![[0; 2]; nodes.len()];
        for ((node, own), places) in nodes.iter().zip(&before.starts).zip(&mut places) {
            if node.skip != DEAD {
                places[0] = starts[node.skip as usize].len();
                starts[node.skip as usize].extend(own);
            }
            if node.take != DEAD && node.left == 1 {
                places[1] = found.len();
                found.extend(own.iter().map(|&start| (start | card, 0)));
            } else if node.take != DEAD {
                places[1] = starts[node.take as usize].len();
                starts[node.take as usize].extend(own.iter().map(|&start| start | card));
            }
        }
        let mut after = Frontier { starts, states: vec![(DEAD, 0); endings.len()], counts: Vec::new() };
        let mut outcome = Ok(());
        self.graph.each_state(depth, |state, edges| {
            let Some((index, counts)) = before.of(state).filter(|_| outcome.is_ok()) else { return };
            for (hand, to) in edges.map(|(hand, &to)| (hand, to as usize)).filter(|&(_, to)| endings[to] > 0)
            {
                let taken = hand == self.holders.len() - 1;
                let (node, place) = (nodes[index], places[index][usize::from(taken)]);
                if taken && node.left == 1 {
                    found[place..].iter_mut().zip(counts).for_each(|(entry, n)| entry.1 += n * endings[to]);
                    continue;
                }
                if after.states[to].0 == DEAD {
                    let next = if taken { node.take } else { node.skip };
                    let len = after.counts.len() + after.starts[next as usize].len();
                    outcome = afford((before.counts.capacity() + 2 * len).saturating_mul(16));
                    after.states[to] = (next, after.counts.len());
                    after.counts.resize(len, 0);
                }
                after.counts[after.states[to].1 + place..]
                    .iter_mut()
                    .zip(counts)
                    .for_each(|(sum, n)| *sum += n);
            }
        });
        outcome.map(|()| after)
    }

    /// In the tail, all of a node's endings have the same number of deals.
    fn finish_in_tail(&self, frontier: &Frontier, found: &mut Vec<(CardSet, u128)>) {
        let tail = Tail::new(&self.graph, &self.order);
        let mut deals: Vec<Vec<u128>> = frontier.starts.iter().map(|starts| vec![0; starts.len()]).collect();
        for (state, nodes) in self.graph.last_states().enumerate() {
            if let Some((node, counts)) = frontier.of(state) {
                let splits = tail.splits(nodes).unwrap_or_default();
                deals[node].iter_mut().zip(counts).for_each(|(sum, n)| *sum += n * splits);
            }
        }
        for (node, (starts, deals)) in frontier.starts.iter().zip(&deals).enumerate() {
            self.each_ending(self.graph.layers.len(), node as u32, CardSet::EMPTY, &mut |ending| {
                found.extend(starts.iter().zip(deals).map(|(&start, &deals)| (start | ending, deals)));
            });
        }
    }

    fn each_ending(&self, depth: usize, node: u32, taken: CardSet, visit: &mut impl FnMut(CardSet)) {
        match self.envelope().layer(depth).get(node as usize) {
            Some(node) if node.left == 0 => visit(taken),
            Some(node) => {
                self.each_ending(depth + 1, node.take, taken | self.order[depth], visit);
                self.each_ending(depth + 1, node.skip, taken, visit);
            }
            None => {}
        }
    }
}
