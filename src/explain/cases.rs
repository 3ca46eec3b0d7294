//! The last resort of an argument: every place that one card can be, and the events that each goes against.

use super::argument::Case;
use super::core::minimal_conflict;
use crate::engine::{Fact, Position};
use crate::{Card, EventId, Holder, Refusal, View};

/// Cases that cover every deal in which `goal` is false, or with none every deal. None of them fits `facts`.
pub(super) fn failing_cases(
    view: &View,
    facts: &[(EventId, Fact)],
    goal: Option<Fact>,
) -> Result<Vec<Case>, Refusal> {
    let denial =
        goal.and_then(|goal| Some(Fact::about(goal.holder(), goal.cards().first()?, goal.high() == 0)));
    let base = view.game.opening(view.viewpoint).with(denial);
    let tick = goal.filter(|goal| goal.high() > 0).and_then(|goal| goal.cards().first());
    let Some(card) = tick.or_else(|| most_named(view, facts, &base)) else { return Ok(Vec::new()) };
    let mut cases = Vec::new();
    for holder in view.game.holders() {
        let supposed = Fact::about(holder, card, true);
        let position = base.with([supposed]);
        if position.easy_marks().is_some() {
            cases.push(Case {
                claim: supposed.into(),
                against: minimal_conflict(&position, facts, &view.budget)?,
            });
        }
    }
    Ok(cases)
}

/// Of the cards that the set-up leaves open, the one that most facts name.
fn most_named(view: &View, facts: &[(EventId, Fact)], base: &Position) -> Option<Card> {
    let holders: Vec<Holder> = view.game.holders();
    let open = base.easy_marks()?.undecided(&holders);
    open.iter().max_by_key(|&card| facts.iter().filter(|(_, fact)| fact.cards().contains(card)).count())
}
