//! What an adviser knows. Each kind of advice is in a module of its own.

use std::sync::OnceLock;

use super::belief::Belief;
use super::habits::Habits;
use super::tuning::belief::WEIGHED_SAMPLES;
use crate::course::Course;
use crate::engine::{Census, Marks, Position};
use crate::game::Responders;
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
    /// For both the ranking and the gamble.
    belief: OnceLock<Belief>,
    /// For every question whose worth is sampled.
    pub(super) samples: OnceLock<Vec<Deal>>,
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
            course,
            marks: census.marks(),
            game,
            position,
            census,
            budget: self.budget.clone(),
            belief: OnceLock::new(),
            samples: OnceLock::new(),
        }))
    }
}

impl Adviser {
    /// Everything that is certain.
    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    /// A deal is as likely as it makes the questions and the cards that were seen.
    pub(super) fn belief(&self) -> Result<&Belief, Refusal> {
        if let Some(belief) = self.belief.get() {
            return Ok(belief);
        }
        let habits = Habits::new(&self.game, self.me);
        let weigh = |deal: &Deal, random: &mut _| habits.likelihood(deal, random);
        let belief = Belief::sampled(&self.census, WEIGHED_SAMPLES, weigh, &self.budget)?;
        Ok(self.belief.get_or_init(|| belief))
    }
}
