//! When no deal fits: which entries clash, which could be the wrong one, and what is safe meanwhile.

use super::core::{keeping, minimal_conflict};
use super::{Argument, Change, Repair, Slip, prover};
use crate::engine::{Fact, Marks, Puzzle};
use crate::{Deal, EventId, Notepad, Player, Refusal, View};

/// The repairs that are listed besides the best of each suspect.
const MOST_REPAIRS: usize = 10;
/// Past this many pairs of events to blame, no mark is called safe.
const MOST_PAIRS: usize = 50;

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

impl View<'_> {
    /// Looks for the wrong entry; `None` if some deal fits.
    pub fn mistakes(&self) -> Result<Option<Mistakes>, Refusal> {
        let facts = self.facts();
        let Some((conflict, witnesses)) = self.culprits(&facts)? else { return Ok(None) };
        let mut repairs = self.header_repairs()?;
        let header = repairs.iter().map(|repair| match repair.change {
            Change::Hand(player, _) => HeaderPart::Hand(player),
            _ if repair.slip == Slip::HandSizes => HeaderPart::HandSizes,
            _ => HeaderPart::SeatOrder,
        });
        let (header, mut suspects) = (header.collect(), Vec::new());
        for (suspect, witness) in &witnesses {
            let own = self.event_repairs(&facts, *suspect, witness)?;
            suspects.push((*suspect, own.iter().map(|repair| repair.weight).sum::<f64>()));
            repairs.extend(own);
        }
        suspects.sort_by(|a, b| b.1.total_cmp(&a.1));
        let suspects: Vec<EventId> = suspects.into_iter().map(|suspect| suspect.0).collect();
        let (pairs, repairs) = (
            if suspects.is_empty() { self.pairs(&facts, &conflict)? } else { Vec::new() },
            shortlist(repairs),
        );
        let removals = suspects.iter().map(std::slice::from_ref).chain(pairs.iter().map(|pair| &pair[..]));
        let without = removals.map(|removed| self.puzzle_with(&keeping(&facts, |id| !removed.contains(id))));
        let reset = repairs.iter().filter_map(|repair| self.repaired(&repair.change));
        let common = (pairs.len() <= MOST_PAIRS).then(|| self.common_marks(without.chain(reset)));
        let safe = common.flatten().map(|marks| Notepad::new(marks, &[]));
        let argument = prover::prove(self, &keeping(&facts, |id| conflict.contains(id)), None)?;
        Ok(Some(Mistakes { conflict, argument, suspects, pairs, header, repairs, safe }))
    }

    /// A minimal conflict, and those of its events without which a deal fits, each with such a deal.
    #[allow(clippy::type_complexity, reason = "a private pair of lists")]
    fn culprits(
        &self,
        facts: &[(EventId, Fact)],
    ) -> Result<Option<(Vec<EventId>, Vec<(EventId, Deal)>)>, Refusal> {
        if self.puzzle_with(facts).find_deal(&self.budget)?.is_some() {
            return Ok(None);
        }
        let (conflict, mut culprits) =
            (minimal_conflict(&self.puzzle_with(&[]), facts, &self.budget)?, Vec::new());
        for &event in &conflict {
            let rest = self.puzzle_with(&keeping(facts, |id| *id != event));
            culprits.extend(rest.find_deal(&self.budget)?.map(|deal| (event, deal)));
        }
        Ok(Some((conflict, culprits)))
    }

    /// One of any such pair is in the conflict.
    fn pairs(&self, facts: &[(EventId, Fact)], conflict: &[EventId]) -> Result<Vec<[EventId; 2]>, Refusal> {
        let mut pairs = Vec::new();
        for &first in conflict {
            let seconds = self.culprits(&keeping(facts, |id| *id != first))?.unwrap_or_default().1;
            pairs.extend(seconds.into_iter().map(|(second, _)| [first.min(second), first.max(second)]));
        }
        pairs.sort_unstable();
        pairs.dedup();
        Ok(pairs)
    }

    fn common_marks(&self, worlds: impl Iterator<Item = Puzzle>) -> Option<Marks> {
        let marks = |world: Puzzle| {
            world.census(&self.budget).map_or_else(|_| world.easy_marks(), |census| Some(census?.marks()))
        };
        worlds.filter_map(marks).reduce(|mut common, marks| {
            for holder in self.game.holders() {
                common.has[holder] &= marks.has[holder];
                common.may[holder] |= marks.may[holder];
            }
            common
        })
    }
}

/// The likeliest repairs, and the best of each suspect, in order.
fn shortlist(mut repairs: Vec<Repair>) -> Vec<Repair> {
    repairs.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let (floor, mut rank, mut covered) =
        (repairs.first().map_or(0.0, |best| best.weight * 1e-3), 0, Vec::new());
    repairs.retain(|repair| {
        rank += 1;
        let is_first_for_event = matches!(repair.change, Change::Event(id, _) if !covered.contains(&id) && { covered.push(id); true });
        is_first_for_event || (rank <= MOST_REPAIRS && repair.weight >= floor)
    });
    repairs
}
