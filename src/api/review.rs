//! Who could have known, and when.

use serde::Serialize;

use super::{Asker, Named, Outcome};
use crate::When;
use crate::course::{Course, Phase};
use crate::explain::{Progress, Review};
use crate::words::{Finding, Message};

const MOST_TELLING: usize = 3;

/// A game looked back on, for each player whose hand is in the log.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reviewed {
    /// The line after which each was first certain: 0 if from the start, null if never.
    pub first_certain: Named<Option<usize>>,
    /// The turn that the line is part of or follows.
    pub first_certain_turn: Named<Option<usize>>,
    /// How each got there.
    pub players: Named<PlayerReview>,
}

/// One player's way to the answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayerReview {
    /// When they could be certain, and what the log lacks, for people.
    pub summary: Vec<Message>,
    /// How many questions they asked once they could have been certain.
    pub turns_after: usize,
    /// What they could know at the start, and after each event.
    pub progress: Vec<Moment>,
    /// What they could know at the start, and at the end of each turn and of each entry between turns
    /// that told them something.
    pub by_turn: Vec<Moment>,
    /// The lines that cut their possible envelopes by the largest factors, best first.
    pub most_telling: Vec<usize>,
    /// The same for whole turns, as places in `by_turn`.
    pub most_telling_by_turn: Vec<usize>,
    /// The lines at which they saw a card that the log lacks, so that they may have known sooner.
    pub unrecorded: Vec<usize>,
    /// The turn that each of those is part of or follows.
    pub unrecorded_turns: Vec<usize>,
}

/// What a player could know after a line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Moment {
    /// The line; 0 for the start.
    pub line: usize,
    /// The turn that it is part of or follows.
    pub turn: usize,
    /// How many envelopes were possible; null if that is past a limit.
    pub envelopes: Option<usize>,
}

impl Asker<'_> {
    /// Reviews the game from each known hand, whatever this asker's viewpoint.
    pub fn review(&self) -> Outcome<Reviewed> {
        let asker = self.all_seeing();
        asker.outcome(asker.view().review().map(|reviews| Some(asker.reviewed(&reviews?))))
    }

    fn reviewed(&self, reviews: &[Review]) -> Reviewed {
        let reviews = Named::new(reviews.iter().map(|review| (self.game().name(review.player), review)));
        let first_certain = |review: &Review| Some(self.moment(&review.progress[review.first_certain?]));
        Reviewed {
            first_certain: reviews.map(|review| Some(first_certain(review)?.line)),
            first_certain_turn: reviews.map(|review| Some(first_certain(review)?.turn)),
            players: reviews.map(|review| self.player_review(review)),
        }
    }

    fn moment(&self, progress: &Progress) -> Moment {
        Moment {
            line: progress.after.map_or(0, |event| self.line(event)),
            turn: progress.after.map_or(0, |event| self.turn(event)),
            envelopes: progress.envelopes,
        }
    }

    fn player_review(&self, review: &Review) -> PlayerReview {
        let progress: Vec<Moment> = review.progress.iter().map(|progress| self.moment(progress)).collect();
        let by_turn = self.by_turn(&progress);
        PlayerReview {
            summary: self.review_findings(review).iter().map(Message::of).collect(),
            turns_after: review.turns_after,
            most_telling: most_telling(&progress).into_iter().map(|place| progress[place].line).collect(),
            most_telling_by_turn: most_telling(&by_turn),
            progress,
            by_turn,
            unrecorded: self.lines(&review.unrecorded),
            unrecorded_turns: self.turns(&review.unrecorded),
        }
    }

    fn by_turn(&self, progress: &[Moment]) -> Vec<Moment> {
        let mut by_turn: Vec<Moment> = Vec::new();
        for moment in progress {
            let when = self.log().when(moment.line);
            let is_turn = matches!(when, Some(When::On(_)));
            match by_turn.last_mut() {
                Some(last) if is_turn && self.log().when(last.line) == when => *last = moment.clone(),
                Some(last) if !is_turn && last.envelopes == moment.envelopes => {}
                _ => by_turn.push(moment.clone()),
            }
        }
        by_turn
    }

    fn review_findings(&self, review: &Review) -> Vec<Finding> {
        let player = self.name(review.player);
        let mut findings = vec![match review.first_certain {
            Some(first) => Finding::CouldBeCertain {
                player: player.clone(),
                when: review.progress[first].after.map(|event| self.when(event)),
                turns_after: review.turns_after,
            },
            None if Course::of(self.game()).phase() == Phase::Over => {
                Finding::NeverCertain { player: player.clone() }
            }
            None => Finding::NotCertainYet { player: player.clone() },
        }];
        if !review.unrecorded.is_empty() {
            findings.push(Finding::MayHaveKnownSooner { player, unrecorded: self.whens(&review.unrecorded) });
        }
        findings
    }
}

/// The places of the moments that cut the envelopes by the largest factors, best first.
fn most_telling(moments: &[Moment]) -> Vec<usize> {
    let cut = |place: usize| match (moments[place - 1].envelopes, moments[place].envelopes) {
        (Some(before), Some(after)) => before as f64 / after as f64,
        _ => 1.0,
    };
    let mut places: Vec<usize> = (1..moments.len()).filter(|&place| cut(place) > 1.0).collect();
    places.sort_by(|&one, &other| cut(other).total_cmp(&cut(one)));
    places.truncate(MOST_TELLING);
    places
}
