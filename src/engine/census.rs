//! Counts the paths of the graph: the deals in all, and by card and holder.
//!
//! A backward pass finds each state's endings: the ways to deal the remaining cards. A forward pass finds
//! its arrivals: the ways to reach it. The deals that use an edge are the product of the two.
//!
//! Invariant: every state can be reached, so none has more endings than there are deals. Checking the
//! backward pass for overflow therefore covers every other sum and product.

use std::sync::OnceLock;

use super::edges::Edges;
use super::graph::Graph;
use super::marks::Marks;
use super::pace::Pace;
use super::plan::Plan;
use super::position::Position;
use super::tail::{ByHand, Tail};
use crate::holder::ByHolder;
use crate::{Budget, Card, Holder, Refusal};

/// All the deals that fit a position. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    /// The easy marks, whose ticks the graph leaves out.
    pub(super) settled: Marks,
    /// The holder of each of the graph's hands.
    pub(super) holders: Vec<Holder>,
    /// The undecided cards, by depth.
    pub(super) order: Vec<Card>,
    pub(super) graph: Graph,
    /// By depth and state: the ways to deal the remaining cards.
    pub(super) endings: Vec<Vec<u128>>,
    deals: u128,
    /// By card, then holder.
    counts: Vec<ByHolder<u128>>,
    /// By depth and state: where its edges start. Only sampling needs it.
    pub(super) first_edges: OnceLock<Vec<Vec<u32>>>,
}

impl Position {
    /// Every deal that fits, counted; `None` if there is none.
    pub fn census(&self, budget: &Budget) -> Result<Option<Census>, Refusal> {
        // Thousands of quick counts are long work too, and must be open to cancelling.
        budget.report(0.0)?;
        let Some(marks) = self.easy_marks() else { return Ok(None) };
        let plan = Plan::new(self, marks, budget)?;
        let Some(graph) = Graph::build(&plan, budget)? else { return Ok(None) };

        budget.report(1.0)?;
        let mut pace = Pace::new(budget, 1.0);
        let card_places = self.deck.iter().last().map_or(0, |card| card.index() + 1);
        let endings = count_endings(&graph, &plan.order, &mut pace)?;
        let deals = endings[0].iter().try_fold(0_u128, |sum, &from_root| sum.checked_add(from_root));
        let mut census = Census {
            endings,
            deals: deals.ok_or(Refusal::TooManyDeals)?,
            holders: plan.holders(),
            counts: vec![ByHolder::default(); card_places],
            settled: plan.marks,
            order: plan.order,
            graph,
            first_edges: OnceLock::new(),
        };
        census.tally_settled_cards(&self.holders);
        census.tally_undecided_cards(&mut pace)?;
        Ok(Some(census))
    }
}

impl Census {
    pub fn deals(&self) -> u128 {
        self.deals
    }

    /// The memory that this takes, which is also a measure of the work that it took.
    pub fn bytes(&self) -> usize {
        self.graph.bytes
    }

    /// The deals in which `holder` has `card`.
    pub fn count(&self, card: Card, holder: Holder) -> u128 {
        self.counts.get(card.index()).map_or(0, |counts| counts[holder])
    }

    /// The deals in which `holder` has just `size` cards.
    pub fn count_with_size(&self, holder: Holder, size: u32) -> u128 {
        let hand = self.holders.iter().position(|&other| other == holder);
        let size_at = |nodes: &[u32]| {
            let undecided =
                hand.map_or(0, |hand| self.graph.automata[hand].layer(0)[nodes[hand] as usize].left);
            self.settled.has[holder].len() + undecided
        };
        let roots = self.graph.roots().zip(&self.endings[0]);
        roots.filter(|&(nodes, _)| size_at(nodes) == size).map(|(_, deals)| deals).sum()
    }

    /// Everything that is certain about single cards.
    pub fn marks(&self) -> Marks {
        let mut marks = self.settled.clone();
        for &holder in &self.holders {
            for card in marks.open(holder) {
                let count = self.count(card, holder);
                if count == 0 {
                    marks.may[holder] -= card;
                } else if count == self.deals() {
                    marks.has[holder] |= card;
                }
            }
        }
        marks
    }

    /// A settled card is in the same place in every deal.
    fn tally_settled_cards(&mut self, all_holders: &[Holder]) {
        for &holder in all_holders {
            for card in self.settled.has[holder] {
                self.counts[card.index()][holder] = self.deals();
            }
        }
    }

    /// The forward pass.
    fn tally_undecided_cards(&mut self, pace: &mut Pace) -> Result<(), Refusal> {
        let mut arrivals = vec![1; self.graph.roots().len()];
        let mut next_arrivals = Vec::new();
        for depth in 0..self.graph.layers.len() {
            next_arrivals.clear();
            next_arrivals.resize(self.endings[depth + 1].len(), 0);
            let counts = self.tally_layer(depth, &arrivals, &mut next_arrivals, pace)?;
            self.record(depth, &counts);
            std::mem::swap(&mut arrivals, &mut next_arrivals);
        }
        let tail_counts = Tail::new(&self.graph, &self.order).tally(&arrivals, pace)?;
        for (depth, counts) in (self.graph.layers.len()..).zip(&tail_counts) {
            self.record(depth, counts);
        }
        Ok(())
    }

    /// The deals in which each hand has the card at `depth`. Adds up the next layer's arrivals on the way.
    fn tally_layer(
        &self,
        depth: usize,
        arrivals: &[u128],
        next_arrivals: &mut [u128],
        pace: &mut Pace,
    ) -> Result<ByHand, Refusal> {
        // With lengths that are plainly equal, one bounds check serves both lists.
        let next_endings = &self.endings[depth + 1][..next_arrivals.len()];
        let mut counts = ByHand::default();
        let states = self.graph.layers[depth].by_state().zip(arrivals).zip(&self.endings[depth]);
        for ((edges, &ways), &endings) in states {
            pace.work(1)?;
            if endings == 0 {
                continue;
            }
            for edge in edges {
                counts[edge.hand] += ways * next_endings[edge.target];
                // Only a state with no endings can wrap, and that one is never read.
                next_arrivals[edge.target] = next_arrivals[edge.target].wrapping_add(ways);
            }
        }
        Ok(counts)
    }

    /// Keeps the counts of the card at `depth`.
    fn record(&mut self, depth: usize, counts: &ByHand) {
        let by_holder = &mut self.counts[self.order[depth].index()];
        for (&holder, &count) in self.holders.iter().zip(counts) {
            by_holder[holder] = count;
        }
    }
}

/// The backward pass.
fn count_endings(graph: &Graph, order: &[Card], pace: &mut Pace) -> Result<Vec<Vec<u128>>, Refusal> {
    let walked = graph.layers.len();
    let mut by_depth = vec![Vec::new(); walked + 1];
    by_depth[walked] = last_endings(graph, order, pace)?;
    for depth in (0..walked).rev() {
        by_depth[depth] = layer_endings(&graph.layers[depth], &by_depth[depth + 1], pace)?;
    }
    Ok(by_depth)
}

/// The endings of each state after the last walked card.
fn last_endings(graph: &Graph, order: &[Card], pace: &mut Pace) -> Result<Vec<u128>, Refusal> {
    let tail = Tail::new(graph, order);
    let mut endings = Vec::with_capacity(graph.last_states().len());
    for nodes in graph.last_states() {
        pace.work(1)?;
        endings.push(tail.endings(nodes).ok_or(Refusal::TooManyDeals)?);
    }
    Ok(endings)
}

/// A state's endings are those of all the states that it leads to.
fn layer_endings(layer: &Edges, next_endings: &[u128], pace: &mut Pace) -> Result<Vec<u128>, Refusal> {
    let mut endings = Vec::with_capacity(layer.takers.len());
    for edges in layer.by_state() {
        pace.work(1)?;
        let mut sum = 0_u128;
        for edge in edges {
            sum = sum.checked_add(next_endings[edge.target]).ok_or(Refusal::TooManyDeals)?;
        }
        endings.push(sum);
    }
    Ok(endings)
}
