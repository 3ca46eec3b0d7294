//! Builds a team: walks the product of its hands' automata card by card, and merges equal states.
//!
//! Invariant: every state that some deal passes through is there. A state is left out only if it cannot be
//! reached, or if the other hands cannot take all the cards that it leaves to them.

use std::ops::RangeInclusive;

use super::automaton::Automaton;
use super::draft::DEAD;
use super::hands::{HAND_BITS, Hands};
use super::interner::Interner;
use super::key::WORD_BYTES;
use super::pace::Pace;
use super::step::{StateLayout, Step};
use super::team::{Firsts, Layer, Nodes, Team};
use crate::holder::MAX_HOLDERS;
use crate::{Budget, Refusal};

/// The words of a key that is wide enough for any state. A word has room for any two nodes.
const WIDEST_KEY: usize = MAX_HOLDERS.div_ceil(2);
/// The states of a layer to make room for at first.
const USUAL_STATES: usize = 128;
/// The share of a count that a large team is shown to take.
const SHARE_OF_WORK: f64 = 0.2;
/// States expanded between looks at the budget.
const STATES_PER_BATCH: usize = 1024;

/// What the walk of any team goes by.
#[derive(Clone, Copy)]
pub(super) struct Route<'a> {
    /// One for each of the plan's hands.
    pub automata: &'a [Automaton],
    /// How many cards are undecided.
    pub cards: usize,
    /// How many of them are walked.
    pub walked: usize,
    pub budget: &'a Budget,
}

impl Route<'_> {
    /// The team of `hands`. `spent` is the memory already in use.
    pub fn team(self, hands: Hands, spent: usize) -> Result<Team, Refusal> {
        // The walk is compiled for two widths of key, since a narrow one is much quicker.
        let is_narrow = |depth| StateLayout::new(self.automata, hands, depth).words == 1;
        let node_bits = hands.map(|hand| self.automata[hand].widest().ilog2() + 1).sum::<u32>();
        if self.budget.tuning.narrow_keys && (node_bits <= u64::BITS || (0..=self.walked).all(is_narrow)) {
            Walk::<1>::new(self, hands, spent).run()
        } else {
            Walk::<WIDEST_KEY>::new(self, hands, spent).run()
        }
    }

    /// How many of the cards from `depth` on a team can take, if `others` are to take the rest.
    fn share_beside(&self, others: Hands, depth: usize) -> RangeInclusive<usize> {
        let mut fewest = self.cards - depth;
        let mut most = fewest;
        for hand in others {
            let outline = self.automata[hand].outline(depth);
            fewest = fewest.saturating_sub(outline.most_left.into());
            most = most.saturating_sub(outline.fewest_left.into());
        }
        fewest..=most
    }

    fn takers_among(&self, hands: Hands, depth: usize) -> Hands {
        let takers = hands.filter(|&hand| self.automata[hand].outline(depth).can_take);
        takers.fold(Hands::default(), Hands::with)
    }
}

struct Walk<'a, const WORDS: usize> {
    route: Route<'a>,
    team: Team,
    others: Hands,
    spent: usize,
    step: Step,
    /// The keys of the current layer's states, end to end.
    keys: Vec<u64>,
    /// Numbers those of the next layer.
    next: Interner,
    /// The states of one group that can skip the card, each with the key that follows.
    skipping: Vec<(usize, [u64; WORDS])>,
}

impl<'a, const WORDS: usize> Walk<'a, WORDS> {
    fn new(route: Route<'a>, hands: Hands, spent: usize) -> Self {
        Self {
            route,
            team: Team {
                hands,
                size: hands.size(),
                layers: Vec::with_capacity(route.walked + 1),
                ..Team::default()
            },
            others: Hands::first_n(route.automata.len()).without(hands),
            spent,
            step: Step::default(),
            keys: Vec::with_capacity(USUAL_STATES),
            next: Interner::default(),
            skipping: Vec::with_capacity(USUAL_STATES),
        }
    }

    fn run(mut self) -> Result<Team, Refusal> {
        let mut firsts = self.start();
        self.team.first_nodes = self.nodes_at(0)?;
        for depth in 0..self.route.walked {
            firsts = self.add_layer(depth, firsts)?;
        }
        self.team.last_nodes = self.nodes_at(self.route.walked)?;
        self.team.layers.push(Layer { firsts, ..Layer::default() });
        Ok(self.team)
    }

    /// Lists the states before the first card, and says where each group starts. There is one for each way
    /// to give the hands their sizes.
    fn start(&mut self) -> Firsts {
        let layout = StateLayout::new(self.route.automata, self.team.hands, 0);
        let share = self.route.share_beside(self.others, 0);
        let mut firsts: Firsts = std::iter::repeat_n(0, share.start() + 1).collect();
        for cards in share {
            self.add_roots(&layout, self.team.hands, &mut [0; HAND_BITS], cards as u32);
            firsts.push((self.keys.len() / WORDS) as u32);
        }
        firsts
    }

    /// Adds each state in which `hands` take `cards` cards, and the rest of the team starts at `nodes`.
    fn add_roots(&mut self, layout: &StateLayout, mut hands: Hands, nodes: &mut Nodes, cards: u32) {
        let Some(hand) = hands.next() else {
            if cards == 0 {
                let mut key = [0; WORDS];
                for hand in self.team.hands {
                    layout.fields[hand].set(&mut key, nodes[hand]);
                }
                self.keys.extend(key);
            }
            return;
        };
        for (node, root) in (0..).zip(self.route.automata[hand].layer(0)) {
            if let Some(rest) = cards.checked_sub(root.left) {
                nodes[hand] = node;
                self.add_roots(layout, hands, nodes, rest);
            }
        }
    }

    /// Finds the moves for the card at `depth`. `firsts` has where each group starts before it, and the result
    /// has the same after it.
    ///
    /// A group of the next layer is reached by the skips of one group and the takes of the one above. Those come
    /// one after the other here, so its states get numbers in a row.
    fn add_layer(&mut self, depth: usize, firsts: Firsts) -> Result<Firsts, Refusal> {
        let states = self.keys.len() / WORDS;
        let takers = self.route.takers_among(self.team.hands, depth);
        let runs = 1 + takers.size();
        self.spend(states * runs * size_of::<u32>())?;
        let mut layer = Layer { firsts, takers, runs, targets: vec![DEAD; states * runs] };

        let share = self.route.share_beside(self.others, depth + 1);
        let can_others_take = self.route.takers_among(self.others, depth) != Hands::default();
        self.step.prepare(self.route.automata, self.team.hands, depth);
        self.next.reset(states);
        let mut next_firsts = Firsts::new();
        for left in 0..layer.groups() {
            let group = layer.group(left);
            if group.is_empty() {
                next_firsts.push(self.next.len() as u32);
                continue;
            }
            let targets = &mut layer.targets[group.start * runs..group.end * runs];
            let (skips, takes) = targets.split_at_mut(group.len());
            let may_take = left > 0 && share.contains(&(left - 1));
            let lower = next_firsts.last().copied().filter(|_| may_take);
            let may_skip = can_others_take && share.contains(&left);
            self.number_takes(group, takers, lower, may_skip, takes)?;
            let first = self.next.len() as u32;
            next_firsts.push(first);
            for (state, key) in &self.skipping {
                skips[*state] = self.next.intern(key) - first;
            }
        }
        next_firsts.push(self.next.len() as u32);
        next_firsts.truncate(share.end() + 2);
        self.next.swap_keys(&mut self.keys);
        self.team.layers.push(layer);
        Ok(next_firsts)
    }

    /// Fills in where the states of `group` lead by taking, and lists those that can skip if the team may.
    /// `lower` is the first state of the group that a take leads to, if the team may take the card.
    fn number_takes(
        &mut self,
        group: std::ops::Range<usize>,
        takers: Hands,
        lower: Option<u32>,
        may_skip: bool,
        takes: &mut [u32],
    ) -> Result<(), Refusal> {
        self.skipping.clear();
        let mut first_of_run = [0; HAND_BITS];
        for (run, hand) in takers.enumerate() {
            first_of_run[hand] = run * group.len();
        }
        let (keys, _) = self.keys.as_chunks::<WORDS>();
        for (state, key) in keys[group.clone()].iter().enumerate() {
            if (group.start + state + 1).is_multiple_of(STATES_PER_BATCH) {
                self.check_budget()?;
            }
            let exits = self.step.exits(key);
            if exits.can_all_skip && may_skip {
                self.skipping.push((state, exits.all_skip));
            }
            let Some(lower) = lower else { continue };
            for hand in exits.takers {
                let target = self.next.intern(&self.step.after_taking(&exits, hand));
                takes[first_of_run[hand] + state] = target - lower;
            }
        }
        Ok(())
    }

    /// The nodes of each state of the current layer, which is the one at `depth`.
    fn nodes_at(&mut self, depth: usize) -> Result<Vec<u32>, Refusal> {
        let hands = self.team.hands;
        let count = self.keys.len() / WORDS * hands.size();
        self.spend(count * size_of::<u32>())?;
        let layout = StateLayout::new(self.route.automata, hands, depth);
        let mut pace = Pace::new(self.route.budget, 0.0);
        let mut nodes = Vec::with_capacity(count);
        for key in self.keys.chunks_exact(WORDS) {
            pace.work(1)?;
            nodes.extend(hands.map(|hand| layout.fields[hand].get(key) as u32));
        }
        Ok(nodes)
    }

    /// Makes sure of the memory for `bytes` more of the team.
    fn spend(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.team.bytes = self.team.bytes.saturating_add(bytes);
        self.route.budget.afford(self.in_use())
    }

    fn check_budget(&self) -> Result<(), Refusal> {
        self.route.budget.report(SHARE_OF_WORK * self.team.layers.len() as f64 / self.route.walked as f64)?;
        // These tables may double before the next check.
        let growing = self.next.bytes() + size_of_val(self.skipping.as_slice());
        self.route.budget.afford(self.in_use().saturating_add(growing.saturating_mul(2)))
    }

    fn in_use(&self) -> usize {
        self.spent.saturating_add(self.team.bytes).saturating_add(self.keys.capacity() * WORD_BYTES)
    }
}
