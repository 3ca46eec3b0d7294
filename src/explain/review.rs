//! Who could have known, and when.

use std::collections::BTreeSet;

use super::core::keeping;
use crate::engine::Fact;
use crate::game::first_true;
use crate::{Event, EventId, Holder, Player, Refusal, View, Viewpoint};

/// One player's way to the answer, from their own viewpoint. A right accusation is no deduction, and is
/// left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Whose.
    pub player: Player,
    /// Before the first event, and after each.
    pub progress: Vec<Progress>,
    /// The first place in `progress` at which they could be certain.
    pub first_certain: Option<usize>,
    /// How many questions they asked after that.
    pub turns_after: usize,
    /// The events up to then at which they saw a card that the record lacks. They may have known sooner.
    pub unrecorded: Vec<EventId>,
}

/// What a player could know at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The event just past; `None` at the start.
    pub after: Option<EventId>,
    /// How many envelopes were possible; `None` if that is past the budget.
    pub envelopes: Option<usize>,
}

impl View<'_> {
    /// A review for each player whose hand is known; `None` if no deal fits.
    pub fn review(&self) -> Result<Option<Vec<Review>>, Refusal> {
        let everything = View { viewpoint: Viewpoint::Everything, ..self.clone() };
        let Some(deal) = everything.find_deal()? else { return Ok(None) };
        let other_envelope = Fact::not_all_of(Holder::Envelope, deal.hand(Holder::Envelope));
        let known = self.game.players().filter(|&player| self.game.hand(player).is_some());
        known
            .map(|player| {
                View { viewpoint: Viewpoint::Player(player), ..self.clone() }
                    .review_of(player, other_envelope)
            })
            .collect::<Result<_, _>>()
            .map(Some)
    }

    fn review_of(&self, player: Player, other_envelope: Fact) -> Result<Review, Refusal> {
        let is_deduction =
            |id: &EventId| !matches!(self.game.event(*id), Some(Event::Accuses { right: true, .. }));
        let (mut facts, mut seen) = (keeping(&self.facts(), is_deduction), BTreeSet::new());
        // A fact heard again needs no new count.
        facts.retain(|(_, fact)| seen.insert(fact.sort_key()));
        let moments: Vec<Option<EventId>> = [None]
            .into_iter()
            .chain(self.game.events().map(|(id, _)| Some(id).filter(is_deduction)).filter(Option::is_some))
            .collect();
        let known_at =
            |moment: usize| &facts[..facts.partition_point(|fact| Some(fact.0) <= moments[moment])];
        let is_certain = |moment| {
            Ok(self.puzzle_with(known_at(moment)).with([other_envelope]).find_deal(&self.budget)?.is_none())
        };
        let first_certain = first_true(0..moments.len(), is_certain)?;
        let mut progress: Vec<Progress> = Vec::new();
        for (moment, &after) in moments.iter().enumerate() {
            let count = || {
                self.puzzle_with(known_at(moment))
                    .census(&self.budget)?
                    .map_or(Ok(0), |census| Ok(census.envelopes(&self.budget)?.len()))
            };
            let envelopes = match progress.last() {
                _ if first_certain.is_some_and(|first| moment >= first) => Some(1),
                Some(last) if known_at(moment).len() == known_at(moment - 1).len() => last.envelopes,
                _ => match count() {
                    Err(Refusal::Cancelled) => return Err(Refusal::Cancelled),
                    count => count.ok(),
                },
            };
            progress.push(Progress { after, envelopes });
        }
        let is_later = |id: EventId| first_certain.is_some_and(|first| Some(id) > moments[first]);
        let is_own_question =
            |event: &Event| event.actor() == Some(player) && !matches!(event, Event::Accuses { .. });
        let turns_after =
            self.game.events().filter(|&(id, event)| is_later(id) && is_own_question(event)).count();
        let unrecorded = self
            .game
            .unrecorded_glimpses()
            .into_iter()
            .filter(|glimpse| glimpse.viewer == player && !is_later(glimpse.event));
        Ok(Review {
            player,
            progress,
            first_certain,
            turns_after,
            unrecorded: super::argument::sorted(unrecorded.map(|glimpse| glimpse.event)),
        })
    }
}
