//! When no deal fits: which entries clash, which could be the wrong one, and what is safe meanwhile.

use std::collections::BTreeSet;

use super::core::{keeping, minimal_conflict};
use super::repairs::{Candidate, shortlist};
use super::slips::Suspicion;
use super::totals::totals;
use super::tuning::{MOST_HEADER_COUNTS, MOST_PAIRS, stage};
use super::{Account, Argument, HeaderPart, Repair, Suspect, prover};
use crate::budget::unless_too_large;
use crate::engine::{Census, Fact, Marks, Position};
use crate::{Budget, Deal, EventId, Notepad, Refusal, View};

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
    /// The parts of the set-up in which one slip would explain everything, likeliest first.
    pub header: Vec<HeaderPart>,
    /// Changes that make a deal fit, likeliest first, with at least one for each suspect.
    pub repairs: Vec<Repair>,
    /// What is certain whichever one slip is the truth, in an event or in the set-up, and whether or not its
    /// repair is listed. Up to 50 pairs are allowed for too. `None` if nothing of that kind mends the game.
    pub safe: Option<Notepad>,
}

/// A minimal conflict, and those of its events without which a deal fits.
struct Trouble {
    conflict: Vec<EventId>,
    /// Each with a deal that fits all the other events.
    suspects: Vec<(EventId, Deal)>,
}

impl View<'_> {
    /// Looks for the wrong entry, in what this viewpoint saw; `None` if some deal fits.
    ///
    /// # Errors
    /// If the search is past the budget.
    pub fn mistakes(&self) -> Result<Option<Mistakes>, Refusal> {
        Account::of(self).mistakes()
    }

    /// Just the [`Mistakes::conflict`], which takes a small part of the time.
    pub(crate) fn conflict(&self) -> Result<Option<Vec<EventId>>, Refusal> {
        let account = Account::of(self);
        account.conflict(&account.facts)
    }
}

impl Account {
    fn mistakes(&self) -> Result<Option<Mistakes>, Refusal> {
        let Some(Trouble { conflict, suspects }) = self.during(stage::CONFLICT).trouble(&self.facts)? else {
            return Ok(None);
        };
        let argument = prover::prove_conflict(&self.during(stage::ARGUMENT).view(), &self.facts, &conflict)?;
        self.during(stage::REPAIRS).report(conflict, argument, &suspects).map(Some)
    }

    /// Follows up each of `suspects`, and whatever else may be to blame.
    fn report(
        &self,
        conflict: Vec<EventId>,
        argument: Argument,
        suspects: &[(EventId, Deal)],
    ) -> Result<Mistakes, Refusal> {
        let mut inquiry = Inquiry { account: self, repairs: Vec::new(), safe: None };
        for (place, (id, witness)) in suspects.iter().enumerate() {
            let Some(recorded) = self.game.entry(*id) else { continue };
            let suspicion = self.suspicion_of(*id, recorded);
            let census = count(&suspicion.rest, &self.budget.during_step(place, suspects.len()))?;
            inquiry.follow(suspicion, census.as_ref(), witness)?;
        }
        inquiry.look_into_setup()?;

        let pairs = if suspects.is_empty() { self.pairs(&conflict)? } else { Vec::new() };
        if pairs.len() <= MOST_PAIRS {
            for pair in &pairs {
                let rest = self.position_without(pair);
                inquiry.allow_for(&rest, count(&rest, &self.budget)?.as_ref());
            }
        }

        let repairs = self.weighed_by_behaviour(inquiry.repairs)?;
        // A suspect is as likely as all its repairs together.
        let (mut suspects, mut header) = (Vec::new(), Vec::new());
        for (suspect, _) in totals(repairs.iter().map(|repair| (repair.suspect, repair.weight))) {
            match suspect {
                Suspect::Event(id) => suspects.push(id),
                Suspect::Header(part) => header.push(part),
            }
        }
        let safe = inquiry.safe.map(|marks| Notepad::new(marks, &[]));
        Ok(Mistakes { conflict, argument, suspects, pairs, header, repairs: shortlist(repairs), safe })
    }

    /// `None` if some deal fits `facts`.
    fn conflict(&self, facts: &[(EventId, Fact)]) -> Result<Option<Vec<EventId>>, Refusal> {
        let view = self.view();
        if view.position_with(facts).find_deal(&self.budget)?.is_some() {
            return Ok(None);
        }
        minimal_conflict(&view.position_with(&[]), facts, &self.budget).map(Some)
    }

    /// `None` if some deal fits `facts`.
    fn trouble(&self, facts: &[(EventId, Fact)]) -> Result<Option<Trouble>, Refusal> {
        let Some(conflict) = self.conflict(facts)? else { return Ok(None) };
        let view = self.view();
        let mut suspects = Vec::new();
        for &event in &conflict {
            let rest = view.position_with(&keeping(facts, |id| *id != event));
            suspects.extend(rest.find_deal(&self.budget)?.map(|witness| (event, witness)));
        }
        Ok(Some(Trouble { conflict, suspects }))
    }

    /// One of any such pair is in the conflict, and the other is a suspect once that one is gone.
    fn pairs(&self, conflict: &[EventId]) -> Result<Vec<[EventId; 2]>, Refusal> {
        let mut pairs = BTreeSet::new();
        for &first in conflict {
            let Some(trouble) = self.trouble(&keeping(&self.facts, |id| *id != first))? else { continue };
            for (second, _) in trouble.suspects {
                pairs.insert([first.min(second), first.max(second)]);
            }
        }
        Ok(pairs.into_iter().collect())
    }
}

/// The deals of a position that has some; `None` if they are too many to count.
fn count(position: &Position, budget: &Budget) -> Result<Option<Census>, Refusal> {
    Ok(unless_too_large(position.census(budget))?.flatten())
}

/// What has come of the suspicions so far.
struct Inquiry<'a> {
    account: &'a Account,
    repairs: Vec<Candidate>,
    /// The marks that they all agree on.
    safe: Option<Marks>,
}

impl Inquiry<'_> {
    fn look_into_setup(&mut self) -> Result<(), Refusal> {
        let account = self.account;
        let mut fitting = 0;
        for suspicion in account.setup_suspicions(0.0) {
            let Some(witness) = suspicion.rest.find_deal(&account.budget)? else { continue };
            fitting += 1;
            let census =
                if fitting <= MOST_HEADER_COUNTS { count(&suspicion.rest, &account.budget)? } else { None };
            self.follow(suspicion, census.as_ref(), &witness)?;
        }
        Ok(())
    }

    fn follow(
        &mut self,
        suspicion: Suspicion,
        census: Option<&Census>,
        witness: &Deal,
    ) -> Result<(), Refusal> {
        self.allow_for(&suspicion.rest, census);
        self.repairs.extend(self.account.repairs(suspicion, census, witness)?);
        Ok(())
    }

    /// Gives up the marks that do not hold in `world`. Where it was not counted, single steps decide.
    fn allow_for(&mut self, world: &Position, census: Option<&Census>) {
        let Some(marks) = census.map(Census::marks).or_else(|| world.easy_marks()) else { return };
        let safe = self.safe.get_or_insert_with(|| marks.clone());
        for holder in self.account.game.holders() {
            safe.has[holder] &= marks.has[holder];
            safe.may[holder] |= marks.may[holder];
        }
    }
}
