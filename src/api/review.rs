//! Who could have known, and when.

use serde::Serialize;

use super::{Asker, Named, Outcome};
use crate::advice::BetterQuestion;
use crate::course::{Course, Phase};
use crate::explain::{Progress, Review};
use crate::game::Form;
use crate::words::{Hindsight, Instead, Message, Reviewee};
use crate::{Player, Refusal, When};

const MOST_TELLING: usize = 3;
/// A question that is worth less than this tells nothing.
const NO_BITS: f64 = 0.005;

/// A game looked back on, for each player whose hand is in the log.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reviewed {
    /// The line after which each was certain, whichever cards they saw that the log lacks: 0 if from the
    /// start, null if never.
    pub first_certain: Named<Option<usize>>,
    /// The turn that the line is part of or follows.
    pub first_certain_turn: Named<Option<usize>>,
    /// The first line after which each may have been certain, if those cards were lucky ones.
    pub earliest: Named<Option<usize>>,
    /// The turn that the line is part of or follows.
    pub earliest_turn: Named<Option<usize>>,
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
    /// The lines at which they saw a card that the log lacks.
    pub unrecorded: Vec<usize>,
    /// The turn that each of those is part of or follows.
    pub unrecorded_turns: Vec<usize>,
    /// For the log's `me` alone: up to three turns on which another question would have told far more.
    pub better_questions: Vec<MissedQuestion>,
}

/// A question that would have told far more than the one that was put, by what the asker knew then.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MissedQuestion {
    /// The line of the question that was put.
    pub line: usize,
    /// Its turn.
    pub turn: usize,
    /// The mutual information between its answer and the envelope.
    pub bits_asked: f64,
    /// The player to ask instead; null for a suggestion, or a question to everyone.
    pub ask: Option<String>,
    /// Every card that the better question covers.
    pub cards: Vec<String>,
    /// The mutual information between the better question's answer and the envelope.
    pub bits: f64,
    /// The same for people.
    #[serde(flatten)]
    pub message: Message,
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
        asker.outcome(asker.reviewed())
    }

    fn reviewed(&self) -> Result<Option<Reviewed>, Refusal> {
        let Some(reviews) = self.view().review()? else { return Ok(None) };
        let me = self.game().me().filter(|&me| self.game().hand(me).is_some());
        let missed = me.map(|me| self.view().better_questions(me)).transpose()?.unwrap_or_default();
        let reviews = Named::new(reviews.iter().map(|review| (self.game().name(review.player), review)));
        let first_certain = |review: &Review| Some(self.moment(&review.progress[review.first_certain?]));
        let earliest = |review: &Review| Some(self.moment(&review.progress[review.earliest?]));
        Ok(Some(Reviewed {
            first_certain: reviews.map(|review| Some(first_certain(review)?.line)),
            first_certain_turn: reviews.map(|review| Some(first_certain(review)?.turn)),
            earliest: reviews.map(|review| Some(earliest(review)?.line)),
            earliest_turn: reviews.map(|review| Some(earliest(review)?.turn)),
            players: reviews.map(|review| {
                self.player_review(review, if me == Some(review.player) { &missed } else { &[] })
            }),
        }))
    }

    fn moment(&self, progress: &Progress) -> Moment {
        Moment {
            line: progress.after.map_or(0, |event| self.line(event)),
            turn: progress.after.map_or(0, |event| self.turn(event)),
            envelopes: progress.envelopes,
        }
    }

    fn player_review(&self, review: &Review, missed: &[BetterQuestion]) -> PlayerReview {
        let progress: Vec<Moment> = review.progress.iter().map(|progress| self.moment(progress)).collect();
        let by_turn = self.by_turn(&progress);
        let mut findings = self.review_findings(review);
        if missed.is_empty() && self.game().me() == Some(review.player) && self.has_asked(review.player) {
            findings.push(Hindsight::NoBetterQuestion);
        }
        PlayerReview {
            summary: findings.iter().map(Message::of).collect(),
            turns_after: review.turns_after,
            most_telling: most_telling(&progress).into_iter().map(|place| progress[place].line).collect(),
            most_telling_by_turn: most_telling(&by_turn),
            progress,
            by_turn,
            unrecorded: self.lines(&review.unrecorded),
            unrecorded_turns: self.turns(&review.unrecorded),
            better_questions: missed.iter().map(|missed| self.missed_question(missed)).collect(),
        }
    }

    fn has_asked(&self, player: Player) -> bool {
        self.game().entries().any(|(_, entry)| entry.asker() == Some(player))
    }

    fn missed_question(&self, missed: &BetterQuestion) -> MissedQuestion {
        let BetterQuestion { event, bits_asked, better, bits } = *missed;
        let ask = better.asked().map(|asked| self.name(asked));
        let cards = self.names(better.cards);
        let subject = self.game().rules().subject_name(better.cards);
        let instead = match ask.clone() {
            Some(player) => Instead::Asking { player, subject },
            None if better.form == Form::Poll => Instead::AskingEveryone { subject },
            None => Instead::Suggesting { cards: cards.clone() },
        };
        let times = (bits_asked >= NO_BITS).then(|| bits / bits_asked);
        let message = Message::of(&Hindsight::BetterQuestion { when: self.when(event), instead, times });
        MissedQuestion {
            line: self.line(event),
            turn: self.turn(event),
            bits_asked,
            ask,
            cards,
            bits,
            message,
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

    fn review_findings(&self, review: &Review) -> Vec<Hindsight> {
        let player =
            Reviewee { player: self.name(review.player), is_me: self.game().me() == Some(review.player) };
        let when = |place: usize| review.progress[place].after.map(|event| self.when(event));
        let verdict = match (review.first_certain, review.earliest) {
            (Some(first), _) => Hindsight::CouldBeCertain {
                player: player.clone(),
                when: when(first),
                turns_after: review.turns_after,
            },
            (None, Some(earliest)) => {
                let unrecorded = self.whens(&review.unsettled);
                return vec![Hindsight::MayHaveBeenCertain { player, earliest: when(earliest), unrecorded }];
            }
            (None, None) if Course::of(self.game()).phase() == Phase::Over => {
                return vec![Hindsight::NeverCertain { player }];
            }
            (None, None) => return vec![Hindsight::NotCertainYet { player }],
        };
        let turn_of = |place: Option<usize>| place.and_then(when).map(When::turn);
        if turn_of(review.earliest) == turn_of(review.first_certain) {
            return vec![verdict];
        }
        let earliest = review.earliest.and_then(when);
        vec![
            verdict,
            Hindsight::MayHaveKnownSooner { player, earliest, unrecorded: self.whens(&review.unsettled) },
        ]
    }
}

/// The places of the moments that cut the envelopes by the largest factors, best first.
fn most_telling(moments: &[Moment]) -> Vec<usize> {
    let cut = |place: usize| match (moments[place - 1].envelopes, moments[place].envelopes) {
        (Some(before), Some(after)) => before as f64 / after as f64,
        _ => 1.0,
    };
    let mut places: Vec<usize> = (1..moments.len()).filter(|&place| cut(place) > 1.0).collect();
    tiny_sort::stable::sort_by(&mut places, |&one, &other| cut(other).total_cmp(&cut(one)));
    places.truncate(MOST_TELLING);
    places
}
