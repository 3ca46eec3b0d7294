//! Draws deals uniformly, by walking down the graph with the census's counts.
//!
//! The deals through a state are ranked edge by edge. So a random rank picks a root and one edge in each layer, and
//! what is left of it is a rank among the deals through that edge.

use super::census::Census;
use super::edges::Edges;
use super::tail::Tail;
use crate::Deal;
use crate::random::Random;

impl Census {
    /// One deal, each as likely as any other.
    pub fn sample(&self, random: &mut Random) -> Deal {
        let layers = &self.graph.layers;
        let first_edges = self.first_edges.get_or_init(|| layers.iter().map(Edges::first_edges).collect());
        let mut deal = Deal(self.settled.has);
        let mut rank = random.rank(self.deals());
        let mut state = 0;
        while rank >= self.endings[0][state] {
            rank -= self.endings[0][state];
            state += 1;
        }
        for (depth, layer) in layers.iter().enumerate() {
            for edge in layer.of_state(state, &first_edges[depth]) {
                let endings = self.endings[depth + 1][edge.target];
                if rank < endings {
                    deal.give(self.holders[edge.hand], self.order[depth]);
                    state = edge.target;
                    break;
                }
                rank -= endings;
            }
        }
        if let Some(nodes) = self.graph.last_states().nth(state) {
            Tail::new(&self.graph, &self.order).deal(nodes, &self.holders, random, &mut deal);
        }
        deal
    }
}
