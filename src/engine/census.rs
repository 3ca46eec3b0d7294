//! Counts the paths of the graph: the deals in all, and by card and holder.

use super::endings::{Counting, Endings};
use super::forward;
use super::graph::Graph;
use super::marks::Marks;
use super::plan::Plan;
use super::position::Position;
use super::tail::ByHand;
use super::team::End;
use crate::holder::ByHolder;
use crate::{Budget, Card, Holder, Refusal};

/// From this estimate on, a search for one deal costs next to nothing beside the count that it may spare.
const STATES_WORTH_A_SEARCH: f32 = 1_000_000.0;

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
    /// By depth.
    pub(super) endings: Vec<Endings>,
    deals: u128,
    /// By card, then holder.
    counts: Vec<ByHolder<u128>>,
    bytes: usize,
}

impl Position {
    /// Every deal that fits, counted; `None` if there is none.
    pub fn census(&self, budget: &Budget) -> Result<Option<Census>, Refusal> {
        // Thousands of quick counts are long work too, and must be open to cancelling.
        budget.report(0.0)?;
        let Some(marks) = self.easy_marks() else { return Ok(None) };
        let plan = Plan::new(self, marks, budget)?;
        if plan.estimate >= STATES_WORTH_A_SEARCH && self.find_deal(&budget.during(0.0..0.0))?.is_none() {
            return Ok(None);
        }
        Graph::work_on(&plan, budget, |graph| self.count_paths(&plan, graph, budget))
    }

    fn count_paths(&self, plan: &Plan, graph: Graph, budget: &Budget) -> Result<Option<Census>, Refusal> {
        let endings = Counting::run(&graph, &plan.order, budget)?;
        let from_roots = (0..graph.cells(0)).map(|root| endings.by_depth[0].at(root));
        let deals = from_roots.fold(0, u128::saturating_add);
        let by_depth = match deals {
            0 => return Ok(None),
            u128::MAX => return Err(Refusal::TooManyDeals),
            _ if budget.tuning.narrow_counts && deals <= u64::MAX.into() => {
                forward::tally::<u64>(&graph, &plan.order, &endings, budget)?
            }
            _ => forward::tally::<u128>(&graph, &plan.order, &endings, budget)?,
        };
        let card_places = self.deck.iter().last().map_or(0, |card| card.index() + 1);
        let mut census = Census {
            holders: plan.holders(),
            settled: plan.marks.clone(),
            order: plan.order.clone(),
            graph,
            endings: endings.by_depth,
            deals,
            counts: vec![ByHolder::default(); card_places],
            bytes: endings.bytes,
        };
        census.tally_settled_cards(&self.holders);
        census.tally_undecided_cards(&by_depth);
        Ok(Some(census))
    }
}

impl Census {
    pub fn deals(&self) -> u128 {
        self.deals
    }

    /// The memory that this takes, which is also a measure of the work that it took.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The deals in which `holder` has `card`.
    pub fn count(&self, card: Card, holder: Holder) -> u128 {
        self.counts.get(card.index()).map_or(0, |counts| counts[holder])
    }

    /// The deals in which `holder` has just `size` cards.
    pub fn count_with_size(&self, holder: Holder, size: u32) -> u128 {
        let hand = self.holders.iter().position(|&other| other == holder);
        let size_at = |root| {
            let nodes = self.graph.nodes(End::First, root);
            let undecided =
                hand.map_or(0, |hand| self.graph.automata[hand].layer(0)[nodes[hand] as usize].left);
            self.settled.has[holder].len() + undecided
        };
        let roots = self.graph.each_cell(0).filter(|&root| size_at(root) == size);
        roots.map(|root| self.endings[0].at(root.place)).sum()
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

    fn tally_undecided_cards(&mut self, by_depth: &[ByHand]) {
        for (card, by_hand) in self.order.iter().zip(by_depth) {
            for (&holder, &count) in self.holders.iter().zip(by_hand) {
                self.counts[card.index()][holder] = count;
            }
        }
    }
}
