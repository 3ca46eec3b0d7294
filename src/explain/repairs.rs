//! Changes that make a game fit some deal, weighed by how well they explain what was written.
//!
//! A repair's weight is the chance of the slip times the number of deals that fit once it is mended.

use super::core::keeping;
use super::slips::{Slip, swaps, variants};
use super::tuning::{MOST_HEADER_COUNTS, SAMPLE_SEED, SAMPLES, UNSAMPLED, share};
use crate::budget::unless_too_large;
use crate::engine::{Fact, Position};
use crate::game::Entry;
use crate::random::Random;
use crate::{CardSet, Count, Deal, Event, EventId, Game, Player, Refusal, View};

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
}

impl Repair {
    fn of_entry(id: EventId, entry: Entry, slip: Slip, weight: f64) -> Self {
        Self { change: Change::Event(id, entry.to_event()), slip, entry: Some(entry), weight }
    }
}

/// Some of the deals that fit without the suspect.
struct Sample {
    deals: Vec<Deal>,
    /// How many of all the deals each stands for.
    each: f64,
}

impl Sample {
    fn fitting(&self, facts: &[Fact]) -> usize {
        self.deals.iter().filter(|deal| facts.iter().all(|fact| fact.holds_in(deal))).count()
    }
}

/// Two slips can lead to one repair. It gets both weights, and is named for the likelier.
fn merge(repairs: &mut Vec<Repair>, new: Repair) {
    let Some(same) = repairs.iter_mut().find(|repair| repair.change == new.change) else {
        return repairs.push(new);
    };
    if new.weight > same.weight {
        same.slip = new.slip;
    }
    same.weight += new.weight;
}

/// Repairs of an event.
impl View<'_> {
    /// At least one repair of `suspect`, without which `witness` fits.
    pub(super) fn event_repairs(
        &self,
        facts: &[(EventId, Fact)],
        suspect: EventId,
        witness: &Deal,
    ) -> Result<Vec<Repair>, Refusal> {
        let Some(recorded) = self.game.entry(suspect) else { return Ok(Vec::new()) };
        let rest = self.position_with(&keeping(facts, |id| *id != suspect));
        let sample = self.sample(&rest, witness)?;
        let said = self.facts_from(suspect, recorded);
        let mut repairs = Vec::new();
        for variant in variants(self.game, suspect, recorded) {
            let mut facts = self.facts_from(suspect, &variant.entry);
            let fits =
                sample.fitting(&facts) > 0 || rest.with(facts.clone()).find_deal(&self.budget)?.is_some();
            if !fits {
                continue;
            }
            if variant.slip == Slip::FalsePass {
                // The suggestion went on past the false pass, and the later answers were true.
                let mut later = said.clone();
                later.retain(|later| facts.iter().all(|fact| fact.holder() != later.holder()));
                facts.extend(later);
            }
            let weight = variant.chance * sample.each * (sample.fitting(&facts) as f64).max(UNSAMPLED);
            merge(&mut repairs, Repair::of_entry(suspect, variant.entry, variant.slip, weight));
        }
        if repairs.is_empty()
            && let Some(broken) = said.iter().find(|fact| !fact.holds_in(witness))
        {
            // No one slip will do, so say what is true of the witness.
            let count = Count::Exactly((witness.hand(broken.holder()) & broken.cards()).len());
            let entry = Entry::Has { holder: broken.holder(), cards: broken.cards(), count };
            repairs.push(Repair::of_entry(suspect, entry, Slip::Other, sample.each * share::SEVERAL_SLIPS));
        }
        Ok(repairs)
    }

    fn facts_from(&self, id: EventId, entry: &Entry) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.game.facts_of(id, entry, self.viewpoint, |fact| facts.push(fact));
        facts
    }

    /// Where the deals cannot be counted, `witness` stands for them all.
    fn sample(&self, position: &Position, witness: &Deal) -> Result<Sample, Refusal> {
        let Some(census) = unless_too_large(position.census(&self.budget))?.flatten() else {
            return Ok(Sample { deals: vec![witness.clone()], each: 1.0 });
        };
        let mut random = Random::new(SAMPLE_SEED);
        let deals = (0..SAMPLES).map(|_| census.sample(&mut random)).collect();
        Ok(Sample { deals, each: census.deals() as f64 / SAMPLES as f64 })
    }
}

/// Repairs of the header.
impl View<'_> {
    /// The likeliest repair of the hand sizes, of the seat order and of each given hand, where one fits.
    pub(super) fn header_repairs(&self) -> Result<Vec<Repair>, Refusal> {
        let game = self.game;
        let mut repairs = Vec::new();
        repairs.extend(self.likeliest_of(Slip::HandSizes, resizings(game))?);
        repairs.extend(self.likeliest_of(Slip::SeatOrder, reseatings(game))?);
        for player in game.players() {
            let Some(hand) = game.hand(player) else { continue };
            let changes = swaps(game, hand).map(|swap| Change::Hand(player, swap.made_in(hand)));
            repairs.extend(self.likeliest_of(Slip::WrongCard, changes.collect())?);
        }
        Ok(repairs)
    }

    fn likeliest_of(&self, slip: Slip, changes: Vec<Change>) -> Result<Option<Repair>, Refusal> {
        let chance = share::HEADER / changes.len() as f64;
        let mut fitting = Vec::new();
        for change in changes {
            if fitting.len() == MOST_HEADER_COUNTS {
                break;
            }
            let Some(position) = self.repaired(&change) else { continue };
            if position.find_deal(&self.budget)?.is_none() {
                continue;
            }
            // Deals that cannot be counted count as one.
            let census = unless_too_large(position.census(&self.budget))?.flatten();
            let deals = census.map_or(1.0, |census| census.deals() as f64);
            fitting.push(Repair { change, slip, entry: None, weight: chance * deals });
        }
        Ok(fitting.into_iter().max_by(|a, b| a.weight.total_cmp(&b.weight)))
    }

    /// What is known after a change to the header. `None` for any other change, or an illegal one.
    pub(super) fn repaired(&self, change: &Change) -> Option<Position> {
        let game = match change {
            Change::Event(..) => return None,
            Change::Seats(seats) => self.game.reseated(seats)?,
            Change::Hand(player, cards) => {
                let mut game = self.game.clone();
                game.set_hand(*player, *cards).ok()?;
                game
            }
        };
        Some(View { game: &game, ..self.clone() }.position())
    }
}

/// One card moved from a larger hand to a smaller. Only the odd cards of the deal can have gone elsewhere.
fn resizings(game: &Game) -> Vec<Change> {
    let mut changes = Vec::new();
    let noted = || game.players().filter(|&player| game.noted_size(player).is_some());
    for giver in noted() {
        for taker in noted().filter(|&taker| game.size(taker) < game.size(giver)) {
            let size = |player| game.size(player) + u32::from(player == taker) - u32::from(player == giver);
            changes.push(Change::Seats(game.players().map(|player| (player, size(player))).collect()));
        }
    }
    changes
}

/// Two players in each other's seats.
fn reseatings(game: &Game) -> Vec<Change> {
    let seats: Vec<(Player, u32)> = game.players().map(|player| (player, game.size(player))).collect();
    let mut changes = Vec::new();
    for first in 0..seats.len() {
        for second in first + 1..seats.len() {
            let mut swapped = seats.clone();
            swapped.swap(first, second);
            changes.push(Change::Seats(swapped));
        }
    }
    changes
}
