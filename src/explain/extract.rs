//! Puts the reasons behind a conclusion in reading order, each trimmed to the cards that are used.

use std::collections::BTreeMap;

use super::board::{ReasonId, Reasons};
use super::{Argument, Ground, Rule, Source, Step};
use crate::CardSet;
use crate::engine::Fact;

pub(super) fn extract(reasons: &Reasons, end: ReasonId, goal: Option<Fact>) -> Argument {
    let mut writer = Writer { reasons, used: BTreeMap::new(), numbers: BTreeMap::new(), steps: Vec::new() };
    let cards = goal.map_or(CardSet::EMPTY, |goal| goal.cards());
    writer.gather(end, cards);
    writer.write(end);
    if let Some(goal) = goal {
        let ground = writer.ground(end, Some(cards));
        let rule = if ground.claim.holder == goal.holder() { Rule::Stated } else { Rule::HeldElsewhere };
        if rule == Rule::HeldElsewhere || writer.steps.is_empty() {
            let claim = Some(goal.into());
            writer.steps.push(Step {
                rule,
                counts: Vec::new(),
                marks: vec![ground],
                among: CardSet::EMPTY,
                claim,
                depth: 0,
            });
        }
    }
    Argument { steps: writer.steps }
}

struct Writer<'a> {
    reasons: &'a Reasons,
    /// The reasons that are needed, and the cards of each.
    used: BTreeMap<ReasonId, CardSet>,
    numbers: BTreeMap<ReasonId, usize>,
    steps: Vec<Step>,
}

impl Writer<'_> {
    fn grounds_of(&self, id: ReasonId) -> Vec<(ReasonId, CardSet)> {
        let reason = &self.reasons.all[id];
        let whole =
            |&id: &ReasonId| (id, self.reasons.all[id].fact.map_or(CardSet::EMPTY, |fact| fact.cards()));
        reason.counts.iter().map(whole).chain(reason.marks.iter().copied()).collect()
    }

    fn gather(&mut self, id: ReasonId, cards: CardSet) {
        let is_new = !self.used.contains_key(&id);
        *self.used.entry(id).or_default() |= cards;
        if is_new {
            self.grounds_of(id).into_iter().for_each(|(ground, cards)| self.gather(ground, cards));
        }
    }

    fn write(&mut self, id: ReasonId) {
        let reason = &self.reasons.all[id];
        if reason.source.is_some() || self.numbers.contains_key(&id) {
            return;
        }
        if reason.rule == Rule::Refuted {
            self.write_outside(reason.counts[1], reason.depth, &mut Vec::new());
        }
        self.grounds_of(id).into_iter().for_each(|(ground, _)| self.write(ground));
        // A refutation's grounds are the supposition and its contradiction, and the second is no claim.
        let counts = reason
            .counts
            .iter()
            .filter(|&&id| self.reasons.all[id].fact.is_some())
            .map(|&id| self.ground(id, None))
            .collect();
        let marks = reason.marks.iter().map(|&(id, cards)| self.ground(id, Some(cards))).collect();
        let used = |fact| if reason.rule == Rule::Difference { fact } else { narrowed(fact, self.used[&id]) };
        let claim = reason.fact.map(|fact| used(fact).into());
        self.numbers.insert(id, self.steps.len());
        self.steps.push(Step {
            rule: reason.rule,
            counts,
            marks,
            among: reason.among,
            claim,
            depth: reason.depth,
        });
    }

    /// Writes what a supposition's block needs from outside it, so that the block is unbroken.
    fn write_outside(&mut self, id: ReasonId, depth: usize, seen: &mut Vec<ReasonId>) {
        if self.reasons.all[id].depth <= depth {
            self.write(id);
        } else if !seen.contains(&id) {
            seen.push(id);
            self.grounds_of(id).into_iter().for_each(|(ground, _)| self.write_outside(ground, depth, seen));
        }
    }

    fn ground(&self, id: ReasonId, cards: Option<CardSet>) -> Ground {
        let reason = &self.reasons.all[id];
        let fact = reason.fact.expect("only a refutation rests on a contradiction");
        let source = reason.source.unwrap_or_else(|| Source::Step(self.numbers[&id]));
        Ground { claim: cards.map_or(fact, |cards| narrowed(fact, cards)).into(), source }
    }
}

/// Ticks or crosses, for just `cards`.
fn narrowed(marks: Fact, cards: CardSet) -> Fact {
    if marks.high() == 0 { Fact::none_of(marks.holder(), cards) } else { Fact::all_of(marks.holder(), cards) }
}
