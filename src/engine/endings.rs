//! For each cell of the graph, the ways to deal the remaining cards. These take nearly all of a count's memory.
//!
//! A layer with many cells has small numbers in them, so each is stored as narrowly as it can be.
//!
//! Invariant: a cell that can be reached has no more endings than there are deals. So a number that is too large
//! for 128 bits either makes the total too large, or is never used.

use super::backward::StepBack;
use super::graph::Graph;
use super::hands::HAND_BITS;
use super::pace::Pace;
use super::tail::Tail;
use super::ways::Count;
use crate::{Budget, Card, Refusal};

/// The share of a count's time that the backward pass takes.
pub(super) const SHARE_OF_WORK: f64 = 0.4;
/// The bits by which a layer's numbers can outgrow the next layer's. A cell has an edge for each hand at most.
const GROWTH_BITS: u32 = HAND_BITS.ilog2();

/// The endings of one layer's cells.
#[derive(Clone, Debug)]
pub(super) enum Endings {
    Small(Vec<u32>),
    Medium(Vec<u64>),
    Large(Vec<u128>),
}

impl Endings {
    /// # Panics
    ///
    /// If the layer has no such cell.
    #[inline(always)]
    pub fn at(&self, place: usize) -> u128 {
        match self {
            Self::Small(numbers) => numbers[place].into(),
            Self::Medium(numbers) => numbers[place].into(),
            Self::Large(numbers) => numbers[place],
        }
    }
}

/// The backward pass.
pub(super) struct Counting<'a> {
    graph: &'a Graph,
    budget: &'a Budget,
    /// From the last layer back.
    layers: Vec<Endings>,
    /// The memory of the graph and of those.
    bytes: usize,
    cells_done: usize,
    all_cells: usize,
}

/// The endings of every layer.
pub(super) struct Counted {
    pub by_depth: Vec<Endings>,
    /// The memory that they take together with the graph.
    pub bytes: usize,
}

impl<'a> Counting<'a> {
    pub fn run(graph: &'a Graph, order: &[Card], budget: &'a Budget) -> Result<Counted, Refusal> {
        let layers = Vec::with_capacity(graph.walked() + 1);
        let all_cells = graph.all_cells();
        let mut counting = Self { graph, budget, layers, bytes: graph.bytes, cells_done: 0, all_cells };
        let last = counting.last_endings(order)?;
        let mut bits = counting.store(&last, size_of_val(last.as_slice()))?;
        drop(last);
        if budget.tuning.narrow_counts {
            bits = counting.go_back::<u64>(bits, u64::BITS - GROWTH_BITS)?;
        }
        counting.go_back::<u128>(bits, u128::BITS)?;
        counting.layers.reverse();
        Ok(Counted { by_depth: counting.layers, bytes: counting.bytes })
    }

    fn last_endings(&self, order: &[Card]) -> Result<Vec<u128>, Refusal> {
        let cells = self.graph.cells(self.graph.walked());
        self.budget.afford(self.bytes.saturating_add(cells.saturating_mul(size_of::<u128>())))?;
        let tail = Tail::new(self.graph, order);
        let mut pace = Pace::new(self.budget, 0.0);
        let mut endings = Vec::with_capacity(cells);
        self.graph.visit_last_cells(&mut pace, |_, nodes| endings.push(tail.endings(nodes)))?;
        Ok(endings)
    }

    /// Counts layers with numbers of the type `T`, for as long as the last one has no more than `most_bits`.
    /// `bits` is what it has now, and the result is what it has then.
    fn go_back<T: Count>(&mut self, mut bits: u32, most_bits: u32) -> Result<u32, Refusal> {
        let mut depth = self.graph.walked() + 1 - self.layers.len();
        if depth == 0 || bits > most_bits {
            return Ok(bits);
        }
        let most_cells = (0..=depth).map(|depth| self.graph.cells(depth)).max().unwrap_or(0);
        let working = most_cells.saturating_mul(2 * size_of::<T>());
        self.budget.afford(self.bytes.saturating_add(working))?;
        let mut next = Vec::with_capacity(most_cells);
        let mut endings = Vec::with_capacity(most_cells);
        let stored = &self.layers[self.layers.len() - 1];
        next.extend((0..self.graph.cells(depth)).map(|place| T::cut(stored.at(place))));
        while depth > 0 && bits <= most_bits {
            depth -= 1;
            let done = SHARE_OF_WORK * self.cells_done as f64 / self.all_cells as f64;
            let step = StepBack { graph: self.graph, depth, budget: self.budget, done };
            step.sum(&next, |_, ways| ways, &mut endings)?;
            bits = self.store(&endings, working)?;
            std::mem::swap(&mut next, &mut endings);
        }
        Ok(bits)
    }

    /// Keeps a layer, and says how many bits its largest number has. `working` is the pass's own memory.
    fn store<T: Count>(&mut self, numbers: &[T], working: usize) -> Result<u32, Refusal> {
        let wide = numbers.iter().map(|&number| number.into());
        let any_bits = wide.clone().fold(0_u128, |bits, number| bits | number);
        let bits = u128::BITS - any_bits.leading_zeros();
        let stored_bits = bits.max(u32::BITS).next_power_of_two();
        self.bytes =
            self.bytes.saturating_add(numbers.len().saturating_mul((stored_bits / u8::BITS) as usize));
        self.budget.afford(self.bytes.saturating_add(working))?;
        self.layers.push(match stored_bits {
            u32::BITS => Endings::Small(wide.map(|number| number as u32).collect()),
            u64::BITS => Endings::Medium(wide.map(|number| number as u64).collect()),
            _ => Endings::Large(wide.collect()),
        });
        self.cells_done += numbers.len();
        Ok(bits)
    }
}
