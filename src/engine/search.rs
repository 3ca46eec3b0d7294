//! Finds one deal without counting.
//!
//! Guessing and propagating settles nearly every real position in a few steps, but can take exponential
//! time to prove that no deal fits. So it gets about as much work as the graph would take, and the graph
//! decides the rest.

use super::graph::Graph;
use super::plan::{Plan, open_facts};
use super::tail::Tail;
use super::{Fact, Marks, Puzzle};
use crate::random::Random;
use crate::{Budget, Card, CardSet, Deal, Holder, Refusal};

/// Roughly how many of the plan's estimated states cost as much as one guess.
const STATES_PER_GUESS: f32 = 100.0;
/// The most facts that all guesses together may look at.
const MOST_FACT_VISITS: usize = 10_000_000;

pub(super) fn find_deal(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Deal>, Refusal> {
    // Thousands of quick searches are long work too, and must be open to cancelling.
    budget.report(0.0)?;
    let Some(marks) = puzzle.easy_marks() else { return Ok(None) };
    let facts = open_facts(puzzle, &marks);
    let undecided: CardSet = puzzle.holders.iter().map(|&holder| marks.open(holder)).collect();
    let guess = |guesses: usize| {
        let mut start = Marks::default();
        puzzle.holders.iter().for_each(|&holder| start.may[holder] = marks.open(holder));
        let found = Search { undecided, holders: &puzzle.holders, facts: &facts, guesses }.run(start)?;
        Ok(found.map(|mut deal| {
            puzzle.holders.iter().for_each(|&holder| deal.0[holder] |= marks.has[holder]);
            deal
        }))
    };
    let first: Result<_, OutOfGuesses> = guess(budget.tuning.first_guesses);
    if let Ok(answer) = first {
        return Ok(answer);
    }
    let plan = Plan::new(puzzle, marks.clone(), &budget.tuning);
    let guesses = ((plan.estimate / STATES_PER_GUESS) as usize).min(MOST_FACT_VISITS / facts.len().max(1));
    if guesses > budget.tuning.first_guesses
        && let Ok(answer) = guess(guesses)
    {
        return Ok(answer);
    }
    Ok(Graph::build(&plan, budget)?.map(|graph| any_path(&plan, &graph)))
}

struct OutOfGuesses;

struct Search<'a> {
    undecided: CardSet,
    holders: &'a [Holder],
    facts: &'a [Fact],
    guesses: usize,
}

impl Search<'_> {
    fn run(&mut self, mut marks: Marks) -> Result<Option<Deal>, OutOfGuesses> {
        loop {
            self.guesses = self.guesses.checked_sub(1).ok_or(OutOfGuesses)?;
            let Some(settled) = marks.propagated(self.undecided, self.holders, self.facts) else {
                return Ok(None);
            };
            marks = settled;
            let Some((holder, card)) = self.tightest_choice(&marks) else { return Ok(Some(Deal(marks.has))) };
            let mut guess = marks.clone();
            guess.has[holder] |= card;
            if let Some(deal) = self.run(guess)? {
                return Ok(Some(deal));
            }
            marks.may[holder] -= card;
        }
    }

    /// From the unmet fact with the fewest cards to spare, the card that the fewest others could have.
    fn tightest_choice(&self, marks: &Marks) -> Option<(Holder, Card)> {
        let unmet = self.facts.iter().filter_map(|fact| marks.remainder(fact)).filter(|fact| fact.low() > 0);
        let fact = unmet.min_by_key(|fact| fact.cards().len() - fact.low())?;
        let rivals =
            |&card: &Card| self.holders.iter().filter(|&&holder| marks.may[holder].contains(card)).count();
        Some((fact.holder(), fact.cards().iter().min_by_key(rivals)?))
    }
}

/// Walks back from the first of the last states. Every state has an edge into it.
fn any_path(plan: &Plan, graph: &Graph) -> Deal {
    let mut deal = Deal(plan.marks.has);
    let mut give = |hand: usize, cards: CardSet| deal.0[plan.hands[hand].holder] |= cards;
    if let Some(nodes) = graph.last_states().next() {
        Tail::new(graph, &plan.order).deal(nodes, &mut Random::new(0), &mut give);
    }
    let mut target = 0;
    for depth in (0..plan.walked).rev() {
        let mut edge = (0, 0);
        graph.each_state(depth, |state, mut edges| {
            if let Some((hand, _)) = edges.find(|&(_, &to)| to as usize == target) {
                edge = (state, hand);
            }
        });
        give(edge.1, plan.order[depth].into());
        target = edge.0;
    }
    deal
}
