//! Whether a slip in the record may have misled the player, and which question would show it.

use std::collections::HashSet;

use super::Adviser;
use super::answers::Hearing;
use super::tuning::confirming::{DEALS, LEAST_EXPOSED, MOST_QUESTIONS};
use super::tuning::seed;
use crate::explain::{Account, Doubt};
use crate::random::Random;
use crate::{CardSet, Deal, Question, Refusal, View, Viewpoint};

impl Adviser {
    /// The risk that a slip in what the player noted makes it wrong to name `accused`, and what to confirm.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn doubt(&self, accused: CardSet) -> Result<Doubt, Refusal> {
        let view =
            View { game: &self.game, viewpoint: Viewpoint::Player(self.me), budget: self.budget.clone() };
        let found = self.likely()?.envelopes().iter().find(|&&(cards, _)| cards == accused);
        Account::of(&view).doubt(accused, found.map_or(0.0, |&(_, chance)| chance), &self.census)
    }

    /// The one of `questions` that is likeliest to get an answer which the record rules out, if it misleads.
    /// `None` unless that is more likely than not.
    pub(crate) fn confirming_question(
        &self,
        accused: CardSet,
        doubt: &Doubt,
        questions: &[Question],
    ) -> Result<Option<Question>, Refusal> {
        let mut random = Random::new(seed::CONFIRMING);
        let fitting: Vec<Deal> = (0..DEALS).map(|_| self.census.sample(&mut random)).collect();
        let step = doubt.hidden.len().div_ceil(DEALS).max(1);
        let mut hidden: Vec<&(Deal, f64)> = doubt.hidden.iter().collect();
        tiny_sort::stable::sort_by(&mut hidden, |(_, one), (_, other)| other.total_cmp(one));
        hidden = hidden.into_iter().step_by(step).collect();
        let total: f64 = hidden.iter().map(|(_, share)| share).sum();

        // Of equally good questions, the plainest names the accused cards themselves.
        let mut candidates: Vec<Question> = questions.to_vec();
        tiny_sort::stable::sort_by_key(&mut candidates, |question| {
            std::cmp::Reverse((question.cards & accused).len())
        });
        candidates.truncate(MOST_QUESTIONS);
        let mut best = (None, LEAST_EXPOSED * total);
        for (place, &question) in candidates.iter().enumerate() {
            self.budget.report_step(place, candidates.len())?;
            let hearing = Hearing { responders: &self.responders, question };
            let mut expected = HashSet::new();
            for deal in &fitting {
                hearing.each_answer(deal, &mut |answer| expected.extend([answer.name]));
            }
            let mut exposed = 0.0;
            for (deal, share) in &hidden {
                hearing.each_answer(deal, &mut |answer| {
                    exposed += if expected.contains(&answer.name) { 0.0 } else { share * answer.chance };
                });
            }
            if exposed > best.1 {
                best = (Some(question), exposed);
            }
        }
        Ok(best.0)
    }
}
