//! Ranks questions whose answers are counts.
//!
//! Such an answer tells little about any one envelope, and samples spread over thousands of envelopes make
//! every answer look telling. So the first round looks at the envelope card by card, which needs far fewer
//! samples, and the best questions are then counted exactly. Where the rivals' play is read, few envelopes are
//! left, and the final is on the weighed samples instead.

use std::f64::consts::LN_2;

use super::Adviser;
use super::aims::{Aims, Candidate, best_first, sort_by_score};
use super::answers::Hearing;
use super::belief::Belief;
use super::figures::{Figures, Joint, surprise};
use super::tuning::counted::{FEWEST_DEALS, FINALISTS, FIRST_ROUND_WORK, MOST_WORK};
use crate::budget::unless_too_large;
use crate::cards::MAX_CARDS;
use crate::{CardSet, Holder, Refusal};

/// Gives the number of finalists, who come first.
pub(super) fn sort(
    adviser: &Adviser,
    belief: &Belief,
    candidates: &mut [Candidate],
    aims: Aims,
) -> Result<usize, Refusal> {
    let samples = (FIRST_ROUND_WORK / candidates.len().max(1)).max(FEWEST_DEALS).min(belief.samples);
    let belief = belief.thinned(samples);
    let mut overall = Hidden::default();
    for weighed in &belief.deals {
        overall.add(weighed.envelope(), weighed.weight);
    }
    // Card by card, the best guess is known only for an envelope of one.
    let roughly = if adviser.game.size(Holder::Envelope) == 1 { aims } else { aims.without_finishing() };
    sort_by_score(candidates, &adviser.budget, roughly, |question| {
        let hearing = Hearing { responders: &adviser.responders, question };
        card_by_card(hearing, &belief, &overall)
    })?;

    let is_by_play = aims.minds_rivals && adviser.inference_about_cards()?.is_some();
    // Exact and rough scores cannot be compared, so the final ends at the first that is too much work.
    let mut finalists = 0;
    for candidate in candidates.iter_mut().take(FINALISTS) {
        let question = candidate.alike[0];
        let figures = if is_by_play {
            Some(sampled(Hearing { responders: &adviser.responders, question }, &belief))
        } else {
            unless_too_large(adviser.exact_figures(question, MOST_WORK))?.flatten()
        };
        let Some(figures) = figures else { break };
        candidate.rate(aims, figures);
        finalists += 1;
    }
    best_first(&mut candidates[..finalists]);
    Ok(finalists)
}

fn sampled(hearing: Hearing, belief: &Belief) -> Figures {
    let mut joints = Vec::new();
    for weighed in &belief.deals {
        hearing.each_answer(&weighed.deal, &mut |answer| {
            let weight = answer.chance * weighed.weight;
            joints.push(Joint { answer: answer.name, envelope: weighed.envelope(), weight });
        });
    }
    Figures::of(&mut joints)
}

/// The weight of some deals, and of those among them in which each card is hidden.
struct Hidden {
    in_all: f64,
    by_card: [f64; MAX_CARDS],
}

impl Default for Hidden {
    fn default() -> Self {
        Self { in_all: 0.0, by_card: [0.0; MAX_CARDS] }
    }
}

impl Hidden {
    fn add(&mut self, envelope: CardSet, weight: f64) {
        self.in_all += weight;
        for card in envelope {
            self.by_card[card.index()] += weight;
        }
    }
}

/// The sum of what the answer tells about each hidden card stands in for its bits. `solves` is left at 0.
fn card_by_card(hearing: Hearing, belief: &Belief, overall: &Hidden) -> Figures {
    let mut by_answer: Vec<(u64, Hidden)> = Vec::new();
    for weighed in &belief.deals {
        hearing.each_answer(&weighed.deal, &mut |answer| {
            let place =
                by_answer.iter().position(|&(name, _)| name == answer.name).unwrap_or(by_answer.len());
            if place == by_answer.len() {
                by_answer.push((answer.name, Hidden::default()));
            }
            let (_, hidden) = &mut by_answer[place];
            hidden.add(weighed.envelope(), weighed.weight);
        });
    }
    let mut figures = Figures::default();
    let mut cells = 0;
    for (_, hidden) in &by_answer {
        for (&together, &alone) in hidden.by_card.iter().zip(&overall.by_card) {
            if together > 0.0 {
                figures.bits += together * (together / (hidden.in_all * alone)).log2();
                cells += 1;
            }
        }
        figures.answer_bits += surprise(hidden.in_all);
        figures.best_guess += hidden.by_card.iter().copied().fold(0.0, f64::max);
    }
    // Each cell of a sampled table adds this much by chance alone (Miller and Madow).
    figures.bits -= f64::from(cells) / (2.0 * belief.samples as f64 * LN_2);
    figures
}
