//! When no deal fits: which entries clash, which could be the wrong one, and what is safe meanwhile.

use std::collections::BTreeSet;

use super::core::{keeping, minimal_conflict};
use super::tuning::{LEAST_WEIGHT, MOST_PAIRS, MOST_REPAIRS};
use super::{Argument, Change, Repair, Slip, prover};
use crate::budget::unless_too_large;
use crate::engine::{Fact, Marks, Position};
use crate::{Deal, EventId, Notepad, Player, Refusal, View};

/// What is wrong with a game that no deal fits.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistakes {
    /// Events that cannot all be true, of which none can be left out. The last is the first event after
    /// which no deal fits.
    pub conflict: Vec<EventId>,
    /// Why they cannot.
    pub argument: Argument,
    /// Every event whose removal alone ends the trouble, likeliest first.
    pub suspects: Vec<EventId>,
    /// If there are no suspects: pairs of events whose removal does.
    pub pairs: Vec<[EventId; 2]>,
    /// The parts of the set-up in which one slip would explain everything.
    pub header: Vec<HeaderPart>,
    /// Changes that make a deal fit, likeliest first, with at least one for each suspect.
    pub repairs: Vec<Repair>,
    /// What is certain whichever of the suspects, pairs or listed repairs is the truth. `None` if there
    /// are none of those, or more than 50 pairs.
    pub safe: Option<Notepad>,
}

/// A part of the set-up that may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeaderPart {
    /// A card of this player's hand.
    Hand(Player),
    /// Who got the odd cards.
    HandSizes,
    /// The order of the players.
    SeatOrder,
}

/// A minimal conflict, and those of its events without which a deal fits.
struct Trouble {
    conflict: Vec<EventId>,
    suspects: Vec<Suspect>,
}

struct Suspect {
    event: EventId,
    /// A deal that fits all the other events.
    witness: Deal,
}

impl HeaderPart {
    fn changed_by(repair: &Repair) -> Self {
        match repair.change {
            Change::Hand(player, _) => Self::Hand(player),
            _ if repair.slip == Slip::HandSizes => Self::HandSizes,
            _ => Self::SeatOrder,
        }
    }
}

impl View<'_> {
    /// Looks for the wrong entry; `None` if some deal fits.
    ///
    /// # Errors
    /// If the search is past the budget.
    pub fn mistakes(&self) -> Result<Option<Mistakes>, Refusal> {
        let facts = self.facts();
        let Some(Trouble { conflict, suspects }) = self.trouble(&facts)? else { return Ok(None) };
        let mut repairs = self.header_repairs()?;
        let header = repairs.iter().map(HeaderPart::changed_by).collect();

        // A suspect is as likely as all its repairs together.
        let mut weighed = Vec::new();
        for suspect in &suspects {
            let own = self.event_repairs(&facts, suspect.event, &suspect.witness)?;
            weighed.push((suspect.event, own.iter().map(|repair| repair.weight).sum::<f64>()));
            repairs.extend(own);
        }
        weighed.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let suspects: Vec<EventId> = weighed.into_iter().map(|(event, _)| event).collect();

        let pairs = if suspects.is_empty() { self.pairs(&facts, &conflict)? } else { Vec::new() };
        let repairs = shortlist(repairs);
        let safe = self.safe_marks(&facts, &suspects, &pairs, &repairs)?;
        let argument = prover::prove(self, &keeping(&facts, |id| conflict.contains(id)), None)?;
        Ok(Some(Mistakes { conflict, argument, suspects, pairs, header, repairs, safe }))
    }

    /// `None` if some deal fits `facts`.
    fn trouble(&self, facts: &[(EventId, Fact)]) -> Result<Option<Trouble>, Refusal> {
        if self.position_with(facts).find_deal(&self.budget)?.is_some() {
            return Ok(None);
        }
        let conflict = minimal_conflict(&self.position_with(&[]), facts, &self.budget)?;
        let mut suspects = Vec::new();
        for &event in &conflict {
            let rest = self.position_with(&keeping(facts, |id| *id != event));
            if let Some(witness) = rest.find_deal(&self.budget)? {
                suspects.push(Suspect { event, witness });
            }
        }
        Ok(Some(Trouble { conflict, suspects }))
    }

    /// One of any such pair is in the conflict, and the other is a suspect once that one is gone.
    fn pairs(&self, facts: &[(EventId, Fact)], conflict: &[EventId]) -> Result<Vec<[EventId; 2]>, Refusal> {
        let mut pairs = BTreeSet::new();
        for &first in conflict {
            let Some(trouble) = self.trouble(&keeping(facts, |id| *id != first))? else { continue };
            for Suspect { event: second, .. } in trouble.suspects {
                pairs.insert([first.min(second), first.max(second)]);
            }
        }
        Ok(pairs.into_iter().collect())
    }

    /// What is certain whichever of these is the truth.
    fn safe_marks(
        &self,
        facts: &[(EventId, Fact)],
        suspects: &[EventId],
        pairs: &[[EventId; 2]],
        repairs: &[Repair],
    ) -> Result<Option<Notepad>, Refusal> {
        if pairs.len() > MOST_PAIRS {
            return Ok(None);
        }
        let without = |removed: &[EventId]| self.position_with(&keeping(facts, |id| !removed.contains(id)));
        let mut worlds: Vec<Position> = suspects.iter().map(|&suspect| without(&[suspect])).collect();
        worlds.extend(pairs.iter().map(|pair| without(pair)));
        worlds.extend(repairs.iter().filter_map(|repair| self.repaired(&repair.change)));

        let mut common: Option<Marks> = None;
        for world in worlds {
            let Some(marks) = self.marks_of(&world)? else { continue };
            let common = common.get_or_insert_with(|| marks.clone());
            for holder in self.game.holders() {
                common.has[holder] &= marks.has[holder];
                common.may[holder] |= marks.may[holder];
            }
        }
        Ok(common.map(|marks| Notepad::new(marks, &[])))
    }

    /// All that is certain, or what single steps prove where counting is too large.
    fn marks_of(&self, world: &Position) -> Result<Option<Marks>, Refusal> {
        Ok(match unless_too_large(world.census(&self.budget))? {
            Some(census) => census.map(|census| census.marks()),
            None => world.easy_marks(),
        })
    }
}

/// The likeliest repairs, and the best of each suspect, in order.
fn shortlist(mut repairs: Vec<Repair>) -> Vec<Repair> {
    repairs.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let least_weight = repairs.first().map_or(0.0, |best| best.weight * LEAST_WEIGHT);
    let mut covered = BTreeSet::new();
    let mut listed = Vec::new();
    for (rank, repair) in repairs.into_iter().enumerate() {
        let is_first_for_event = match repair.change {
            Change::Event(id, _) => covered.insert(id),
            _ => false,
        };
        let is_likely = rank < MOST_REPAIRS && repair.weight >= least_weight;
        if is_first_for_event || is_likely {
            listed.push(repair);
        }
    }
    listed
}
