//! Why a mark is on the worksheet, and how much that gives the reader to read.
//!
//! Invariant: a reason costs more than each reason that it rests on, so no argument goes in a circle.

use super::argument::{Rule, Source};
use crate::CardSet;
use crate::engine::Fact;

// Costs are measured in single steps. They decide which argument is shown, never whether it is sound.

/// A single step.
const STEP_COST: f64 = 1.0;
/// A fact of the set-up, which the reader knows already.
const SETUP_COST: f64 = 0.05;
/// A fact from an event, which the reader must look up.
const EVENT_COST: f64 = 0.3;
/// Each tick or cross that a step cites.
const CITED_CARD_COST: f64 = 0.05;
/// A difference of two given counts, with those counts included.
const DIFFERENCE_COST: f64 = 2.0;
/// Adding up one holder's needs.
const SPOKEN_FOR_COST: f64 = 2.5;
/// Adding up one holder's limits, which is the harder way round.
const MAKING_UP_COST: f64 = 3.5;
/// Adding up counts over all holders, before the cards are charged for.
const SUM_OVER_HOLDERS_COST: f64 = 1.5;
/// Each card that such a sum is about.
const SUMMED_CARD_COST: f64 = 0.6;
/// Keeping a supposition in mind until it is refuted.
const REFUTATION_COST: f64 = 4.0;
/// A step costs at least its grounds times this. Sums over shared grounds can double at each step, until
/// rounding would hide what the step adds.
const LEAST_COST_GROWTH: f64 = 1.000_001;
/// A saving this small is only rounding.
const ROUNDING: f64 = 1e-6;

/// A reason's place in the list of all reasons.
pub(super) type ReasonId = usize;

/// A fact that needs no argument.
#[derive(Clone, Copy)]
pub(super) struct Given {
    pub source: Source,
    pub fact: Fact,
}

/// A reason, and those of its cards that are used.
#[derive(Clone, Copy, Debug)]
pub(super) struct Citation {
    pub reason: ReasonId,
    pub cards: CardSet,
}

/// Something given, or one application of a rule.
#[derive(Clone, Debug)]
pub(super) struct Reason {
    pub rule: Rule,
    /// `None` for a contradiction.
    pub fact: Option<Fact>,
    /// Set if the fact is given.
    pub source: Option<Source>,
    /// The counts that the rule works on. A refutation has its supposition, then the contradiction.
    pub counts: Vec<ReasonId>,
    /// The ticks and crosses that it needs besides.
    pub marks: Vec<Citation>,
    /// The cards that a counting rule is about.
    pub among: CardSet,
    /// Roughly, how much there is to read, grounds included.
    pub cost: f64,
    /// How many suppositions are in force.
    pub depth: usize,
}

impl Reason {
    /// A reason with no grounds and no cost yet.
    pub fn new(rule: Rule, fact: Option<Fact>) -> Self {
        Self {
            rule,
            fact,
            source: None,
            counts: Vec::new(),
            marks: Vec::new(),
            among: CardSet::EMPTY,
            cost: 0.0,
            depth: 0,
        }
    }

    pub fn stated(given: Given) -> Self {
        let cost = if given.source == Source::Setup { SETUP_COST } else { EVENT_COST };
        Self { source: Some(given.source), cost, ..Self::new(Rule::Stated, Some(given.fact)) }
    }

    /// That `rest` is left when the count `part` is taken from the count `whole`.
    pub fn difference(rest: Fact, whole: ReasonId, part: ReasonId) -> Self {
        Self { counts: vec![whole, part], cost: DIFFERENCE_COST, ..Self::new(Rule::Difference, Some(rest)) }
    }

    /// What this step costs with its grounds.
    ///
    /// # Panics
    ///
    /// If a ground is not in `all`.
    pub fn price(&self, all: &[Self]) -> f64 {
        let mut grounds = 0.0;
        for &id in &self.counts {
            grounds += all[id].cost;
        }
        let mut cited_cards = 0;
        for citation in &self.marks {
            grounds += all[citation.reason].cost;
            cited_cards += citation.cards.len();
        }
        let cost = grounds + effort(self.rule, self.among) + CITED_CARD_COST * f64::from(cited_cards);
        cost.max(grounds * LEAST_COST_GROWTH)
    }

    pub fn is_cheaper_than(&self, other: &Self) -> bool {
        self.cost < other.cost - ROUNDING
    }
}

/// How much a step asks of the reader. Adding up counts over many cards asks a lot.
pub(super) fn effort(rule: Rule, among: CardSet) -> f64 {
    match rule {
        Rule::SpokenFor => SPOKEN_FOR_COST,
        Rule::MakingUp => MAKING_UP_COST,
        Rule::SharedCards | Rule::JustEnoughRoom => {
            SUM_OVER_HOLDERS_COST + SUMMED_CARD_COST * f64::from(among.len())
        }
        Rule::Refuted => REFUTATION_COST,
        _ => STEP_COST,
    }
}
