//! Draws deals uniformly, by walking down the graph with the census's counts.
//!
//! The deals through a cell are ranked edge by edge. So a random rank picks a root and one edge in each layer, and
//! what is left of it is a rank among the deals through that edge.

use super::cells::Cell;
use super::census::Census;
use super::tail::Tail;
use super::team::End;
use crate::Deal;
use crate::random::Random;

impl Census {
    /// One deal, each as likely as any other.
    pub fn sample(&self, random: &mut Random) -> Deal {
        let mut rank = random.rank(self.deals());
        let has_rank = |depth: usize, cell: Cell| {
            let later = rank.checked_sub(self.endings[depth].at(cell.place));
            rank = later.unwrap_or(rank);
            later.is_none()
        };
        let mut deal = Deal(self.settled.has);
        let last =
            self.graph.descend(has_rank, |depth, hand| deal.give(self.holders[hand], self.order[depth]));
        self.deal_tail(last.expect("the rank is below the number of deals"), random, &mut deal);
        deal
    }

    /// Adds the cards of the tail to `deal`, uniformly from a cell of the last layer.
    pub(super) fn deal_tail(&self, last: Cell, random: &mut Random, deal: &mut Deal) {
        if self.graph.walked() < self.order.len() {
            let nodes = self.graph.nodes(End::Last, last);
            Tail::new(&self.graph, &self.order).deal(&nodes, &self.holders, random, deal);
        }
    }
}
