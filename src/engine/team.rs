//! Some of the hands taken together: the states that they can reach, card by card, and the moves between them.
//!
//! A layer's states are grouped by how many cards the team has yet to take, and numbered within their group. So a
//! move leads into the group for as many cards if no hand takes the card, and for one fewer if one does.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::hands::{HAND_BITS, Hands};
use crate::cards::MAX_CARDS;

/// By cards left: the first state of that group. One more entry ends the last group.
pub(super) type Firsts = ArrayVec<u32, { MAX_CARDS + 2 }>;

/// A node for each hand.
pub(super) type Nodes = [u32; HAND_BITS];

#[derive(Clone, Debug, Default)]
pub(super) struct Team {
    pub hands: Hands,
    /// How many those are.
    pub size: usize,
    /// One before each walked card, and one after the last.
    pub layers: Vec<Layer>,
    /// For each state of the first layer, the node of each of its hands.
    pub first_nodes: Vec<u32>,
    /// The same for the last layer.
    pub last_nodes: Vec<u32>,
    /// The memory that this takes.
    pub bytes: usize,
}

/// The first or the last layer, which are the two whose nodes are kept.
#[derive(Clone, Copy)]
pub(super) enum End {
    First,
    Last,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub firsts: Firsts,
    /// The hands that can take this layer's card in some state.
    pub takers: Hands,
    /// How many runs of targets each group has: one for skipping, and one for each taker.
    pub runs: usize,
    /// Group by group and run by run, where each state leads.
    pub targets: Vec<u32>,
}

impl Layer {
    /// The states with `left` cards to take.
    pub fn group(&self, left: usize) -> Range<usize> {
        match self.firsts.get(left..left + 2) {
            Some(bounds) => bounds[0] as usize..bounds[1] as usize,
            None => 0..0,
        }
    }

    /// One more than the most cards that a state has left.
    pub fn groups(&self) -> usize {
        self.firsts.len().saturating_sub(1)
    }

    /// The moves of the states with `left` cards to take.
    pub fn moves(&self, left: usize) -> Moves<'_> {
        let group = self.group(left);
        let targets = &self.targets[group.start * self.runs..group.end * self.runs];
        let (skips, takes) = targets.split_at(group.len());
        Moves { skips, takes, takers: self.takers }
    }
}

/// Where the states of one group lead. A move that the facts rule out has the target `DEAD`.
#[derive(Clone, Copy)]
pub(super) struct Moves<'a> {
    /// By state, if no hand of the team takes the card.
    pub skips: &'a [u32],
    takes: &'a [u32],
    takers: Hands,
}

impl<'a> Moves<'a> {
    /// Each hand that may take the card, with the target of each state if it does.
    #[inline(always)]
    pub fn takes(self) -> impl Iterator<Item = (usize, &'a [u32])> {
        let states = self.skips.len();
        let mut rest = self.takes;
        self.takers.map(move |hand| {
            let (run, later) = rest.split_at(states);
            rest = later;
            (hand, run)
        })
    }
}

impl Team {
    /// Writes the nodes of one state into their hands' places.
    ///
    /// # Panics
    ///
    /// If that layer has no such state.
    #[inline(always)]
    pub fn write_nodes(&self, end: End, state: usize, nodes: &mut Nodes) {
        let all = match end {
            End::First => &self.first_nodes,
            End::Last => &self.last_nodes,
        };
        for (hand, &node) in self.hands.zip(&all[state * self.size..]) {
            nodes[hand] = node;
        }
    }
}
