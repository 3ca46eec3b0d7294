//! The cards that a player saw and that the record lacks: what they can have been, and what they can have told.

use super::tuning::review::{MOST_CHOICES, MOST_WORK};
use crate::budget::unless_too_large;
use crate::engine::{Fact, Position};
use crate::game::Glimpse;
use crate::{Budget, CardSet, Holder, Refusal};

/// The same glimpses, each among just the cards that the whole `record` lets its holder have.
pub(super) fn narrowed(
    mut glimpses: Vec<Glimpse>,
    record: &Position,
    budget: &Budget,
) -> Result<Vec<Glimpse>, Refusal> {
    let Some(mut marks) = record.easy_marks() else { return Ok(glimpses) };
    let is_open = |glimpse: &Glimpse| glimpse.among.meets(marks.open(glimpse.holder));
    if glimpses.iter().any(is_open)
        && let Some(Some(census)) = unless_too_large(record.census(&budget.at_most(MOST_WORK)))?
    {
        marks = census.marks();
    }
    for glimpse in &mut glimpses {
        glimpse.among &= marks.may[glimpse.holder];
        glimpse.count = glimpse.count.min(glimpse.among.len());
    }
    Ok(glimpses)
}

impl Glimpse {
    /// What holds whichever cards were seen. A deal that fits this fits one of the choices, so whoever is
    /// certain from it is certain from each.
    pub(super) fn least_told(&self) -> Fact {
        Fact::between(self.holder, self.count, self.among.len(), self.among)
    }

    pub(super) fn leaves_a_choice(&self) -> bool {
        self.count < self.among.len()
    }
}

/// A search for cards that the glimpses can have been, and that leave a player no doubt.
pub(super) struct LuckyGlimpses<'a> {
    budget: &'a Budget,
    choices_left: usize,
}

impl<'a> LuckyGlimpses<'a> {
    /// Whether there are such cards. `doubt` is what the player knows, with a wrong envelope. `record` is
    /// what really happened. A search that is cut short says that there may be.
    pub fn exist(
        doubt: &Position,
        record: &Position,
        glimpses: Vec<Glimpse>,
        budget: &'a Budget,
    ) -> Result<bool, Refusal> {
        Self { budget, choices_left: MOST_CHOICES }.end(doubt, record, glimpses)
    }

    fn end(&mut self, doubt: &Position, record: &Position, mut open: Vec<Glimpse>) -> Result<bool, Refusal> {
        let Some(wrong_deal) = doubt.find_deal(self.budget)? else { return Ok(true) };
        open.retain(|glimpse| glimpse.count > 0);
        let every_choice = open.iter().map(|glimpse| Fact::all_of(glimpse.holder, glimpse.among));
        if doubt.with(every_choice).find_deal(self.budget)?.is_some() {
            return Ok(false);
        }
        // Some glimpse has to be of a card that rules this deal out.
        for index in 0..open.len() {
            let holder = open[index].holder;
            for card in open[index].among - wrong_deal.hand(holder) {
                // The later branches need not try this card again.
                open[index].among -= card;
                let mut rest = open.clone();
                rest[index].count -= 1;
                if self.end_after(holder, card.into(), doubt, record, rest)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn end_after(
        &mut self,
        holder: Holder,
        seen: CardSet,
        doubt: &Position,
        record: &Position,
        open: Vec<Glimpse>,
    ) -> Result<bool, Refusal> {
        let Some(choices_left) = self.choices_left.checked_sub(1) else { return Ok(true) };
        self.choices_left = choices_left;
        let sight = [Fact::all_of(holder, seen)];
        let record = record.with(sight);
        if record.find_deal(self.budget)?.is_none() {
            return Ok(false);
        }
        self.end(&doubt.with(sight), &record, open)
    }
}
