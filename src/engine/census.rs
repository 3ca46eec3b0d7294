//! Counts the paths of the graph: the deals in all, by card and holder, and one at random.
//!
//! Invariant: every state can be reached, so none has more endings than there are deals. Checking the
//! backward pass for overflow therefore covers every other sum and product.

use std::sync::OnceLock;

use super::graph::Graph;
use super::plan::Plan;
use super::step::Takers;
use super::tail::Tail;
use super::{Marks, Puzzle};
use crate::holder::{ByHolder, MAX_HOLDERS};
use crate::random::Random;
use crate::{Budget, Card, CardSet, Deal, Holder, Refusal};

/// All the deals that fit a puzzle. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    pub(super) settled: Marks,
    pub(super) holders: Vec<Holder>,
    pub(super) order: Vec<Card>,
    pub(super) graph: Graph,
    /// By depth and state: the ways to deal the remaining cards.
    pub(super) endings: Vec<Vec<u128>>,
    /// By card, then holder.
    counts: Vec<ByHolder<u128>>,
    /// By depth and state: where its edges start. Only sampling needs it.
    first_edges: OnceLock<Vec<Vec<u32>>>,
}

impl Census {
    pub(super) fn take(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Self>, Refusal> {
        let Some(marks) = puzzle.easy_marks() else { return Ok(None) };
        let plan = Plan::new(puzzle, marks, &budget.tuning);
        let Some(graph) = Graph::build(&plan, budget)? else { return Ok(None) };
        let mut census = Self {
            endings: count_endings(&graph, &plan.order, budget)?,
            holders: plan.hands.iter().map(|hand| hand.holder).collect(),
            counts: vec![ByHolder::default(); puzzle.deck.iter().last().map_or(0, |card| card.index() + 1)],
            settled: plan.marks,
            order: plan.order,
            graph,
            first_edges: OnceLock::new(),
        };
        for &holder in &puzzle.holders {
            for card in census.settled.has[holder] {
                census.counts[card.index()][holder] = census.deals();
            }
        }
        census.tally(budget)?;
        Ok(Some(census))
    }

    pub fn deals(&self) -> u128 {
        self.endings[0][0]
    }

    /// The memory that this takes, which is also a measure of the work that it took.
    pub fn bytes(&self) -> usize {
        self.graph.bytes
    }

    /// The deals in which `holder` has `card`.
    pub fn count(&self, card: Card, holder: Holder) -> u128 {
        self.counts.get(card.index()).map_or(0, |counts| counts[holder])
    }

    /// Everything that is certain about single cards.
    pub fn marks(&self) -> Marks {
        let mut marks = self.settled.clone();
        for &holder in &self.holders {
            for card in marks.open(holder) {
                match self.count(card, holder) {
                    0 => marks.may[holder] -= card,
                    count if count == self.deals() => marks.has[holder] |= card,
                    _ => {}
                }
            }
        }
        marks
    }

    /// The forward pass: ways to reach an edge times ways to finish from it.
    fn tally(&mut self, budget: &Budget) -> Result<(), Refusal> {
        let mut record = |card: Card, counts: &[u128]| {
            self.holders.iter().zip(counts).for_each(|(&holder, &n)| self.counts[card.index()][holder] = n);
        };
        let (mut arrivals, mut next) = (vec![1_u128], Vec::new());
        for (depth, endings) in self.endings[1..].iter().enumerate() {
            budget.report(1.0)?;
            let mut counts = [0; MAX_HOLDERS + 1];
            next.clear();
            next.resize(endings.len(), 0);
            self.graph.each_state(depth, |state, edges| {
                if self.endings[depth][state] > 0 {
                    for (hand, &to) in edges {
                        counts[hand] += arrivals[state] * endings[to as usize];
                        // Only a state with no endings can wrap, and that one is never read.
                        next[to as usize] = arrivals[state].wrapping_add(next[to as usize]);
                    }
                }
            });
            record(self.order[depth], &counts);
            std::mem::swap(&mut arrivals, &mut next);
        }
        Tail::new(&self.graph, &self.order).tally(&arrivals, record);
        Ok(())
    }

    /// One deal, each as likely as any other.
    pub fn sample(&self, random: &mut Random) -> Deal {
        let first_edges = self.first_edges.get_or_init(|| {
            let running =
                |sum: &mut u32, takers: &u16| Some(std::mem::replace(sum, *sum + takers.count_ones()));
            self.graph.layers.iter().map(|layer| layer.takers.iter().scan(0, running).collect()).collect()
        });
        let mut deal = Deal(self.settled.has);
        let mut give = |hand: usize, cards: CardSet| deal.0[self.holders[hand]] |= cards;
        let (mut state, mut rank) = (0, random.rank(self.deals()));
        for (depth, layer) in self.graph.layers.iter().enumerate() {
            let targets = &layer.targets[first_edges[depth][state] as usize..];
            for (hand, &to) in Takers(layer.takers[state]).zip(targets) {
                let endings = self.endings[depth + 1][to as usize];
                if rank < endings {
                    give(hand, self.order[depth].into());
                    state = to as usize;
                    break;
                }
                rank -= endings;
            }
        }
        if let Some(nodes) = self.graph.last_states().nth(state) {
            Tail::new(&self.graph, &self.order).deal(nodes, random, give);
        }
        deal
    }
}

/// The backward pass.
fn count_endings(graph: &Graph, order: &[Card], budget: &Budget) -> Result<Vec<Vec<u128>>, Refusal> {
    let tail = Tail::new(graph, order);
    let mut layers = vec![Vec::new(); graph.layers.len() + 1];
    let last: Option<Vec<u128>> = graph.last_states().map(|nodes| tail.endings(nodes)).collect();
    layers[graph.layers.len()] = last.ok_or(Refusal::TooManyDeals)?;
    for depth in (0..graph.layers.len()).rev() {
        budget.report(1.0)?;
        let (later, mut overflowed) = (&layers[depth + 1], false);
        let mut endings = Vec::with_capacity(graph.layers[depth].takers.len());
        graph.each_state(depth, |_, edges| {
            endings.push(edges.fold(0_u128, |sum, (_, &to)| {
                let (sum, carry) = sum.overflowing_add(later[to as usize]);
                overflowed |= carry;
                sum
            }));
        });
        if overflowed {
            return Err(Refusal::TooManyDeals);
        }
        layers[depth] = endings;
    }
    Ok(layers)
}
