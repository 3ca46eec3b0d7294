//! Who could have known, and when.

use super::argument::sorted;
use super::glimpsed::{LuckyGlimpses, narrowed};
use super::progress::Learning;
use crate::engine::{Fact, Position};
use crate::game::{Entry, Glimpse, Timeline, first_true};
use crate::{EventId, Holder, Player, Refusal, View, Viewpoint};

/// One player's way to the answer, from their own viewpoint. A right accusation is no deduction, and is
/// left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Whose.
    pub player: Player,
    /// Before the first event, and after each.
    pub progress: Vec<Progress>,
    /// The first place in `progress` at which they could be certain, whichever cards they saw that the
    /// record lacks.
    pub first_certain: Option<usize>,
    /// The first place at which some choice of those cards makes them certain.
    pub earliest: Option<usize>,
    /// How many questions they asked after that. One to everyone counts once.
    pub turns_after: usize,
    /// The events up to then at which they saw a card that the record lacks.
    pub unrecorded: Vec<EventId>,
    /// Those of them at which the hands leave a choice of cards.
    pub unsettled: Vec<EventId>,
}

/// What a player could know at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The event just past; `None` at the start.
    pub after: Option<EventId>,
    /// How many envelopes were possible, at most; `None` if that is past the budget.
    pub envelopes: Option<usize>,
}

/// What is known once the hands are on the table.
struct Truth {
    record: Position,
    /// Whoever is certain is certain of the envelope of any deal that fits, and so can rule this out.
    other_envelope: Fact,
    /// Those of the players under review.
    glimpses: Vec<Glimpse>,
}

impl View<'_> {
    /// A review for each player whose hand is known; `None` if no deal fits.
    ///
    /// # Errors
    /// If finding when they were certain is past the budget.
    pub fn review(&self) -> Result<Option<Vec<Review>>, Refusal> {
        let record = self.seen_from(Viewpoint::Everything).position();
        let Some(deal) = record.find_deal(&self.budget)? else { return Ok(None) };
        let mut glimpses = self.game.unrecorded_glimpses();
        glimpses.retain(|glimpse| self.game.hand(glimpse.viewer).is_some());
        let truth = Truth {
            glimpses: narrowed(glimpses, &record, &self.budget)?,
            other_envelope: Fact::not_all_of(Holder::Envelope, deal.hand(Holder::Envelope)),
            record,
        };
        let mut reviews = Vec::new();
        for player in self.game.players().filter(|&player| self.game.hand(player).is_some()) {
            reviews.push(self.seen_from(Viewpoint::Player(player)).review_of(player, &truth)?);
        }
        Ok(Some(reviews))
    }

    fn review_of(&self, player: Player, truth: &Truth) -> Result<Review, Refusal> {
        let mut glimpses = truth.glimpses.clone();
        glimpses.retain(|glimpse| glimpse.viewer == player);
        let learning = Learning::of(self, &glimpses);
        let doubt_at = |moment| self.position_with(learning.known_at(moment)).with([truth.other_envelope]);
        let is_certain = |moment| Ok(doubt_at(moment).find_deal(&self.budget)?.is_none());
        let first_certain = first_true(0..learning.moments.len(), is_certain)?;

        let may_be_certain = |moment| {
            let mut open = glimpses.clone();
            open.retain(|glimpse| {
                glimpse.leaves_a_choice() && Some(glimpse.event) <= learning.moments[moment]
            });
            Ok(!open.is_empty()
                && LuckyGlimpses::exist(&doubt_at(moment), &truth.record, open, &self.budget)?)
        };
        let in_doubt = 0..first_certain.unwrap_or(learning.moments.len());
        let earliest = first_true(in_doubt, may_be_certain)?.or(first_certain);
        let is_later = |id: EventId| first_certain.is_some_and(|first| Some(id) > learning.moments[first]);

        let is_own_question = |entry: &Entry| entry.asker() == Some(player);
        let happenings = Timeline::of(self.game).happenings();
        let openers = happenings.iter().map(|happening| happening.events[0]);
        let asked_later =
            openers.filter(|&id| is_later(id) && self.game.entry(id).is_some_and(is_own_question));

        glimpses.retain(|glimpse| !is_later(glimpse.event));
        let unsettled = glimpses.iter().filter(|glimpse| glimpse.leaves_a_choice());
        Ok(Review {
            player,
            progress: self.progress(&learning, first_certain)?,
            first_certain,
            earliest,
            turns_after: asked_later.count(),
            unrecorded: sorted(glimpses.iter().map(|glimpse| glimpse.event)),
            unsettled: sorted(unsettled.map(|glimpse| glimpse.event)),
        })
    }
}
