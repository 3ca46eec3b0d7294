//! What the answer to a counted question gives the rivals, who hear it too. The best question fills in the
//! asker's notepad, and few squares of theirs.

use super::Adviser;
use super::belief::Weighed;
use super::outlook::{Outlook, after_answer};
use super::tuning::giveaway::{BITS_FOR_A_SQUARE, DEALS};
use super::tuning::seed;
use crate::engine::Position;
use crate::random::Random;
use crate::{Question, Refusal};

impl Adviser {
    /// What each of `questions` costs, in bits: by the squares that single steps would fill, for the mean rival.
    pub(super) fn giveaways(&self, questions: &[Question]) -> Result<Vec<f64>, Refusal> {
        let mut costs = vec![0.0; questions.len()];
        let cost_of_a_square = BITS_FOR_A_SQUARE / self.contenders().count() as f64;
        let mut random = Random::new(seed::GIVEAWAY);
        let deals = self.belief()?.thinned(DEALS).deals;
        for rival in self.contenders() {
            let outlook = Outlook::new(&self.game, rival);
            for (place, Weighed { deal, weight }) in deals.iter().enumerate() {
                self.budget.report_step(place, DEALS)?;
                let known = outlook.knowledge(deal, &mut random);
                let before = self.open_squares(&known);
                for (cost, &question) in costs.iter_mut().zip(questions) {
                    let after = self.open_squares(&after_answer(&self.game, &known, question, deal, false));
                    *cost += weight * cost_of_a_square * (before - after);
                }
            }
        }
        Ok(costs)
    }

    fn open_squares(&self, known: &Position) -> f64 {
        let Some(marks) = known.easy_marks() else { return 0.0 };
        self.game.holders().into_iter().map(|holder| f64::from(marks.open(holder).len())).sum()
    }
}
