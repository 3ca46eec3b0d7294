//! Finds nearly all the marks that a count would, by trying each card in each place with a few guesses.
//!
//! Invariant: a cell is crossed out only once a search has shown that no deal has the card there.

use super::fact::Fact;
use super::guessing::{Guessing, Outcome};
use super::marks::Marks;
use super::position::Position;
use crate::{Budget, Deal, Refusal};

/// The guesses that one cell gets.
const GUESSES_PER_CELL: usize = 200;
/// The most facts that the guesses for all cells together may look at.
const MOST_FACT_VISITS: usize = 20_000_000;

impl Position {
    /// Sound marks that take no graph. `None` if they show that no deal fits.
    pub fn probed_marks(&self, budget: &Budget) -> Result<Option<Marks>, Refusal> {
        let Some(mut marks) = self.easy_marks() else { return Ok(None) };
        let cells: usize = self.holders.iter().map(|&holder| marks.open(holder).len() as usize).sum();
        let guesses = GUESSES_PER_CELL.min(MOST_FACT_VISITS / (cells * self.facts.len()).max(1));
        // The places that cards have in some deal that was found.
        let mut seen = Deal::default();
        for &holder in &self.holders {
            for card in marks.open(holder) {
                budget.report(0.0)?;
                if seen.hand(holder).contains(card) || !marks.open(holder).contains(card) {
                    continue;
                }
                let mut supposed = marks.clone();
                supposed.has[holder] |= card;
                match self.try_out(supposed, guesses, budget)? {
                    Outcome::Decided(Some(deal)) => {
                        self.holders.iter().for_each(|&holder| seen.give(holder, deal.hand(holder)));
                    }
                    Outcome::Decided(None) => marks.may[holder] -= card,
                    Outcome::OutOfGuesses => {}
                }
            }
        }
        Ok(marks.propagated(self.deck, &self.holders, &self.facts))
    }

    /// Looks for a deal with these marks.
    fn try_out(&self, marks: Marks, guesses: usize, budget: &Budget) -> Result<Outcome, Refusal> {
        let Some(marks) = marks.propagated(self.deck, &self.holders, &self.facts) else {
            return Ok(Outcome::Decided(None));
        };
        let mut guessing = Guessing::new(&self.holders, &marks, self.open_facts(&marks), budget);
        if guesses > 0 && !guessing.add_up(self.facts.iter().map(Fact::cards))? {
            return Ok(Outcome::Decided(None));
        }
        guessing.go_on_until(guesses)
    }
}
