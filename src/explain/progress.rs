//! How one player's choice of envelopes narrowed, moment by moment.

use std::collections::BTreeSet;

use super::Progress;
use super::core::keeping;
use crate::budget::unless_too_large;
use crate::engine::{Fact, Position};
use crate::game::{Entry, Glimpse};
use crate::{CardSet, EventId, Holder, Refusal, View};

/// What one player learnt, moment by moment.
pub(super) struct Learning {
    /// `None` for the start, and then each event.
    pub moments: Vec<Option<EventId>>,
    /// Each fact once, since one that is heard again needs no new count.
    facts: Vec<(EventId, Fact)>,
}

impl Learning {
    pub fn of(view: &View, glimpses: &[Glimpse]) -> Self {
        let is_deduction =
            |id: &EventId| !matches!(view.game.entry(*id), Some(Entry::Accuses { right: true, .. }));
        let events = view.game.entries().map(|(id, _)| id).filter(is_deduction);
        let mut facts = keeping(&view.facts(), is_deduction);
        for glimpse in glimpses {
            let place = facts.partition_point(|&(id, _)| id <= glimpse.event);
            facts.insert(place, (glimpse.event, glimpse.least_told()));
        }
        let mut seen = BTreeSet::new();
        facts.retain(|(_, fact)| seen.insert(fact.sort_key()));
        Self { moments: std::iter::once(None).chain(events.map(Some)).collect(), facts }
    }

    pub fn known_at(&self, moment: usize) -> &[(EventId, Fact)] {
        let known = self.facts.partition_point(|&(id, _)| Some(id) <= self.moments[moment]);
        &self.facts[..known]
    }
}

impl View<'_> {
    /// It goes from the last moment back, since an envelope that is possible then was possible all along.
    pub(super) fn progress(
        &self,
        learning: &Learning,
        first_certain: Option<usize>,
    ) -> Result<Vec<Progress>, Refusal> {
        let has_one_card = self.game.size(Holder::Envelope) == 1;
        let mut possible = CardSet::EMPTY;
        let mut progress: Vec<Progress> = Vec::new();
        for (moment, &after) in learning.moments.iter().enumerate().rev() {
            let known = learning.known_at(moment);
            let envelopes = match progress.last() {
                _ if first_certain.is_some_and(|first| moment >= first) => Some(1),
                Some(next) if known.len() == learning.known_at(moment + 1).len() => next.envelopes,
                _ if has_one_card => unless_too_large(self.widen(&mut possible, &self.position_with(known)))?,
                _ => unless_too_large(self.position_with(known).envelope_count(&self.budget))?,
            };
            progress.push(Progress { after, envelopes });
        }
        progress.reverse();
        Ok(progress)
    }

    /// Adds to `possible` every other card that can be the envelope in `position`, and says how many there are
    /// then. A card needs just one deal, where a count would take many times as long.
    fn widen(&self, possible: &mut CardSet, position: &Position) -> Result<usize, Refusal> {
        while let Some(deal) =
            position.with([Fact::none_of(Holder::Envelope, *possible)]).find_deal(&self.budget)?
        {
            *possible |= deal.hand(Holder::Envelope);
        }
        Ok(possible.len() as usize)
    }
}
