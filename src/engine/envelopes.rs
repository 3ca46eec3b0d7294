//! The number of deals for each whole envelope, from the graph that is already built.
//!
//! A forward pass carries, in each state, one count for each start of an envelope that leads to the
//! state's envelope node. An envelope leaves the pass at its last card, where the state's endings finish it.

use super::census::Census;
use super::draft::DEAD;
use super::pace::Pace;
use super::position::Position;
use super::tail::Tail;
use crate::{Budget, CardSet, Holder, Refusal};

/// What one listed envelope takes, with room for its list to grow.
const ENTRY_BYTES: usize = 2 * size_of::<Counted>();

/// An envelope, and its number of deals.
type Counted = (CardSet, u128);

impl Position {
    /// How many envelopes some deal has.
    pub fn envelope_count(&self, budget: &Budget) -> Result<usize, Refusal> {
        let Some(census) = self.census(budget)? else { return Ok(0) };
        Ok(census.envelopes(budget)?.len())
    }
}

impl Census {
    /// Every envelope that some deal has, with its number of deals, in no particular order.
    pub fn envelopes(&self, budget: &Budget) -> Result<Vec<Counted>, Refusal> {
        let known = self.settled.has[Holder::Envelope];
        let root = self.graph.envelope().layer(0)[0];
        let mut found = match root.left {
            0 => vec![(known, self.deals())],
            // With one card to go, the census has the counts already.
            1 => self.order.iter().map(|&card| (known | card, self.count(card, Holder::Envelope))).collect(),
            _ => Pass::new(self, root.endings, budget)?.run(known)?,
        };
        found.retain(|&(_, deals)| deals > 0);
        Ok(found)
    }
}

/// The counts of one layer.
struct Frontier {
    /// By envelope node: the unfinished envelopes that lead to it.
    starts: Vec<Vec<CardSet>>,
    /// By state.
    runs: Vec<Run>,
    /// Run by run, the ways to reach the state with each start of its node.
    counts: Vec<u128>,
}

/// Where one state's counts are.
#[derive(Clone, Copy)]
struct Run {
    /// The state's envelope node, or `DEAD` if it has no counts.
    node: u32,
    /// Where they start in [`Frontier::counts`].
    offset: usize,
}

impl Run {
    const NONE: Self = Self { node: DEAD, offset: 0 };
}

impl Frontier {
    /// So many roots, each reached in one way, with the `known` cards in the envelope.
    fn roots(count: usize, known: CardSet) -> Self {
        Self { starts: vec![vec![known]], runs: vec![Run { node: 0, offset: 0 }; count], counts: vec![1] }
    }

    /// `None` if no unfinished envelope reaches the run's state.
    fn counts_of(&self, run: Run) -> Option<&[u128]> {
        let starts = self.starts.get(run.node as usize)?;
        Some(&self.counts[run.offset..][..starts.len()])
    }
}

/// Where the starts of one envelope node go, side by side, after each of its moves.
#[derive(Clone, Copy, Default)]
struct Places {
    /// In the next node's list.
    skip: usize,
    /// In the next node's list, or among the finished envelopes if the card is their last.
    take: usize,
}

/// The forward pass.
struct Pass<'a> {
    census: &'a Census,
    budget: &'a Budget,
    /// The memory of the graph and of the whole list of envelopes.
    spent: usize,
    finished: Vec<Counted>,
}

impl<'a> Pass<'a> {
    /// Refuses at once if a list of `most_envelopes` is too large for the budget.
    fn new(census: &'a Census, most_envelopes: u64, budget: &'a Budget) -> Result<Self, Refusal> {
        let entries = usize::try_from(most_envelopes).unwrap_or(usize::MAX);
        let spent = census.bytes().saturating_add(entries.saturating_mul(ENTRY_BYTES));
        budget.afford(spent)?;
        Ok(Self { census, budget, spent, finished: Vec::new() })
    }

    fn run(mut self, known: CardSet) -> Result<Vec<Counted>, Refusal> {
        let walked = self.census.graph.walked();
        let mut frontier = Frontier::roots(self.census.graph.cells(0), known);
        for depth in 0..walked {
            let done = depth as f64 / walked as f64;
            self.budget.report(done)?;
            frontier = self.advance(&frontier, depth, &mut Pace::new(self.budget, done))?;
        }
        self.finish_in_tail(&frontier, &mut Pace::new(self.budget, 1.0))?;
        Ok(self.finished)
    }

    /// The frontier after the card at `depth`.
    fn advance(&mut self, before: &Frontier, depth: usize, pace: &mut Pace) -> Result<Frontier, Refusal> {
        let runs = before.runs.len().saturating_add(self.census.graph.cells(depth + 1));
        self.budget.afford(self.spent.saturating_add(runs.saturating_mul(size_of::<Run>())))?;
        let mut after = Frontier {
            starts: vec![Vec::new(); self.census.graph.envelope().layer(depth + 1).len()],
            runs: vec![Run::NONE; self.census.graph.cells(depth + 1)],
            counts: Vec::new(),
        };
        let places = self.carry_starts(before, &mut after, depth, pace)?;
        self.carry_counts(before, &mut after, &places, depth, pace)?;
        Ok(after)
    }

    /// Moves each node's starts along its moves, and says by node where they went.
    fn carry_starts(
        &mut self,
        before: &Frontier,
        after: &mut Frontier,
        depth: usize,
        pace: &mut Pace,
    ) -> Result<Vec<Places>, Refusal> {
        let card = self.census.order[depth];
        let nodes = self.census.graph.envelope().layer(depth);
        let mut by_node = Vec::with_capacity(nodes.len());
        for (node, starts) in nodes.iter().zip(&before.starts) {
            pace.work(starts.len())?;
            let mut places = Places::default();
            if node.skip != DEAD {
                let list = &mut after.starts[node.skip as usize];
                places.skip = list.len();
                list.extend(starts);
            }
            if node.take != DEAD && node.left == 1 {
                places.take = self.finished.len();
                self.finished.extend(starts.iter().map(|&start| (start | card, 0)));
            } else if node.take != DEAD {
                let list = &mut after.starts[node.take as usize];
                places.take = list.len();
                list.extend(starts.iter().map(|&start| start | card));
            }
            by_node.push(places);
        }
        Ok(by_node)
    }

    /// Adds each state's counts, along each of its edges, to the places where their starts went.
    fn carry_counts(
        &mut self,
        before: &Frontier,
        after: &mut Frontier,
        places_by_node: &[Places],
        depth: usize,
        pace: &mut Pace,
    ) -> Result<(), Refusal> {
        let graph = &self.census.graph;
        let nodes = graph.envelope().layer(depth);
        let envelope_hand = graph.envelope_hand();
        let next_endings = &self.census.endings[depth + 1];
        graph.visit_crossings(depth, |crossing| {
            let is_taken = crossing.hand == envelope_hand;
            crossing.visit_edges(|source, target| {
                let run = before.runs[source];
                let Some(counts) = before.counts_of(run) else { return Ok(()) };
                let endings = next_endings.at(target);
                if endings == 0 {
                    return Ok(());
                }
                let node = nodes[run.node as usize];
                let places = places_by_node[run.node as usize];
                if is_taken && node.left == 1 {
                    for ((_, deals), count) in self.finished[places.take..].iter_mut().zip(counts) {
                        *deals += count * endings;
                    }
                    return pace.work(1 + counts.len());
                }
                if after.runs[target].node == DEAD {
                    let next_node = if is_taken { node.take } else { node.skip };
                    after.runs[target] = self.open_run(before, after, next_node)?;
                }
                let place = if is_taken { places.take } else { places.skip };
                let first = after.runs[target].offset + place;
                for (sum, count) in after.counts[first..].iter_mut().zip(counts) {
                    *sum += count;
                }
                pace.work(1 + counts.len())
            })
        })
    }

    /// Makes room in `after` for the counts of one more state, whose envelope is at `node`.
    fn open_run(&self, before: &Frontier, after: &mut Frontier, node: u32) -> Result<Run, Refusal> {
        let offset = after.counts.len();
        let end = offset + after.starts[node as usize].len();
        // The list may double as it grows.
        let needed = (before.counts.capacity() + 2 * end).saturating_mul(size_of::<u128>());
        let runs = (before.runs.len() + after.runs.len()) * size_of::<Run>();
        self.budget.afford(self.spent.saturating_add(needed).saturating_add(runs))?;
        after.counts.resize(end, 0);
        Ok(Run { node, offset })
    }

    /// Finishes each start with each ending of its node. In the tail, those all have as many deals.
    fn finish_in_tail(&mut self, frontier: &Frontier, pace: &mut Pace) -> Result<(), Refusal> {
        let walked = self.census.graph.walked();
        let deals_by_node = self.deals_for_each_ending(frontier, pace)?;
        for (node, starts) in frontier.starts.iter().enumerate() {
            let unfinished = Unfinished { starts, deals: &deals_by_node[node] };
            self.finish_from(walked, node as u32, CardSet::EMPTY, &unfinished, pace)?;
        }
        Ok(())
    }

    /// By envelope node and start: the deals that go with any one ending.
    fn deals_for_each_ending(&self, frontier: &Frontier, pace: &mut Pace) -> Result<Vec<Vec<u128>>, Refusal> {
        let tail = Tail::new(&self.census.graph, &self.census.order);
        let mut deals: Vec<Vec<u128>> = frontier.starts.iter().map(|starts| vec![0; starts.len()]).collect();
        self.census.graph.visit_last_cells(pace, |place, nodes| {
            let run = frontier.runs[place];
            let Some(counts) = frontier.counts_of(run) else { return };
            let splits = tail.splits(nodes);
            for (sum, count) in deals[run.node as usize].iter_mut().zip(counts) {
                *sum += count * splits;
            }
        })?;
        Ok(deals)
    }

    /// Lists `unfinished` with every ending that goes on from `node`, after the tail's cards in `taken`.
    fn finish_from(
        &mut self,
        depth: usize,
        node: u32,
        taken: CardSet,
        unfinished: &Unfinished,
        pace: &mut Pace,
    ) -> Result<(), Refusal> {
        let Some(node) = self.census.graph.envelope().layer(depth).get(node as usize) else { return Ok(()) };
        if node.left == 0 {
            let counted = unfinished.starts.iter().zip(unfinished.deals);
            self.finished.extend(counted.map(|(&start, &deals)| (start | taken, deals)));
            return pace.work(1 + unfinished.starts.len());
        }
        self.finish_from(depth + 1, node.take, taken | self.census.order[depth], unfinished, pace)?;
        self.finish_from(depth + 1, node.skip, taken, unfinished, pace)
    }
}

/// The envelopes that enter the tail at one node.
struct Unfinished<'a> {
    starts: &'a [CardSet],
    /// For each start, the deals that go with any one ending.
    deals: &'a [u128],
}
