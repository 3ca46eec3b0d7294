//! Draws deals that lean toward some places for some cards.
//!
//! Each edge of the graph gets the weight of its card in its hand. A backward pass sums those as the census
//! sums its counts, and a walk down by the sums draws each deal in proportion to the product of its weights.
//! The cards of the tail are dealt evenly.

use super::backward::StepBack;
use super::cells::{Cell, Edge};
use super::census::Census;
use super::hands::HAND_BITS;
use crate::random::Random;
use crate::{Budget, Card, Deal, Holder, Refusal};

pub(crate) struct Tilted<'a> {
    census: &'a Census,
    /// By depth and hand.
    weights: Vec<[f64; HAND_BITS]>,
    /// By depth and cell: the sum of the weights of its endings.
    endings: Vec<Vec<f64>>,
    total: f64,
}

impl Census {
    /// Each weight has to be within a factor of 1,000 of 1, so that their products stay in range.
    pub fn tilted(
        &self,
        weight: impl Fn(Card, Holder) -> f64,
        budget: &Budget,
    ) -> Result<Tilted<'_>, Refusal> {
        let graph = &self.graph;
        let walked = graph.walked();
        let mut weights = vec![[0.0; HAND_BITS]; walked];
        let mut endings = vec![Vec::new(); walked + 1];
        endings[walked] =
            (0..graph.cells(walked)).map(|place| self.endings[walked].at(place) as f64).collect();
        for depth in (0..walked).rev() {
            let by_hand = &mut weights[depth];
            for (by_hand, &holder) in by_hand.iter_mut().zip(&self.holders) {
                *by_hand = weight(self.order[depth], holder);
            }
            let mut sums = Vec::new();
            let step = StepBack { graph, depth, budget, done: 0.0 };
            step.sum(&endings[depth + 1], |hand, ways| by_hand[hand] * ways, &mut sums)?;
            endings[depth] = sums;
        }
        Ok(Tilted { census: self, weights, total: endings[0].iter().sum(), endings })
    }
}

impl Tilted<'_> {
    /// One deal, and how many times as often an even draw gives it.
    pub fn sample(&self, random: &mut Random) -> (Deal, f64) {
        let census = self.census;
        let mut deal = Deal(census.settled.has);
        let mut weight = 1.0;
        let roots = census.graph.each_cell(0).map(|root| (root, self.endings[0][root.place]));
        let mut cell = random.weighted(roots, self.total);
        for (depth, weights) in self.weights.iter().enumerate() {
            let edge = self.draw_edge(depth, cell, random);
            deal.give(census.holders[edge.hand], census.order[depth]);
            weight *= weights[edge.hand];
            cell = edge.target;
        }
        census.deal_tail(cell, random, &mut deal);
        (deal, self.total / census.deals() as f64 / weight)
    }

    /// One of the edges out of a cell that has endings, each as often as its own endings weigh.
    fn draw_edge(&self, depth: usize, cell: Cell, random: &mut Random) -> Edge {
        let mut left = random.share() * self.endings[depth][cell.place];
        // Rounding can leave a little over, which goes to the last edge with any weight.
        let mut last = None;
        self.census.graph.find_edge(depth, cell, |edge| {
            let weight = self.weights[depth][edge.hand] * self.endings[depth + 1][edge.target.place];
            if weight > 0.0 {
                last = Some(edge);
            }
            left -= weight;
            (left < 0.0).then_some(())
        });
        last.expect("a cell with endings has an edge with endings")
    }
}
