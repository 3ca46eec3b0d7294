//! The hands that one holder's facts allow, as a minimal layered automaton: skip or take each card.
//!
//! Invariant: every node lies on a path from a root to the last layer, and no two nodes of a layer allow the same
//! rest of a hand. There is a root for each size that the hand can have. Only the envelope's automaton goes on
//! through the tail, where the others would only count their cards.

use super::draft::{DEAD, Draft};
use super::interner::Interner;
use super::pace::Pace;
use super::plan::Plan;
use crate::{Budget, Holder, Refusal};

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// The node of the next layer after skipping this layer's card.
    pub skip: u32,
    /// The node of the next layer after taking it.
    pub take: u32,
    /// How many cards the holder has yet to take.
    pub left: u32,
    /// How many paths lead on to the last layer. Below 2^64, as C(64, 32) is.
    pub endings: u64,
}

impl Node {
    /// A node of the last layer.
    fn last(left: u32) -> Self {
        Self { skip: DEAD, take: DEAD, left, endings: 1 }
    }

    /// The node with these moves into `next_layer`.
    fn leading_to(skip: u32, take: u32, next_layer: &[Self]) -> Self {
        let mut node = Self { skip, take, left: 0, endings: 0 };
        if let Some(after) = next_layer.get(skip as usize) {
            node.left = after.left;
            node.endings += after.endings;
        }
        if let Some(after) = next_layer.get(take as usize) {
            node.left = after.left + 1;
            node.endings += after.endings;
        }
        node
    }
}

#[derive(Clone, Debug)]
pub(super) struct Automaton {
    /// The layers from last to first.
    nodes: Vec<Node>,
    /// Where each of those starts in `nodes`, and where the roots end.
    bounds: Vec<usize>,
    /// One for each of them.
    outlines: Vec<Outline>,
}

/// What the nodes of one layer allow between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    pub fewest_left: u8,
    pub most_left: u8,
    pub can_take: bool,
}

impl Outline {
    fn of(layer: &[Node]) -> Self {
        let mut outline = Self { fewest_left: u8::MAX, most_left: 0, can_take: false };
        for node in layer {
            outline.fewest_left = outline.fewest_left.min(node.left as u8);
            outline.most_left = outline.most_left.max(node.left as u8);
            outline.can_take |= node.take != DEAD;
        }
        outline
    }
}

impl Automaton {
    /// One for each of the plan's hands. `None` if the facts of one allow no hand.
    pub fn of_each(plan: &Plan, budget: &Budget) -> Result<Option<Vec<Self>>, Refusal> {
        let mut interner = Interner::default();
        let mut automata = Vec::with_capacity(plan.hands.len());
        let mut spent = 0;
        for hand in &plan.hands {
            let order =
                if hand.holder == Holder::Envelope { &plan.order } else { &plan.order[..plan.walked] };
            let Some(draft) = Draft::new(hand, order, &mut interner, budget, spent)? else { return Ok(None) };
            let automaton = Self::minimise(&draft, &mut interner, budget)?;
            spent += automaton.bytes();
            budget.afford(spent)?;
            automata.push(automaton);
        }
        Ok(Some(automata))
    }

    /// Merges the draft's equal nodes and drops its dead ends, from the last layer back. Once the next
    /// layer is minimal, two nodes are equal just when their moves are. `distinct` is scratch space.
    fn minimise(draft: &Draft, distinct: &mut Interner, budget: &Budget) -> Result<Self, Refusal> {
        let mut pace = Pace::new(budget, 0.0);
        let mut nodes = Vec::with_capacity(draft.moves.len() + draft.last_lefts.len());
        nodes.extend(draft.last_lefts.iter().copied().map(Node::last));
        let mut bounds = Vec::with_capacity(draft.layers().len() + 2);
        bounds.extend([0, nodes.len()]);
        // What each draft node has become, in the next layer and in this one.
        let widest = draft.layers().map(|layer| layer.len()).max().unwrap_or(1);
        let mut numbers = Vec::with_capacity(widest);
        let mut next_numbers = Vec::with_capacity(widest);
        next_numbers.extend(0..nodes.len() as u32);
        for layer in draft.layers().rev() {
            let next_layer = bounds[bounds.len() - 2]..nodes.len();
            distinct.reset(layer.len());
            numbers.clear();
            for moves in &draft.moves[layer] {
                pace.work(1)?;
                let skip = renumbered(moves.skip, &next_numbers);
                let take = renumbered(moves.take, &next_numbers);
                if skip == DEAD && take == DEAD {
                    numbers.push(DEAD);
                    continue;
                }
                let known = distinct.len();
                let key = (u64::from(skip) << u32::BITS) | u64::from(take);
                numbers.push(distinct.intern(&[key]));
                if distinct.len() > known {
                    nodes.push(Node::leading_to(skip, take, &nodes[next_layer.clone()]));
                }
            }
            bounds.push(nodes.len());
            std::mem::swap(&mut next_numbers, &mut numbers);
        }
        let outlines = bounds.windows(2).map(|layer| Outline::of(&nodes[layer[0]..layer[1]])).collect();
        Ok(Self { nodes, bounds, outlines })
    }

    /// The nodes before the card at `depth` is read.
    ///
    /// # Panics
    ///
    /// If `depth` is more than the number of cards.
    pub fn layer(&self, depth: usize) -> &[Node] {
        let from_last = self.bounds.len() - 2 - depth;
        &self.nodes[self.bounds[from_last]..self.bounds[from_last + 1]]
    }

    /// In how many ways a hand can be finished from `node`, which may be dead.
    ///
    /// # Panics
    ///
    /// If `depth` is more than the number of cards.
    pub fn endings(&self, depth: usize, node: u32) -> u64 {
        self.layer(depth).get(node as usize).map_or(0, |node| node.endings)
    }

    /// # Panics
    ///
    /// If `depth` is more than the number of cards.
    pub fn outline(&self, depth: usize) -> Outline {
        self.outlines[self.outlines.len() - 1 - depth]
    }

    /// The nodes of the largest layer.
    pub fn widest(&self) -> usize {
        self.bounds.windows(2).map(|layer| layer[1] - layer[0]).max().unwrap_or(1)
    }

    pub fn mean_width(&self) -> f32 {
        self.nodes.len() as f32 / self.outlines.len() as f32
    }

    /// The memory that this takes while a team is walked, when its moves take up to as much again as its nodes.
    pub fn bytes(&self) -> usize {
        2 * self.nodes.capacity() * size_of::<Node>()
    }
}

/// `DEAD` lies past the end of any list, and so stays dead.
fn renumbered(node: u32, numbers: &[u32]) -> u32 {
    numbers.get(node as usize).copied().unwrap_or(DEAD)
}
