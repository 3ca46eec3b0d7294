//! Who could have known, and when.

use serde::Serialize;

use super::{Asker, Named, Outcome};
use crate::explain::{Progress, Review};

const MOST_TELLING: usize = 3;

/// A game looked back on, for each player whose hand is in the log.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reviewed {
    /// The line after which each was first certain: 0 if from the start, null if never.
    pub first_certain: Named<Option<usize>>,
    /// How each got there.
    pub players: Named<PlayerReview>,
}

/// One player's way to the answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayerReview {
    /// How many questions they asked once they could have been certain.
    pub turns_after: usize,
    /// What they could know at the start, and after each event.
    pub progress: Vec<Moment>,
    /// The lines that cut their possible envelopes by the largest factors, best first.
    pub most_telling: Vec<usize>,
    /// The lines at which they saw a card that the log lacks, so that they may have known sooner.
    pub unrecorded: Vec<usize>,
}

/// What a player could know after a line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Moment {
    /// The line; 0 for the start.
    pub line: usize,
    /// How many envelopes were possible; null if that is past a limit.
    pub envelopes: Option<usize>,
}

impl Asker<'_> {
    /// Reviews the game from each known hand, whatever this asker's viewpoint.
    pub fn review(&self) -> Outcome<Reviewed> {
        let reviewed = |reviews: Vec<Review>| {
            let reviews = Named::new(reviews.iter().map(|review| (self.game().name(review.player), review)));
            let first_certain = reviews
                .map(|review| review.first_certain.map(|first| self.moment(&review.progress[first]).line));
            Reviewed { first_certain, players: reviews.map(|review| self.player_review(review)) }
        };
        self.outcome(self.view.review().map(|reviews| reviews.map(reviewed)))
    }

    fn moment(&self, progress: &Progress) -> Moment {
        Moment { line: progress.after.map_or(0, |event| self.line(event)), envelopes: progress.envelopes }
    }

    fn player_review(&self, review: &Review) -> PlayerReview {
        let progress: Vec<Moment> = review.progress.iter().map(|progress| self.moment(progress)).collect();
        let cut =
            |pair: &[Moment]| Some((pair[0].envelopes? as f64 / pair[1].envelopes? as f64, pair[1].line));
        let mut cuts: Vec<(f64, usize)> =
            progress.windows(2).filter_map(cut).filter(|cut| cut.0 > 1.0).collect();
        cuts.sort_by(|a, b| b.0.total_cmp(&a.0));
        let most_telling = cuts.iter().take(MOST_TELLING).map(|cut| cut.1).collect();
        PlayerReview {
            turns_after: review.turns_after,
            progress,
            most_telling,
            unrecorded: self.lines(&review.unrecorded),
        }
    }
}
