//! Finds one deal without counting.
//!
//! Guessing and propagating settles nearly every real position in a few steps, but can take exponential
//! time to prove that no deal fits. So it gets about as much work as the graph would take, and the graph
//! decides the rest.

use super::backward::StepBack;
use super::fact::Fact;
use super::graph::Graph;
use super::marks::Marks;
use super::pace::Pace;
use super::plan::Plan;
use super::position::Position;
use super::tail::Tail;
use super::team::End;
use crate::random::Random;
use crate::{Budget, Card, CardSet, Deal, Holder, Refusal};

/// Roughly how many of the plan's estimated states cost as much as one guess.
const STATES_PER_GUESS: f32 = 100.0;
/// The most facts that all guesses together may look at.
const MOST_FACT_VISITS: usize = 10_000_000;
/// Any way to deal the tail will do. A fixed seed makes it the same one each time.
const TAIL_SEED: u64 = 0;

impl Position {
    /// Some deal that fits, if any does.
    pub fn find_deal(&self, budget: &Budget) -> Result<Option<Deal>, Refusal> {
        // Thousands of quick searches are long work too, and must be open to cancelling.
        budget.report(0.0)?;
        let Some(marks) = self.easy_marks() else { return Ok(None) };
        let facts = self.open_facts(&marks);
        let mut search = Search::new(&self.holders, &marks, &facts, budget);

        // A few guesses cost less than the plan that says how many are worthwhile.
        let first_guesses = budget.tuning.first_guesses;
        if let Outcome::Decided(answer) = search.run(first_guesses)? {
            return Ok(answer);
        }
        let plan = Plan::new(self, marks.clone(), budget)?;
        let worthwhile = (plan.estimate / STATES_PER_GUESS) as usize;
        let guesses = worthwhile.min(MOST_FACT_VISITS / facts.len().max(1));
        if guesses > first_guesses
            && let Outcome::Decided(answer) = search.run(guesses)?
        {
            return Ok(answer);
        }
        let Some(graph) = Graph::build(&plan, budget)? else { return Ok(None) };
        any_path(&plan, &graph, budget)
    }
}

enum Outcome {
    /// A deal that fits, or `None` if there is none.
    Decided(Option<Deal>),
    OutOfGuesses,
}

/// That a holder has a card.
struct Guess {
    holder: Holder,
    card: Card,
}

/// A depth-first search over the undecided cards.
struct Search<'a> {
    holders: &'a [Holder],
    /// The easy marks.
    settled: &'a Marks,
    undecided: CardSet,
    /// What is left to say about the undecided cards.
    facts: &'a [Fact],
    guesses_left: usize,
    pace: Pace<'a>,
}

impl<'a> Search<'a> {
    fn new(holders: &'a [Holder], settled: &'a Marks, facts: &'a [Fact], budget: &'a Budget) -> Self {
        let undecided = settled.undecided(holders);
        Self { holders, settled, undecided, facts, guesses_left: 0, pace: Pace::new(budget, 0.0) }
    }

    /// Searches from the start, with up to `guesses` guesses.
    fn run(&mut self, guesses: usize) -> Result<Outcome, Refusal> {
        self.guesses_left = guesses;
        // The facts leave the settled cards out, so the marks must too.
        let mut marks = Marks::default();
        for &holder in self.holders {
            marks.may[holder] = self.settled.open(holder);
        }
        self.explore(marks)
    }

    /// Looks for a deal that fits `marks`.
    fn explore(&mut self, mut marks: Marks) -> Result<Outcome, Refusal> {
        while self.guesses_left > 0 {
            self.guesses_left -= 1;
            self.pace.work(self.facts.len())?;
            let Some(propagated) = marks.propagated(self.undecided, self.holders, self.facts) else {
                return Ok(Outcome::Decided(None));
            };
            marks = propagated;
            let Some(guess) = self.tightest_guess(&marks).or_else(|| self.any_guess(&marks)) else {
                return Ok(Outcome::Decided(Some(self.whole_deal(&marks))));
            };
            let mut with_guess = marks.clone();
            with_guess.has[guess.holder] |= guess.card;
            match self.explore(with_guess)? {
                Outcome::Decided(None) => marks.may[guess.holder] -= guess.card,
                found_or_out_of_guesses => return Ok(found_or_out_of_guesses),
            }
        }
        Ok(Outcome::OutOfGuesses)
    }

    /// From the unmet fact with the fewest cards to spare, the card that the fewest others could have.
    /// `None` if every fact is met.
    fn tightest_guess(&self, marks: &Marks) -> Option<Guess> {
        let open_facts = self.facts.iter().filter_map(|fact| marks.remainder(fact));
        let unmet = open_facts.filter(|fact| fact.low() > 0);
        let fact = unmet.min_by_key(|fact| fact.cards().len() - fact.low())?;
        let card = fact.cards().iter().min_by_key(|&card| self.possible_holders(marks, card))?;
        Some(Guess { holder: fact.holder(), card })
    }

    /// Where hand sizes are not known, cards can be left over once every fact is met.
    fn any_guess(&self, marks: &Marks) -> Option<Guess> {
        self.holders.iter().find_map(|&holder| Some(Guess { holder, card: marks.open(holder).first()? }))
    }

    fn possible_holders(&self, marks: &Marks, card: Card) -> usize {
        self.holders.iter().filter(|&&holder| marks.may[holder].contains(card)).count()
    }

    /// The ticks of `marks` together with the settled cards.
    fn whole_deal(&self, marks: &Marks) -> Deal {
        let mut deal = Deal(marks.has);
        for &holder in self.holders {
            deal.give(holder, self.settled.has[holder]);
        }
        deal
    }
}

/// Marks the cells that have any ending, and walks down through those.
fn any_path(plan: &Plan, graph: &Graph, budget: &Budget) -> Result<Option<Deal>, Refusal> {
    let walked = graph.walked();
    budget.afford(graph.bytes.saturating_add(graph.all_cells()))?;
    let mut can_end = vec![Vec::new(); walked + 1];
    can_end[walked] = vec![true; graph.cells(walked)];
    for depth in (0..walked).rev() {
        let mut cells = Vec::new();
        let step = StepBack { graph, depth, budget, done: 1.0 - depth as f64 / walked as f64 };
        step.sum(&can_end[depth + 1], |_, any| any, &mut cells)?;
        if !cells.contains(&true) {
            return Ok(None);
        }
        can_end[depth] = cells;
    }
    let holders = plan.holders();
    let mut deal = Deal(plan.marks.has);
    let takes = |depth: usize, hand: usize| deal.give(holders[hand], plan.order[depth]);
    let Some(last) = graph.descend(|depth, cell| can_end[depth][cell.place], takes) else { return Ok(None) };
    let nodes = graph.nodes(End::Last, last);
    Tail::new(graph, &plan.order).deal(&nodes, &holders, &mut Random::new(TAIL_SEED), &mut deal);
    Ok(Some(deal))
}
