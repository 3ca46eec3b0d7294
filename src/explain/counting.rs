//! Tries the rules of [`sums`](super::sums) wherever they look promising, and writes down what they find.

use super::reason::Reason;
use super::sums::{Conclusion, Finding, OpenCount, Sums};
use super::worksheet::{Reasons, Worksheet};
use crate::engine::{Marks, Pace};
use crate::{Budget, CardSet, Refusal};

/// The most counts that the rules about one holder are tried on.
const MOST_COUNTS: usize = 400;
/// The most sets of cards that the rules about all holders are tried on.
const MOST_SETS: usize = 400;
/// The most cards in a set that is tried together with another.
const SMALL_SET: u32 = 3;
/// The most such sets. Every pair of them is tried.
const MOST_SMALL_SETS: usize = 40;

impl Reasons {
    /// Applies the counting rules once. The single-step rules must have found no contradiction.
    pub fn apply_counting(&mut self, sheet: &mut Worksheet, budget: &Budget) -> Result<(), Refusal> {
        let mut pace = Pace::new(budget, 0.0);
        // Every finding cites the worksheet as it is now, so none is written until all have their grounds.
        let mut reasons = Vec::new();
        for finding in self.findings(&sheet.marks, &mut pace)? {
            pace.work(self.deck.len() as usize)?;
            self.add_reasons_for(finding, sheet, &mut reasons);
        }
        for reason in reasons {
            pace.work(self.holders.len())?;
            self.offer(sheet, reason);
        }
        Ok(())
    }

    fn findings(&self, marks: &Marks, pace: &mut Pace) -> Result<Vec<Finding>, Refusal> {
        let open = self.open_counts(marks);
        let mut sums = Sums { given: &self.given, holders: &self.holders, marks, open: Default::default() };
        for own in open.chunk_by(|one, next| one.rest.holder() == next.rest.holder()) {
            sums.open[own[0].rest.holder()] = own;
        }
        let mut findings = Vec::new();
        for count in open.iter().take(MOST_COUNTS) {
            pace.work(open.len())?;
            findings.extend(sums.spoken_for(count));
            findings.extend(sums.making_up(count));
        }
        for set in self.promising_sets(marks, &open) {
            pace.work(open.len())?;
            findings.extend(sums.shared_cards(set));
            findings.extend(sums.just_enough_room(set));
        }
        Ok(findings)
    }

    /// The given facts that still say something, without repeats: by holder, smallest first.
    fn open_counts(&self, marks: &Marks) -> Vec<OpenCount> {
        let mut open = Vec::new();
        for (id, fact) in self.given.iter().enumerate() {
            if let Some(rest) = marks.remainder(fact) {
                open.push(OpenCount { id, rest });
            }
        }
        tiny_sort::stable::sort_by_key(&mut open, |OpenCount { rest, .. }| {
            (rest.holder(), rest.cards().len(), rest.cards().sort_key(), rest.low(), rest.high())
        });
        open.dedup_by_key(|count| count.rest);
        open
    }

    /// The sets of undecided cards that are worth counting, smallest first: those that facts name or leave
    /// out, and small unions.
    fn promising_sets(&self, marks: &Marks, open: &[OpenCount]) -> Vec<CardSet> {
        let undecided = marks.undecided(&self.holders);
        let mut sets = small_unions(open);
        for count in open {
            sets.push(count.rest.cards());
            sets.push(self.given[count.id].cards() & undecided);
            sets.push(undecided - count.rest.cards());
        }
        sets.retain(|set| set.has_several());
        tiny_sort::stable::sort_by_key(&mut sets, |set| (set.len(), set.sort_key()));
        sets.dedup();
        sets.truncate(MOST_SETS);
        sets
    }

    /// Looks up the finding's grounds, and adds a reason for each thing that it concludes.
    fn add_reasons_for(&self, finding: Finding, sheet: &Worksheet, reasons: &mut Vec<Reason>) {
        let mut reason = Reason::new(finding.rule, None);
        reason.among = finding.among;
        reason.counts = finding.counts;
        for cells in finding.cited {
            self.cite(sheet, cells.holder, cells.cards, &mut reason.marks);
        }
        match finding.conclusion {
            Conclusion::Contradiction => reasons.push(reason),
            Conclusion::Marks(facts) => {
                for fact in facts {
                    reasons.push(Reason { fact: Some(fact), ..reason.clone() });
                }
            }
        }
    }
}

/// The union of each two small counts that share a card.
fn small_unions(open: &[OpenCount]) -> Vec<CardSet> {
    let named = open.iter().map(|count| count.rest.cards());
    let small: Vec<CardSet> = named.filter(|cards| cards.len() <= SMALL_SET).take(MOST_SMALL_SETS).collect();
    let mut unions = Vec::new();
    for (index, &first) in small.iter().enumerate() {
        for &second in &small[..index] {
            if first.meets(second) {
                unions.push(first | second);
            }
        }
    }
    unions
}
