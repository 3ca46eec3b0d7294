//! Puts the reasons behind a conclusion in reading order, each trimmed to the cards that are used.

use std::collections::BTreeMap;

use super::argument::{Argument, Ground, Rule, Source, Step};
use super::reason::{Citation, Reason, ReasonId};
use super::worksheet::Reasons;
use crate::CardSet;
use crate::engine::Fact;

/// The argument that ends in the reason `end`, which is for `goal`, or with none for a contradiction.
///
/// # Panics
///
/// If there is a goal and `end` is a contradiction.
pub(super) fn extract(reasons: &Reasons, end: ReasonId, goal: Option<Fact>) -> Argument {
    let mut writer =
        Writer { reasons: &reasons.all, used: BTreeMap::new(), numbers: BTreeMap::new(), steps: Vec::new() };
    let cards = goal.map_or(CardSet::EMPTY, |goal| goal.cards());
    writer.gather(Citation { reason: end, cards });
    writer.write(end);
    if let Some(goal) = goal {
        writer.conclude(end, goal);
    }
    Argument { steps: writer.steps }
}

struct Writer<'a> {
    reasons: &'a [Reason],
    /// The reasons that are needed, and the cards of each.
    used: BTreeMap<ReasonId, CardSet>,
    /// The place in `steps` of each reason that is written.
    numbers: BTreeMap<ReasonId, usize>,
    steps: Vec<Step>,
}

impl Writer<'_> {
    /// Everything that a reason rests on. A count is used whole.
    fn grounds_of(&self, id: ReasonId) -> Vec<Citation> {
        let reason = &self.reasons[id];
        let mut grounds = Vec::with_capacity(reason.counts.len() + reason.marks.len());
        for &count in &reason.counts {
            let cards = self.reasons[count].fact.map_or(CardSet::EMPTY, |fact| fact.cards());
            grounds.push(Citation { reason: count, cards });
        }
        grounds.extend(&reason.marks);
        grounds
    }

    /// Notes in `used` that these cards are needed, and all that they rest on.
    fn gather(&mut self, citation: Citation) {
        if let Some(cards) = self.used.get_mut(&citation.reason) {
            *cards |= citation.cards;
            return;
        }
        self.used.insert(citation.reason, citation.cards);
        for ground in self.grounds_of(citation.reason) {
            self.gather(ground);
        }
    }

    /// Writes a reason's step after those of its grounds, unless it is given or written already.
    fn write(&mut self, id: ReasonId) {
        let reason = &self.reasons[id];
        if reason.source.is_some() || self.numbers.contains_key(&id) {
            return;
        }
        if let (Rule::Refuted, &[_supposition, contradiction]) = (reason.rule, reason.counts.as_slice()) {
            self.write_outside(contradiction, reason.depth, &mut Vec::new());
        }
        for ground in self.grounds_of(id) {
            self.write(ground.reason);
        }
        self.numbers.insert(id, self.steps.len());
        self.steps.push(self.step(id));
    }

    /// Writes what a supposition's block needs from outside it, so that the block is unbroken.
    /// Outside, no more than `depth` suppositions are in force.
    fn write_outside(&mut self, id: ReasonId, depth: usize, seen: &mut Vec<ReasonId>) {
        if self.reasons[id].depth <= depth {
            self.write(id);
        } else if !seen.contains(&id) {
            seen.push(id);
            for ground in self.grounds_of(id) {
                self.write_outside(ground.reason, depth, seen);
            }
        }
    }

    /// Adds a last step that claims `goal`, if none does yet: because the goal is given, or because it is
    /// a cross that follows from another holder's tick.
    fn conclude(&mut self, end: ReasonId, goal: Fact) {
        let ground = self.mark_ground(Citation { reason: end, cards: goal.cards() });
        let is_held_elsewhere = ground.claim.holder != goal.holder();
        if !is_held_elsewhere && !self.steps.is_empty() {
            return;
        }
        self.steps.push(Step {
            rule: if is_held_elsewhere { Rule::HeldElsewhere } else { Rule::Stated },
            counts: Vec::new(),
            marks: vec![ground],
            among: CardSet::EMPTY,
            cases: Vec::new(),
            claim: Some(goal.into()),
            depth: 0,
        });
    }

    /// The step for a reason whose grounds are written.
    fn step(&self, id: ReasonId) -> Step {
        let reason = &self.reasons[id];
        let mut counts = Vec::new();
        for &count in &reason.counts {
            // A refutation's grounds are the supposition and its contradiction, and the second is no claim.
            if let Some(fact) = self.reasons[count].fact {
                counts.push(Ground { claim: fact.into(), source: self.source(count) });
            }
        }
        let marks = reason.marks.iter().map(|&citation| self.mark_ground(citation)).collect();
        let claim = match reason.fact {
            // A difference is a count, which is true only of all its cards together.
            Some(count) if reason.rule == Rule::Difference => Some(count.into()),
            Some(marks) => Some(narrowed(marks, self.used[&id]).into()),
            None => None,
        };
        Step {
            rule: reason.rule,
            counts,
            marks,
            among: reason.among,
            cases: Vec::new(),
            claim,
            depth: reason.depth,
        }
    }

    /// # Panics
    ///
    /// If the cited reason is a contradiction.
    fn mark_ground(&self, citation: Citation) -> Ground {
        let marks = self.reasons[citation.reason].fact.expect("only a refutation rests on a contradiction");
        Ground { claim: narrowed(marks, citation.cards).into(), source: self.source(citation.reason) }
    }

    /// # Panics
    ///
    /// If the reason is neither given nor written.
    fn source(&self, id: ReasonId) -> Source {
        self.reasons[id].source.unwrap_or_else(|| Source::Step(self.numbers[&id]))
    }
}

/// Ticks or crosses, for just `cards`.
fn narrowed(marks: Fact, cards: CardSet) -> Fact {
    if marks.high() == 0 { Fact::none_of(marks.holder(), cards) } else { Fact::all_of(marks.holder(), cards) }
}
