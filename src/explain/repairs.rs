//! Changes that make a game fit some deal, weighed by how well they explain what was written.
//!
//! A repair's weight is the chance of the slip times the number of deals that fit once it is mended.

use super::slips::{Mixup, Reading, Suspicion};
use super::tuning::{LEAST_WEIGHT, MOST_OF_A_HEADER_PART, MOST_REPAIRS, SAMPLE_SEED, SAMPLES, UNSAMPLED};
use super::{Account, Slip, Suspect};
use crate::engine::{Census, Position};
use crate::game::Entry;
use crate::random::Random;
use crate::{CardSet, Deal, Event, EventId, Player, Refusal};

/// One change that makes some deal fit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Repair {
    /// What to change.
    pub change: Change,
    /// What went wrong, if this is the truth.
    pub slip: Slip,
    /// The new entry of a [`Change::Event`], which can say more than its event.
    pub(crate) entry: Option<Entry>,
    pub(crate) mixup: Mixup,
    pub(crate) suspect: Suspect,
    pub(super) weight: f64,
}

/// A change to a game's record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Another event happened in place of this one.
    Event(EventId, Event),
    /// The player's hand is this.
    Hand(Player, CardSet),
    /// The players sit in this order, with these hand sizes.
    Seats(Vec<(Player, u32)>),
    /// These cards lie face up.
    FaceUp(CardSet),
}

/// A repair whose weight is not final.
pub(super) struct Candidate {
    pub repair: Repair,
    /// What is known if it is the truth.
    pub world: Position,
}

impl Candidate {
    fn of(suspect: Suspect, rest: &Position, reading: Reading, deals: f64) -> Self {
        let Reading { change, entry, mixup, chance, facts } = reading;
        let repair = Repair { change, slip: mixup.slip, entry, mixup, suspect, weight: chance * deals };
        Self { repair, world: rest.with(facts) }
    }
}

/// Some of the deals that fit the rest of the record.
struct Sample {
    deals: Vec<Deal>,
    /// How many of all the deals each stands for.
    each: f64,
}

impl Sample {
    /// Where the deals were not counted, `witness` stands for them all.
    fn of(suspicion: &Suspicion, census: Option<&Census>, witness: &Deal) -> Self {
        let Some(census) = census else { return Self { deals: vec![witness.clone()], each: 1.0 } };
        let is_one_enough = suspicion.readings.iter().all(|reading| reading.facts.is_empty());
        let count = if is_one_enough { 1 } else { SAMPLES };
        let mut random = Random::new(SAMPLE_SEED);
        let deals = (0..count).map(|_| census.sample(&mut random)).collect();
        Self { deals, each: census.deals() as f64 / count as f64 }
    }

    /// How many of the deals agree with `reading`.
    fn fitting(&self, reading: &Reading) -> usize {
        self.deals.iter().filter(|deal| reading.holds_in(deal)).count()
    }
}

impl Account {
    /// The likely readings that some deal fits, and at least one for an event. `witness` fits the rest of the
    /// record, and `census` counts all that do.
    pub(super) fn repairs(
        &self,
        suspicion: Suspicion,
        census: Option<&Census>,
        witness: &Deal,
    ) -> Result<Vec<Candidate>, Refusal> {
        let sample = Sample::of(&suspicion, census, witness);
        let Suspicion { suspect, rest, readings } = suspicion;
        let fitting: Vec<usize> = readings.iter().map(|reading| sample.fitting(reading)).collect();
        let weights =
            readings.iter().zip(&fitting).map(|(reading, &fitting)| reading.chance * fitting as f64);
        let least_listed = weights.fold(0.0, f64::max) * LEAST_WEIGHT;
        let mut repairs = Vec::new();
        for (reading, fitting) in readings.into_iter().zip(fitting) {
            // To show that a reading fits no deal is slow, and is of no use if it is too light to be listed.
            let is_worth_a_search = reading.chance * UNSAMPLED >= least_listed;
            let fits = fitting > 0
                || is_worth_a_search && rest.with(reading.facts.clone()).find_deal(&self.budget)?.is_some();
            if fits {
                let deals = sample.each * (fitting as f64).max(UNSAMPLED);
                merge(&mut repairs, Candidate::of(suspect, &rest, reading, deals));
            }
        }
        if let Suspect::Event(id) = suspect
            && repairs.is_empty()
        {
            let reading =
                self.game.entry(id).and_then(|recorded| self.reading_true_of(id, recorded, witness));
            repairs.extend(reading.map(|reading| Candidate::of(suspect, &rest, reading, sample.each)));
        }
        Ok(repairs)
    }
}

/// Two slips can lead to one repair. It gets both weights, and is named for the likelier.
fn merge(candidates: &mut Vec<Candidate>, new: Candidate) {
    let Some(same) = candidates.iter_mut().find(|own| own.repair.change == new.repair.change) else {
        return candidates.push(new);
    };
    let weight = same.repair.weight + new.repair.weight;
    if new.repair.weight > same.repair.weight {
        *same = new;
    }
    same.repair.weight = weight;
}

/// The likeliest repairs, and the best of each event, in order.
pub(super) fn shortlist(mut repairs: Vec<Repair>) -> Vec<Repair> {
    tiny_sort::stable::sort_by(&mut repairs, |a, b| b.weight.total_cmp(&a.weight));
    let least_weight = repairs.first().map_or(0.0, |best| best.weight * LEAST_WEIGHT);
    let mut listed: Vec<Repair> = Vec::new();
    for repair in repairs {
        let is_likely = listed.len() < MOST_REPAIRS && repair.weight >= least_weight;
        let alike = listed.iter().filter(|other| other.suspect == repair.suspect).count();
        let is_listed = match repair.suspect {
            Suspect::Event(_) => is_likely || alike == 0,
            Suspect::Header(_) => is_likely && alike < MOST_OF_A_HEADER_PART,
        };
        if is_listed {
            listed.push(repair);
        }
    }
    listed
}
