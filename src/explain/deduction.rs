//! Fills a worksheet until it reaches a goal, with the simplest reasoning that does: single steps, then
//! counting, then suppositions, then suppositions within suppositions.

use super::argument::Rule;
use super::reason::{Reason, ReasonId};
use super::worksheet::{Reasons, Worksheet};
use crate::engine::Fact;
use crate::{Budget, Card, Holder, Refusal};

/// The most suppositions that one deduction tries.
pub(super) const MOST_TRIALS: usize = 6000;

/// A tick or a cross.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    pub holder: Holder,
    pub card: Card,
    pub has: bool,
}

impl Mark {
    /// The mark that a fact about one card makes.
    ///
    /// # Panics
    ///
    /// If the fact is about no card.
    pub fn of(fact: Fact) -> Self {
        let card = fact.cards().first().expect("a mark is about one card");
        Self { holder: fact.holder(), card, has: fact.high() > 0 }
    }

    pub fn opposite(self) -> Self {
        Self { has: !self.has, ..self }
    }

    pub fn fact(self) -> Fact {
        Fact::about(self.holder, self.card, self.has)
    }
}

/// Whether a supposition may have others within it.
#[derive(Clone, Copy)]
enum Nesting {
    Flat,
    Nested,
}

/// What came of one supposition.
enum Trial {
    /// It fails, and this is the reason for its opposite.
    Refuted(Reason),
    /// It stands, with so many crosses on its worksheet.
    Stands { crosses: u32 },
}

/// What came of trying every supposition.
enum Round {
    /// Some failed, and their opposites are on the worksheet.
    Progress,
    /// None failed. This is the tick that led to the most crosses, and so came nearest.
    Stuck {
        most_telling: Option<Mark>,
    },
    OutOfTrials,
}

/// The search for one goal. A goal of `None` is a contradiction.
pub(super) struct Deduction<'a> {
    pub reasons: &'a mut Reasons,
    /// How many more suppositions may be tried.
    pub trials_left: usize,
    pub budget: &'a Budget,
}

impl Deduction<'_> {
    /// The reason for the goal. `None` when the trials run out, or nothing is left to suppose.
    pub fn reach(&mut self, sheet: &mut Worksheet, goal: Option<Mark>) -> Result<Option<ReasonId>, Refusal> {
        let denial = goal.map(Mark::opposite);
        loop {
            if let Some(end) = self.deduce(sheet, goal)? {
                return Ok(Some(end));
            }
            if let Some(denial) = denial
                && self.refute(sheet, denial, Nesting::Flat)?
            {
                continue;
            }
            let most_telling = match self.try_every_supposition(sheet)? {
                Round::Progress => continue,
                Round::Stuck { most_telling } => most_telling,
                Round::OutOfTrials => return Ok(None),
            };
            // With a goal, its denial is the one thing known to be false. Without, everything is.
            let Some(supposed) = denial.or(most_telling) else { return Ok(None) };
            if !self.refute(sheet, supposed, Nesting::Nested)? {
                return Ok(None);
            }
        }
    }

    /// Applies the direct rules until the goal, or a contradiction, or nothing more.
    /// Gives the reason for the goal, if it was reached.
    fn deduce(&mut self, sheet: &mut Worksheet, goal: Option<Mark>) -> Result<Option<ReasonId>, Refusal> {
        loop {
            self.reasons.apply_single_steps(sheet, self.budget)?;
            if self.reason_for_goal(sheet, goal).is_some() || sheet.contradiction.is_some() {
                break;
            }
            let before = sheet.marks.clone();
            self.reasons.apply_counting(sheet, self.budget)?;
            if sheet.marks == before || sheet.contradiction.is_some() {
                break;
            }
        }
        Ok(self.reason_for_goal(sheet, goal))
    }

    fn reason_for_goal(&self, sheet: &Worksheet, goal: Option<Mark>) -> Option<ReasonId> {
        match goal {
            Some(mark) => self.reasons.reason_for(sheet, mark.holder, mark.card),
            None => sheet.contradiction,
        }
    }

    /// Tries each supposition on the worksheet as it is now, so that no refutation rests on another of
    /// the same round.
    fn try_every_supposition(&mut self, sheet: &mut Worksheet) -> Result<Round, Refusal> {
        // The round itself counts as a trial, which bounds the depth of nesting too.
        if !self.spend_trial() {
            return Ok(Round::OutOfTrials);
        }
        let mut after = sheet.clone();
        let mut any_refuted = false;
        let mut most_telling = None;
        let mut most_crosses = 0;
        for supposed in self.suppositions(sheet) {
            if !self.spend_trial() {
                return Ok(Round::OutOfTrials);
            }
            self.budget.report_step(MOST_TRIALS - self.trials_left, MOST_TRIALS)?;
            match self.suppose(sheet, supposed, Nesting::Flat)? {
                Trial::Refuted(refutation) => any_refuted |= self.reasons.offer(&mut after, refutation),
                Trial::Stands { crosses } if supposed.has && crosses >= most_crosses => {
                    most_telling = Some(supposed);
                    most_crosses = crosses;
                }
                Trial::Stands { .. } => {}
            }
        }
        if !any_refuted {
            return Ok(Round::Stuck { most_telling });
        }
        *sheet = after;
        Ok(Round::Progress)
    }

    /// Says whether there was a trial left to spend.
    fn spend_trial(&mut self) -> bool {
        if self.trials_left == 0 {
            return false;
        }
        self.trials_left -= 1;
        true
    }

    /// Each open cell, either way, among the cards that some fact singles out; or every open cell, if no
    /// fact does.
    fn suppositions(&self, sheet: &Worksheet) -> Vec<Mark> {
        let mut ticks = Vec::new();
        for fact in &self.reasons.given {
            let is_hand_size = fact.cards() == self.reasons.deck;
            if !is_hand_size && let Some(rest) = sheet.marks.remainder(fact) {
                ticks.extend(rest.cards().iter().map(|card| Mark { holder: rest.holder(), card, has: true }));
            }
        }
        if ticks.is_empty() {
            for &holder in &self.reasons.holders {
                ticks.extend(sheet.marks.open(holder).iter().map(|card| Mark { holder, card, has: true }));
            }
        }
        tiny_sort::stable::sort(&mut ticks);
        ticks.dedup();
        ticks.into_iter().flat_map(|tick| [tick, tick.opposite()]).collect()
    }

    /// Marks the opposite if the supposition fails, and says whether it did.
    fn refute(&mut self, sheet: &mut Worksheet, supposed: Mark, nesting: Nesting) -> Result<bool, Refusal> {
        if self.trials_left == 0 {
            return Ok(false);
        }
        match self.suppose(sheet, supposed, nesting)? {
            Trial::Refuted(refutation) => Ok(self.reasons.offer(sheet, refutation)),
            Trial::Stands { .. } => Ok(false),
        }
    }

    /// Looks for a contradiction on a copy of the worksheet that has `supposed` on it.
    fn suppose(&mut self, sheet: &Worksheet, supposed: Mark, nesting: Nesting) -> Result<Trial, Refusal> {
        let mut inner = sheet.clone();
        inner.depth += 1;
        let supposition = self.reasons.all.len();
        self.reasons.offer(&mut inner, Reason::new(Rule::Suppose, Some(supposed.fact())));
        let contradiction = match nesting {
            Nesting::Flat => self.deduce(&mut inner, None)?,
            Nesting::Nested => self.reach(&mut inner, None)?,
        };
        let Some(contradiction) = contradiction else {
            // Nothing will cite what was found on the copy.
            self.reasons.all.truncate(supposition);
            return Ok(Trial::Stands { crosses: self.count_crosses(&inner) });
        };
        let mut refutation = Reason::new(Rule::Refuted, Some(supposed.opposite().fact()));
        refutation.counts = vec![supposition, contradiction];
        Ok(Trial::Refuted(refutation))
    }

    fn count_crosses(&self, sheet: &Worksheet) -> u32 {
        self.reasons.holders.iter().map(|&holder| (self.reasons.deck - sheet.marks.may[holder]).len()).sum()
    }
}
