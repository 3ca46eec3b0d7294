//! Finds one deal without counting.
//!
//! Guessing settles nearly every real position in a few steps, but can take exponential time to prove that no deal
//! fits. So it gets about as much work as the graph would take, and the graph decides the rest.

use super::backward::StepBack;
use super::fact::Fact;
use super::graph::Graph;
use super::guessing::{Guessing, Outcome};
use super::plan::Plan;
use super::position::Position;
use super::tail::Tail;
use super::team::End;
use crate::random::Random;
use crate::{Budget, Deal, Refusal};

/// Roughly how many of the plan's estimated states cost as much as one guess.
const STATES_PER_GUESS: f32 = 200.0;
/// From this estimate on, a search for a good order of the cards takes less time than it saves.
const STATES_WORTH_PLANNING: f32 = 400_000.0;
/// The most facts that all guesses together may look at.
const MOST_FACT_VISITS: usize = 10_000_000;
/// Any way to deal the tail will do. A fixed seed makes it the same one each time.
const TAIL_SEED: u64 = 0;

impl Position {
    /// Some deal that fits, if any does. Each means costs more than the one before it.
    pub fn find_deal(&self, budget: &Budget) -> Result<Option<Deal>, Refusal> {
        // Thousands of quick searches are long work too, and must be open to cancelling.
        budget.report(0.0)?;
        let Some(marks) = self.easy_marks() else { return Ok(None) };
        let mut guessing = Guessing::new(&self.holders, &marks, self.open_facts(&marks), budget);
        if let Outcome::Decided(answer) = guessing.go_on_until(budget.tuning.first_guesses)? {
            return Ok(answer);
        }
        if budget.tuning.adding_up && !guessing.add_up(self.facts.iter().map(Fact::cards))? {
            return Ok(None);
        }

        let most_guesses = MOST_FACT_VISITS / guessing.fact_count().max(1);
        let worthwhile = |states: f32| {
            let guesses = (states / STATES_PER_GUESS) as usize + 2 * budget.tuning.first_guesses;
            guesses.min(most_guesses)
        };
        let mut plan = Plan::hasty(self, marks.clone(), budget)?;
        if plan.estimate > STATES_WORTH_PLANNING {
            if let Outcome::Decided(answer) = guessing.go_on_until(worthwhile(STATES_WORTH_PLANNING))? {
                return Ok(answer);
            }
            plan = Plan::new(self, marks.clone(), budget)?;
        }
        if let Outcome::Decided(answer) = guessing.go_on_until(worthwhile(plan.estimate))? {
            return Ok(answer);
        }
        Graph::work_on(&plan, budget, |graph| any_path(&plan, &graph, budget))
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
