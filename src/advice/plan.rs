//! Whether a turn is better spent on something other than the best question on offer.

use super::Adviser;
use super::aims::Aims;
use super::tuning::plan::{FEWEST_BITS, MARGIN, MOST_ENVELOPES};
use crate::{CardSet, Holder, Question, Refusal};

/// What to do with a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TurnPlan {
    /// Put the best question on offer.
    Ask,
    /// Swap all one's questions.
    Discard,
    /// Put a question that is not on offer, and accuse straight after it.
    LastQuestion {
        question: Question,
        /// The chance that the accusation is then right.
        chance: f64,
    },
}

impl Adviser {
    /// The plan for the player's next turn, on which `best` is the best question on offer.
    pub(crate) fn plan(&self, best: Question) -> Result<TurnPlan, Refusal> {
        // Either move is a bet against the whole offer, so all of it has to be known.
        let knows_offer = self.course.missing_offers(self.me) == Some(0);
        let may_discard = self.course.may_discard(self.me);
        let may_ask_last = self.course.may_ask_last_question(self.me);
        let is_solved = self.marks.open(Holder::Envelope).is_empty();
        if !knows_offer || is_solved || !(may_discard || may_ask_last) {
            return Ok(TurnPlan::Ask);
        }
        let figures = self.figures(best)?;
        if may_ask_last && let Some(plan) = self.last_question(figures.best_guess)? {
            return Ok(plan);
        }
        Ok(if may_discard && figures.bits < FEWEST_BITS { TurnPlan::Discard } else { TurnPlan::Ask })
    }

    /// A last question that wins more often than playing on. `usual_guess` is the chance of being right
    /// after the best question on offer, which leaves the choice between a gamble and a wait.
    fn last_question(&self, usual_guess: f64) -> Result<Option<TurnPlan>, Refusal> {
        if self.census.envelopes(&self.budget)?.len() > MOST_ENVELOPES {
            return Ok(None);
        }
        let mut others = self.game.questions(self.me);
        others.retain(|question| !self.course.is_on_offer(self.me, question.cards));
        others.retain(|&question| self.course.can_be_answered(question));
        let ranked = self.rate_for(Aims::TO_FINISH, self.belief()?, &others, CardSet::EMPTY)?;
        let Some(question) = ranked.first().map(|rated| rated.question) else { return Ok(None) };
        let chance = self.figures(question)?.best_guess;
        let by_playing_on = usual_guess.max(self.chance_a_round_later(usual_guess)?);
        Ok((chance > by_playing_on + MARGIN).then_some(TurnPlan::LastQuestion { question, chance }))
    }
}
