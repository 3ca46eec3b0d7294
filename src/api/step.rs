//! The steps of an argument, as plain data.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Asker;
use crate::explain::{Argument, Case, Ground, Source, Step};
use crate::{CardSet, Holder, When};

/// One rule, applied once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StepReport {
    /// The step in plain words. It cites turns, and other steps counted from 1.
    pub text: String,
    /// The lines that it cites.
    pub lines: Vec<usize>,
    /// The turn that each of those is part of or follows.
    pub turns: Vec<usize>,
    /// What players call the reasoning.
    pub rule: String,
    /// The same for programs.
    pub code: String,
    /// All that `text` is made from.
    parts: StepParts,
    /// How many suppositions are in force.
    pub depth: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct StepParts {
    /// What follows; null for a contradiction.
    conclusion: Option<ClaimReport>,
    /// The counts that the rule works on.
    counts: Vec<GroundReport>,
    /// The ticks and crosses that it needs besides.
    marks: Vec<GroundReport>,
    /// The cards that a counting rule is about.
    among: Vec<String>,
    /// What a counting rule adds up; otherwise null.
    sum: Option<SumReport>,
    /// For the last resort: each place for one card, none of which fits.
    cases: Vec<CaseReport>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SumReport {
    /// Numbers of cards that are needed, or that there is room for.
    terms: Vec<u32>,
    /// The number that their total meets exactly, unless the step is a contradiction.
    against: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CaseReport {
    #[serde(flatten)]
    claim: ClaimReport,
    /// The lines that cannot then all be true.
    lines: Vec<usize>,
    /// The turn that each of those is part of or follows.
    turns: Vec<usize>,
}

/// A holder has so many of some cards.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ClaimReport {
    pub holder: String,
    pub cards: Vec<String>,
    pub at_least: u32,
    pub at_most: u32,
}

/// Something that a step takes as known.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct GroundReport {
    #[serde(flatten)]
    claim: ClaimReport,
    #[serde(flatten)]
    source: SourceReport,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "from", rename_all = "snake_case")]
enum SourceReport {
    Setup,
    Event {
        line: usize,
        when: When,
    },
    /// Counted from 1.
    Step {
        step: usize,
    },
    /// In a hint: one of the marks that were sent.
    Noted,
}

impl Asker<'_> {
    pub(super) fn steps(&self, argument: &Argument) -> Vec<StepReport> {
        let texts = argument.by_turns(self.game());
        argument.steps.iter().zip(texts).map(|(step, text)| self.step(step, text)).collect()
    }

    fn step(&self, step: &Step, text: String) -> StepReport {
        let events = step.events();
        let grounds = |grounds: &[Ground]| grounds.iter().map(|ground| self.ground(ground)).collect();
        StepReport {
            text,
            lines: self.lines(&events),
            turns: self.turns(&events),
            rule: step.name(self.game()).into(),
            code: step.code(self.game()).into(),
            parts: StepParts {
                conclusion: step
                    .claim
                    .as_ref()
                    .map(|claim| self.claim(claim.holder, claim.cards, &claim.count)),
                counts: grounds(&step.counts),
                marks: grounds(&step.marks),
                among: self.names(step.among),
                sum: step.tally(&self.game().holders()).map(|tally| SumReport {
                    terms: tally.terms.iter().map(|term| term.cards).collect(),
                    against: tally.against,
                }),
                cases: step.cases.iter().map(|case| self.case(case)).collect(),
            },
            depth: step.depth,
        }
    }

    fn case(&self, Case { claim, against }: &Case) -> CaseReport {
        CaseReport {
            claim: self.claim(claim.holder, claim.cards, &claim.count),
            lines: self.lines(against),
            turns: self.turns(against),
        }
    }

    fn ground(&self, Ground { claim, source }: &Ground) -> GroundReport {
        let source = match *source {
            Source::Setup => SourceReport::Setup,
            Source::Event(event) => SourceReport::Event { line: self.line(event), when: self.when(event) },
            Source::Step(index) => SourceReport::Step { step: index + 1 },
            Source::Noted => SourceReport::Noted,
        };
        GroundReport { claim: self.claim(claim.holder, claim.cards, &claim.count), source }
    }

    pub(super) fn claim(&self, holder: Holder, cards: CardSet, count: &RangeInclusive<u32>) -> ClaimReport {
        ClaimReport {
            holder: self.name(holder),
            cards: self.names(cards),
            at_least: *count.start(),
            at_most: *count.end(),
        }
    }
}
