//! How far to trust a record that some deal fits. A slip that contradicts nothing can still rule out the
//! true envelope.
//!
//! Each single slip is weighed by its chance, times the deals that it leaves whose envelope the record rules
//! out. Set against the deals that fit the record as it stands, those are the odds that it misleads. On both
//! sides, a deal counts by how likely it makes the way that people asked.

use std::collections::HashSet;

use super::slips::Suspicion;
use super::totals::totals;
use super::tuning::SAMPLE_SEED;
use super::tuning::doubt::{
    CHANCE_OF_ONE_KIND, CLOSE, ENOUGH_HIDDEN_DEALS, Effort, FULL_EFFORT, LEAST_CHANCE_OF_A_TABLE,
    LEAST_WORK_OF_A_COUNT, LIGHT_EFFORT, MOST_TO_CHECK,
};
use super::{Account, Detail, Suspect};
use crate::budget::unless_too_large;
use crate::engine::{Census, Fact, Position};
use crate::habits::{Habits, Reader};
use crate::random::Random;
use crate::{Card, CardSet, Deal, Holder, Refusal};

/// The risk that a slip in the record has ruled out the true envelope, so that an accusation must be wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Doubt {
    /// That risk, if one entry in 50 holds a slip.
    pub chance: f64,
    /// Whether there were slips too large to weigh. The risk is then higher than `chance`.
    pub partial: bool,
    /// What most of the risk comes from, likeliest first.
    pub check: Vec<WeakPoint>,
    /// Deals that one slip would hide, each with its share of the risk.
    pub(crate) hidden: Vec<(Deal, f64)>,
}

/// A part of the record that is worth confirming with the table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WeakPoint {
    /// Where it is.
    pub suspect: Suspect,
    /// The card of the accusation that rests on it most, of those that the record makes certain.
    pub card: Option<Card>,
    /// Its part of the risk.
    pub chance: f64,
    /// What in it may be wrong, likeliest first.
    pub(crate) details: Vec<Detail>,
}

/// A deal that fits if the record holds one particular slip.
struct Alternative {
    suspect: Suspect,
    deal: Deal,
    /// Each detail that could be the slip, and the odds that this makes for the deal.
    slips: Vec<(Detail, f64)>,
}

impl Alternative {
    fn odds(&self) -> f64 {
        self.slips.iter().map(|&(_, odds)| odds).sum()
    }
}

impl Account {
    /// The doubt about naming `accused`, which has `chance` if the record is right. `census` counts the deals
    /// that fit the record.
    pub fn doubt(&self, accused: CardSet, chance: f64, census: &Census) -> Result<Doubt, Refusal> {
        let envelopes = census.envelopes(&self.budget)?;
        let effort = if chance >= CLOSE { FULL_EFFORT } else { LIGHT_EFFORT };
        let habits = Habits::of_everyone(&self.game);
        let mut reader = habits.as_ref().map(Habits::reader);
        let mut search = Search {
            account: self,
            accused,
            allowed: envelopes.into_iter().map(|(cards, _)| cards).collect(),
            deals: census.deals() as f64,
            usual_likelihood: reader
                .as_mut()
                .map_or(1.0, |reader| reader.mean_likelihood(census, effort.fitting_samples)),
            reader,
            effort,
            random: Random::new(SAMPLE_SEED),
            partial: false,
            found: Vec::new(),
        };
        let mut telling: Vec<_> = self.facts.iter().map(|&(id, _)| id).collect();
        telling.dedup();
        for (id, recorded) in telling.into_iter().filter_map(|id| Some((id, self.game.entry(id)?))) {
            // Most entries can go without letting in another envelope, and need no readings.
            if let Some(others) = search.count_other_envelopes(&self.position_without(&[id]))? {
                search.follow(&self.suspicion_of(id, recorded), &others);
            }
        }
        for suspicion in self.setup_suspicions(LEAST_CHANCE_OF_A_TABLE) {
            if let Some(others) = search.count_other_envelopes(&suspicion.rest)? {
                search.follow(&suspicion, &others);
            }
        }
        Ok(search.into_doubt(accused & census.marks().has[Holder::Envelope]))
    }
}

/// Looks for deals whose envelope the record rules out.
struct Search<'a> {
    account: &'a Account,
    accused: CardSet,
    allowed: HashSet<CardSet>,
    /// How many fit the record.
    deals: f64,
    /// `None` in a game without suggestions.
    reader: Option<Reader<'a>>,
    /// How likely those deals make the way that people asked, on average.
    usual_likelihood: f64,
    /// What is left of it.
    effort: Effort,
    random: Random,
    partial: bool,
    found: Vec<Alternative>,
}

impl Search<'_> {
    /// `others` counts the deals of the suspicion in which the accusation is wrong.
    fn follow(&mut self, suspicion: &Suspicion, others: &Census) {
        let mut hidden = Vec::new();
        let mut drawn = 0;
        while drawn < self.effort.samples && hidden.len() < ENOUGH_HIDDEN_DEALS {
            drawn += 1;
            let deal = others.sample(&mut self.random);
            let is_ruled_out = !self.allowed.contains(&deal.hand(Holder::Envelope));
            if is_ruled_out && suspicion.readings.iter().any(|reading| reading.holds_in(&deal)) {
                hidden.push(deal);
            }
        }
        let each = others.deals() as f64 / drawn as f64 / self.deals;
        for deal in hidden {
            let odds = CHANCE_OF_ONE_KIND * each * self.plausibility(&deal);
            let readings = suspicion.readings.iter().filter(|reading| reading.holds_in(&deal));
            let slips = readings.map(|reading| (reading.mixup.written, reading.chance * odds)).collect();
            self.found.push(Alternative { suspect: suspicion.suspect, deal, slips });
        }
    }

    /// How well `deal` explains the way that people asked, beside a deal that fits the record.
    fn plausibility(&mut self, deal: &Deal) -> f64 {
        let Some(reader) = &mut self.reader else { return 1.0 };
        let ratio = reader.likelihood(deal, &mut self.random) / self.usual_likelihood;
        // A long game with a deck of many kinds can take either number out of range.
        if ratio.is_normal() { ratio } else { 1.0 }
    }

    /// The deals that fit `rest`, and in which the accusation is wrong.
    fn count_other_envelopes(&mut self, rest: &Position) -> Result<Option<Census>, Refusal> {
        if self.effort.work == 0 {
            self.partial = true;
            return Ok(None);
        }
        let position = rest.with([Fact::not_all_of(Holder::Envelope, self.accused)]);
        let counted = unless_too_large(position.census(&self.account.budget.at_most(self.effort.work)))?;
        self.partial |= counted.is_none();
        let work =
            counted.as_ref().map_or(self.effort.work, |census| census.as_ref().map_or(0, Census::bytes));
        self.effort.work = self.effort.work.saturating_sub(work.max(LEAST_WORK_OF_A_COUNT));
        Ok(counted.flatten())
    }

    /// `certain` are the accused cards that the record puts in the envelope.
    fn into_doubt(self, certain: CardSet) -> Doubt {
        let odds: f64 = self.found.iter().map(Alternative::odds).fold(0.0, |sum, odds| sum + odds);
        let suspects = totals(self.found.iter().map(|found| (found.suspect, found.odds())));
        let weak_point = |(suspect, own_odds): (Suspect, f64)| {
            let own = || self.found.iter().filter(move |found| found.suspect == suspect);
            let overturned = |found: &Alternative| {
                let odds = found.odds();
                (certain - found.deal.hand(Holder::Envelope)).iter().map(move |card| (card, odds))
            };
            let details = totals(own().flat_map(|found| found.slips.iter().copied()));
            WeakPoint {
                suspect,
                card: totals(own().flat_map(overturned)).first().map(|&(card, _)| card),
                chance: own_odds / (1.0 + odds),
                details: details.into_iter().map(|(detail, _)| detail).collect(),
            }
        };
        Doubt {
            chance: odds / (1.0 + odds),
            partial: self.partial,
            check: suspects.into_iter().take(MOST_TO_CHECK).map(weak_point).collect(),
            hidden: self.found.iter().map(|found| (found.deal.clone(), found.odds() / odds)).collect(),
        }
    }
}
