//! A check of a player's own marks, and a hint.

use serde::{Deserialize, Serialize};

use super::setup::card_named;
use super::{Asker, ErrorReport, Message, Outcome, StepReport};
use crate::explain::{Coach, Mark, Nudge, Rule, Step};
use crate::words::Coaching;
use crate::{Holder, ReadError, When};

/// A tick or a cross that a player makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct OwnMark {
    /// The card.
    pub card: String,
    /// A player, `envelope` or `pile`.
    pub holder: String,
    /// True for a tick.
    pub has: bool,
}

/// How some marks stand to what can be known.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Checked {
    /// How many there are of each sort, for people.
    pub summary: Message,
    /// Those whose opposite is certain.
    pub wrong: Vec<OwnMark>,
    /// Those that may be true, and need not be.
    pub unproved: Vec<OwnMark>,
    /// What is certain and has no mark. Crosses that go without saying beside a tick are left out.
    pub missed: Vec<OwnMark>,
}

/// The next step that a player could take, in three stages, each of which says more.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// Where to look, or that there is nothing to find.
    pub look: Message,
    /// Which turns matter; null if there is nothing to find.
    pub evidence: Option<Message>,
    /// Those turns.
    pub turns: Vec<usize>,
    /// The step. One that supposes or takes a difference has the steps of that before it.
    pub steps: Vec<StepReport>,
    /// The marks that it makes.
    pub marks: Vec<OwnMark>,
}

impl Asker<'_> {
    /// Which of `marks` are wrong or not yet proved, and which are missing. Given hands and face-up cards need no marks.
    ///
    /// # Errors
    /// If a mark names no card or holder of the game.
    pub fn check(&self, marks: &[OwnMark]) -> Result<Outcome<Checked>, Box<ErrorReport>> {
        let checked = |coach: Coach| {
            let [wrong, unproved, missed] =
                [&coach.wrong, &coach.unproved, &coach.missed()].map(|marks| self.own_marks(marks));
            let summary =
                Coaching::MarksChecked { wrong: wrong.len(), unproved: unproved.len(), missed: missed.len() };
            Checked { summary: Message::of(&summary), wrong, unproved, missed }
        };
        Ok(self.outcome(Coach::new(self.view(), &self.read_marks(marks)?).map(|coach| coach.map(checked))))
    }

    /// What a player with these `marks` could work out next. It corrects a wrong mark first, and then leads toward
    /// the envelope.
    ///
    /// # Errors
    /// If a mark names no card or holder of the game.
    pub fn hint(&self, marks: &[OwnMark]) -> Result<Outcome<Hint>, Box<ErrorReport>> {
        let hinted = |coach: Coach| {
            let idle = if coach.is_solved() { Coaching::EnvelopeFound } else { Coaching::NothingToFind };
            Ok(coach.nudge()?.map_or_else(|| Hint::only(&idle), |nudge| self.hint_at(&nudge)))
        };
        let coach = Coach::new(self.view(), &self.read_marks(marks)?);
        Ok(self.outcome(coach.and_then(|coach| coach.map(hinted).transpose())))
    }

    fn hint_at(&self, nudge: &Nudge) -> Hint {
        let whens = self.whens(&nudge.argument.events());
        let mut turns: Vec<usize> = whens.into_iter().map(When::turn).filter(|&turn| turn > 0).collect();
        turns.dedup();
        Hint {
            look: Message::of(&self.where_to_look(nudge)),
            evidence: Some(Message::of(&Coaching::TurnsThatMatter { turns: turns.clone() })),
            turns,
            steps: self.steps(&nudge.argument),
            marks: self.own_marks(&nudge.marks),
        }
    }

    fn where_to_look(&self, nudge: &Nudge) -> Coaching {
        let OwnMark { card, holder, .. } = self.own_mark(nudge.marks[0]);
        let step = nudge.argument.steps.last().expect("a nudge has a step");
        let is_of_whole_hand = |step: &Step| {
            step.counts.iter().any(|count| {
                count.claim.cards == self.game().deck().cards() && count.claim.holder != Holder::Envelope
            })
        };
        match step.rule {
            _ if nudge.corrects => Coaching::LookAtWrongMark { card, holder },
            Rule::Stated => Coaching::LookForUnnoted { holder },
            Rule::HeldElsewhere | Rule::OthersRuledOut | Rule::Cases => Coaching::LookAtCard { card },
            Rule::SharedCards | Rule::JustEnoughRoom => {
                Coaching::LookAtRoom { cards: self.names(step.among) }
            }
            Rule::Suppose | Rule::Refuted => {
                Coaching::TrySupposing { card, holder, has: !nudge.marks[0].has }
            }
            _ if is_of_whole_hand(step) => Coaching::LookAtHandSize { holder },
            Rule::OnlyCardsLeft | Rule::NoRoomLeft | Rule::Difference | Rule::SpokenFor | Rule::MakingUp => {
                Coaching::LookAtHolder { holder }
            }
        }
    }

    /// A mark that is given twice counts once.
    fn read_marks(&self, marks: &[OwnMark]) -> Result<Vec<Mark>, ReadError> {
        let game = self.game();
        let mut read = Vec::new();
        for OwnMark { card, holder, has } in marks {
            let mark =
                Mark { holder: game.parse_holder(holder)?, card: card_named(game.deck(), card)?, has: *has };
            if !read.contains(&mark) {
                read.push(mark);
            }
        }
        Ok(read)
    }

    fn own_marks(&self, marks: &[Mark]) -> Vec<OwnMark> {
        marks.iter().map(|&mark| self.own_mark(mark)).collect()
    }

    fn own_mark(&self, Mark { holder, card, has }: Mark) -> OwnMark {
        OwnMark { card: self.game().deck().name(card).into(), holder: self.name(holder), has }
    }
}

impl Hint {
    fn only(look: &Coaching) -> Self {
        Self {
            look: Message::of(look),
            evidence: None,
            turns: Vec::new(),
            steps: Vec::new(),
            marks: Vec::new(),
        }
    }
}
