//! What a question is worth, with every fitting deal counted once.
//!
//! The deals are split into cases by how each player responds, and each case is counted. Where that is too
//! much work, the figures are sampled and say so.

use super::Adviser;
use super::adviser::once;
use super::answers::{Answer, Hearing};
use super::belief::draw_deals;
use super::figures::{Figures, Joint};
use super::tuning::worth::{LEAST_ERROR, MOST_WORK, SAMPLES};
use super::tuning::{DEALS_PER_REPORT, seed};
use crate::random::Random;
use crate::{Deal, Holder, Question, Refusal};

/// The value of a question.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Worth {
    /// The mutual information between the answer and the envelope.
    pub bits: f64,
    /// The chance that the answer leaves one envelope.
    pub solves: f64,
    /// `None` if those are exact. If they are sampled, the rough error of each, from how far each half
    /// of the samples is from the whole.
    pub errors: Option<[f64; 2]>,
}

impl Adviser {
    /// What `question` is worth.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn worth(&self, question: Question) -> Result<Worth, Refusal> {
        if let Some(Figures { bits, solves, .. }) = self.exact_figures(question, MOST_WORK)? {
            return Ok(Worth { bits, solves, errors: None });
        }
        let halves = self.sampled_halves(question)?;
        let whole = Figures::of(&mut halves.concat());
        let mut bits_error = LEAST_ERROR;
        let mut solves_error = LEAST_ERROR;
        for mut half in halves {
            self.budget.report(0.5)?;
            let half = Figures::of(&mut half);
            bits_error = bits_error.max((half.bits - whole.bits).abs());
            solves_error = solves_error.max((half.solves - whole.solves).abs());
        }
        Ok(Worth { bits: whole.bits, solves: whole.solves, errors: Some([bits_error, solves_error]) })
    }

    /// Exact where that is cheap, and sampled otherwise.
    pub(super) fn figures(&self, question: Question) -> Result<Figures, Refusal> {
        match self.exact_figures(question, MOST_WORK)? {
            Some(figures) => Ok(figures),
            None => Ok(Figures::of(&mut self.sampled_halves(question)?.concat())),
        }
    }

    /// `None` if the cases' graphs and lists of envelopes would take more than `most_work` bytes.
    pub(super) fn exact_figures(
        &self,
        question: Question,
        most_work: usize,
    ) -> Result<Option<Figures>, Refusal> {
        let Some(cases) = self.cases(question) else { return Ok(None) };
        if cases.len().saturating_mul(self.census.bytes()) > most_work {
            return Ok(None);
        }
        let hearing = Hearing { responders: &self.responders, question };
        let mut joints = Vec::new();
        for case in cases {
            let Some(census) = self.position.with(case.facts(question)).census(&self.budget)? else {
                continue;
            };
            let envelopes = census.envelopes(&self.budget)?;
            let mut answers: Vec<Answer> = Vec::new();
            hearing.each_answer_to(&|player| case.response_of(player), &mut |answer| answers.push(answer));
            let joints_after = joints.len() + answers.len() * envelopes.len();
            if joints_after.saturating_mul(size_of::<Joint>()) > most_work {
                return Ok(None);
            }
            for answer in answers {
                for &(envelope, deals) in &envelopes {
                    joints.push(Joint {
                        answer: answer.name,
                        envelope,
                        weight: answer.chance * deals as f64,
                    });
                }
            }
        }
        Ok(Some(Figures::of(&mut joints)))
    }

    /// The answers to `question` in two separate samples of the deals.
    fn sampled_halves(&self, question: Question) -> Result<[Vec<Joint>; 2], Refusal> {
        let hearing = Hearing { responders: &self.responders, question };
        let mut halves = [Vec::new(), Vec::new()];
        for (sample, deal) in self.samples()?.iter().enumerate() {
            if sample % DEALS_PER_REPORT == 0 {
                self.budget.report_step(sample, SAMPLES)?;
                // The halves are sorted once more as a whole.
                self.budget.afford(4 * size_of_val(&halves[0][..]))?;
            }
            let envelope = deal.hand(Holder::Envelope);
            hearing.each_answer(deal, &mut |answer| {
                halves[sample % 2].push(Joint { answer: answer.name, envelope, weight: answer.chance });
            });
        }
        Ok(halves)
    }

    fn samples(&self) -> Result<&[Deal], Refusal> {
        let draw = || draw_deals(&self.census, SAMPLES, &mut Random::new(seed::WORTH), &self.budget);
        Ok(once(&self.kept.samples, draw)?)
    }
}
