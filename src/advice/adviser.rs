//! What an adviser knows. Each kind of advice is in a module of its own.

use std::sync::OnceLock;

use super::belief::Belief;
use super::inference::{Impressions, Inference};
use super::likely::Likely;
use super::ranking::Rated;
use super::tuning::belief::{EVEN_SAMPLES, EVEN_SAMPLES_IN_A_BLEND};
use crate::course::{Course, Pawn};
use crate::engine::{Census, Marks, Position};
use crate::game::Responders;
use crate::habits::Skill;
use crate::{Budget, Deal, Game, Player, Refusal, View, Viewpoint};

/// Advice for one player. It is built from what they have seen and nothing else, and its effort is bounded
/// by work done, so the same game always gets the same advice.
#[derive(Clone, Debug)]
pub struct Adviser {
    /// As `me` has seen it.
    pub(super) game: Game,
    pub(super) me: Player,
    pub(super) course: Course,
    pub(super) responders: Responders,
    pub(super) position: Position,
    pub(super) census: Census,
    pub(super) marks: Marks,
    pub(super) budget: Budget,
    /// Whether the odds of the envelope allow for how people play.
    reads_play: bool,
    pub(super) skill: Option<Skill>,
    /// The player's own, where the board is in use.
    pub(super) pawn: Option<Pawn>,
    pub(super) kept: Kept,
}

/// What several kinds of advice need, worked out once.
#[derive(Clone, Debug, Default)]
pub(super) struct Kept {
    inference: OnceLock<Option<Inference>>,
    belief: OnceLock<Belief>,
    even_belief: OnceLock<Belief>,
    likely: OnceLock<Likely>,
    pub survey: OnceLock<Vec<Rated>>,
    /// For every question whose worth is sampled.
    pub samples: OnceLock<Vec<Deal>>,
}

impl View<'_> {
    /// An adviser for `player`, whatever this view's own viewpoint; `None` if no deal fits what they saw.
    ///
    /// # Errors
    /// If counting the deals is past the budget.
    pub fn adviser(&self, player: Player) -> Result<Option<Adviser>, Refusal> {
        if !self.game.is_seated(player) {
            return Ok(None);
        }
        let game = self.game.seen_by(player);
        let position = self.seen_from(Viewpoint::Player(player)).position();
        let Some(census) = position.census(&self.budget)? else { return Ok(None) };
        let course = Course::of(&game);
        Ok(Some(Adviser {
            me: player,
            responders: Responders::new(game.seating(), player, course.absent()),
            pawn: course.pawn(player),
            course,
            marks: census.marks(),
            game,
            position,
            census,
            budget: self.budget.clone(),
            reads_play: true,
            skill: None,
            kept: Kept::default(),
        }))
    }
}

impl Adviser {
    /// Everything that is certain.
    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    /// An adviser whose questions and best guess go by the exact odds, and not by how people play.
    #[must_use]
    pub fn by_cards_alone(self) -> Self {
        Self { reads_play: false, kept: Kept::default(), ..self }
    }

    /// An adviser that has been told how well the other players keep notes.
    #[must_use]
    pub fn against(self, rivals: Skill) -> Self {
        Self { skill: Some(rivals), kept: Kept::default(), ..self }
    }

    /// An adviser whose pawn is as given, wherever the game has it.
    pub(crate) fn with_pawn(self, pawn: Option<Pawn>) -> Self {
        Self { pawn, ..self }
    }

    /// An adviser for whom play stands so, whatever the game says.
    pub(crate) fn with_course(self, course: Course) -> Self {
        Self { course, ..self }
    }

    pub(crate) fn pawn(&self) -> Option<Pawn> {
        self.pawn
    }

    /// `None` where there is nothing to read.
    fn inference(&self) -> Result<Option<&Inference>, Refusal> {
        let infer = || Inference::of(&self.game, &self.census, self.skill, &self.budget);
        Ok(once(&self.kept.inference, infer)?.as_ref())
    }

    /// `None` until a rival has made a suggestion.
    pub(super) fn impressions(&self) -> Result<Option<&Impressions>, Refusal> {
        Ok(self.inference()?.and_then(|inference| inference.impressions.as_ref()))
    }

    pub(super) fn inference_about_cards(&self) -> Result<Option<&Inference>, Refusal> {
        if self.reads_play { self.inference() } else { Ok(None) }
    }

    /// The deals on which questions are tried.
    pub(super) fn belief(&self) -> Result<&Belief, Refusal> {
        let Some(inference) = self.inference_about_cards()? else { return self.even_belief() };
        once(&self.kept.belief, || {
            let even = Belief::even(&self.census, EVEN_SAMPLES_IN_A_BLEND, &self.budget)?;
            Ok(inference.belief.blended(&even, inference.share_of_exact_odds()))
        })
    }

    pub(super) fn even_belief(&self) -> Result<&Belief, Refusal> {
        once(&self.kept.even_belief, || Belief::even(&self.census, EVEN_SAMPLES, &self.budget))
    }

    /// The odds that the advice rests on.
    pub(crate) fn likely(&self) -> Result<&Likely, Refusal> {
        let likely = || Likely::of(&self.game, &self.census, self.inference_about_cards()?, &self.budget);
        once(&self.kept.likely, likely)
    }

    /// The other players who can still win.
    pub(super) fn contenders(&self) -> impl Iterator<Item = Player> + Clone {
        self.game.after(self.me).filter(|&rival| self.course.can_win(rival))
    }
}

/// What `kept` holds, worked out now if it is empty. Work that is refused is not kept.
pub(super) fn once<T>(kept: &OnceLock<T>, work: impl FnOnce() -> Result<T, Refusal>) -> Result<&T, Refusal> {
    if let Some(value) = kept.get() {
        return Ok(value);
    }
    let value = work()?;
    Ok(kept.get_or_init(|| value))
}
