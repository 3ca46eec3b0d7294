//! Looks for one deal by guessing a card's place and propagating.

use super::fact::Fact;
use super::marks::{Clash, Marks};
use super::pace::Pace;
use super::shares;
use crate::{Budget, Card, CardSet, Deal, Holder, Refusal};

/// The fewest guesses between two fresh starts. A deal of 64 cards can take as many with none of them wrong.
const SHORTEST_RUN: usize = 100;

pub(super) enum Outcome {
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
pub(super) struct Guessing<'a> {
    holders: &'a [Holder],
    /// The easy marks.
    settled: &'a Marks,
    undecided: CardSet,
    /// What is left to say about the undecided cards.
    facts: Vec<Fact>,
    /// For each of those, one more than the number of guesses that it has ruled out.
    blame: Vec<u32>,
    /// How many guesses all runs so far were given.
    spent: usize,
    guesses_left: usize,
    pace: Pace<'a>,
}

impl<'a> Guessing<'a> {
    pub fn new(holders: &'a [Holder], settled: &'a Marks, facts: Vec<Fact>, budget: &'a Budget) -> Self {
        let undecided = settled.undecided(holders);
        let blame = vec![1; facts.len()];
        Self {
            holders,
            settled,
            undecided,
            facts,
            blame,
            spent: 0,
            guesses_left: 0,
            pace: Pace::new(budget, 0.0),
        }
    }

    pub fn fact_count(&self) -> usize {
        self.facts.len()
    }

    /// Adds what follows from the counts of the sets that are `named`. Says whether those can add up.
    pub fn add_up(&mut self, named: impl Iterator<Item = CardSet>) -> Result<bool, Refusal> {
        let can_add_up =
            shares::add_implied(self.holders, self.settled, &mut self.facts, named, &mut self.pace)?;
        self.blame.resize(self.facts.len(), 1);
        Ok(can_add_up)
    }

    /// Searches until `total` guesses have been made in all. It starts afresh at ever longer intervals, each time
    /// from the facts that have given the most trouble, since one bad early guess can cost any amount of time.
    pub fn go_on_until(&mut self, total: usize) -> Result<Outcome, Refusal> {
        while self.spent < total {
            let guesses = (self.spent / 2).max(SHORTEST_RUN).min(total - self.spent);
            self.spent += guesses;
            if let decided @ Outcome::Decided(_) = self.run(guesses)? {
                return Ok(decided);
            }
        }
        Ok(Outcome::OutOfGuesses)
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
            if let Err(clash) = marks.propagate(self.undecided, self.holders, &self.facts) {
                if let Clash::WithFact(index) = clash {
                    self.blame[index] += 1;
                }
                return Ok(Outcome::Decided(None));
            }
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

    /// From the unmet fact with the fewest cards to spare for its blame, the card that the fewest others could
    /// have. `None` if every fact is met.
    fn tightest_guess(&self, marks: &Marks) -> Option<Guess> {
        let mut tightest = None;
        let mut most_urgency = 0.0;
        for (fact, &blame) in self.facts.iter().zip(&self.blame) {
            let Some(rest) = marks.remainder(fact).filter(|rest| rest.low() > 0) else { continue };
            let urgency = blame as f32 / (1 + rest.cards().len() - rest.low()) as f32;
            if urgency > most_urgency {
                tightest = Some(rest);
                most_urgency = urgency;
            }
        }
        let fact = tightest?;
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
