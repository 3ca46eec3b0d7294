//! Draws deals that lean toward some places for some cards.
//!
//! Each edge of the graph gets the weight of its card in its hand. A backward pass sums those as the census
//! sums its counts, and a walk down by the sums draws each deal in proportion to the product of its weights.
//! The cards of the tail are dealt evenly.

use super::census::Census;
use super::edges::Edges;
use super::tail::Tail;
use crate::holder::MAX_HOLDERS;
use crate::random::Random;
use crate::{Card, Deal, Holder};

pub(crate) struct Tilted<'a> {
    census: &'a Census,
    /// By depth and hand.
    weights: Vec<[f64; MAX_HOLDERS]>,
    /// By depth and state: the sum of the weights of its endings.
    endings: Vec<Vec<f64>>,
    total: f64,
}

impl Census {
    /// Each weight has to be within a factor of 1,000 of 1, so that their products stay in range.
    pub fn tilted(&self, weight: impl Fn(Card, Holder) -> f64) -> Tilted<'_> {
        let layers = &self.graph.layers;
        let mut weights = vec![[0.0; MAX_HOLDERS]; layers.len()];
        let mut endings = vec![Vec::new(); layers.len() + 1];
        endings[layers.len()] = self.endings[layers.len()].iter().map(|&ways| ways as f64).collect();
        for depth in (0..layers.len()).rev() {
            for (by_hand, &holder) in weights[depth].iter_mut().zip(&self.holders) {
                *by_hand = weight(self.order[depth], holder);
            }
            let mut sums = Vec::with_capacity(layers[depth].takers.len());
            for edges in layers[depth].by_state() {
                sums.push(
                    edges.map(|edge| weights[depth][edge.hand] * endings[depth + 1][edge.target]).sum(),
                );
            }
            endings[depth] = sums;
        }
        Tilted { census: self, weights, total: endings[0].iter().sum(), endings }
    }
}

impl Tilted<'_> {
    /// One deal, and how many times as often an even draw gives it.
    pub fn sample(&self, random: &mut Random) -> (Deal, f64) {
        let census = self.census;
        let layers = &census.graph.layers;
        let first_edges = census.first_edges.get_or_init(|| layers.iter().map(Edges::first_edges).collect());
        let mut deal = Deal(census.settled.has);
        let mut weight = 1.0;
        let mut state = random.weighted(self.endings[0].iter().copied().enumerate(), self.total);
        for (depth, layer) in layers.iter().enumerate() {
            let weights = &self.weights[depth];
            let edges = layer.of_state(state, &first_edges[depth]);
            let weighed = edges.map(|edge| (edge, weights[edge.hand] * self.endings[depth + 1][edge.target]));
            let edge = random.weighted(weighed, self.endings[depth][state]);
            deal.give(census.holders[edge.hand], census.order[depth]);
            weight *= weights[edge.hand];
            state = edge.target;
        }
        if let Some(nodes) = census.graph.last_states().nth(state) {
            Tail::new(&census.graph, &census.order).deal(nodes, &census.holders, random, &mut deal);
        }
        (deal, self.total / census.deals() as f64 / weight)
    }
}
