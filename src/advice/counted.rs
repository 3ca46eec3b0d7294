//! Ranks questions whose answers are counts.
//!
//! Such an answer tells little about any one envelope, and samples spread over thousands of envelopes make
//! every answer look telling. So the first round looks at the envelope card by card, which needs far fewer
//! samples, and the best questions are then counted exactly.

use super::Adviser;
use super::answers::Responders;
use super::belief::Belief;
use super::ranking::{Aims, Scored, sort_by_score, surprise};
use super::worth::Figures;
use crate::cards::MAX_CARDS;
use crate::{Holder, Question};

/// Questions times deals in the first round.
const FIRST_ROUND_WORK: usize = 2_000_000;
const FINALISTS: usize = 12;
/// What counting one finalist may take, in bytes of graph.
const MOST_WORK: usize = 3 << 20;

pub(super) fn sort(adviser: &Adviser, belief: &Belief, ranked: &mut [Scored], aims: Aims) {
    let responders = Responders::new(&adviser.game, adviser.me);
    let samples = (FIRST_ROUND_WORK / ranked.len().max(1)).max(50).min(belief.samples);
    let belief = belief.thinned(samples);
    let mut hidden = [0.0; MAX_CARDS];
    for (deal, weight) in &belief.deals {
        deal.hand(Holder::Envelope).iter().for_each(|card| hidden[card.index()] += weight);
    }
    // Card by card, the best guess is known only for an envelope of one.
    let roughly = if adviser.game.size(Holder::Envelope) == 1 { aims } else { aims.without_finishing() };
    sort_by_score(ranked, |question| card_by_card(&responders, &belief, &hidden, question, roughly));
    let exact = |(_, alike): &Scored| {
        let Figures { bits, answer_bits, best_guess, .. } =
            adviser.exact_figures(alike[0], MOST_WORK).ok()??;
        Some(aims.score(bits, answer_bits, best_guess))
    };
    let scores: Vec<f64> = ranked.iter().take(FINALISTS).map_while(exact).collect();
    let (finalists, mut scores) = (&mut ranked[..scores.len()], scores.into_iter());
    sort_by_score(finalists, |_| scores.next().unwrap_or_default());
}

/// The score, with the sum of what the answer tells about each hidden card standing in for its bits.
/// `hidden` is the chance of each card being in the envelope.
fn card_by_card(
    responders: &Responders,
    belief: &Belief,
    hidden: &[f64],
    question: Question,
    aims: Aims,
) -> f64 {
    // An answer, its chance, and its chance together with each card in the envelope.
    let mut answers: Vec<(u64, f64, [f64; MAX_CARDS])> = Vec::new();
    for (deal, weight) in &belief.deals {
        responders.each_answer(deal, question, &mut |answer, _| {
            let place = answers.iter().position(|known| known.0 == answer).unwrap_or_else(|| {
                answers.push((answer, 0.0, [0.0; MAX_CARDS]));
                answers.len() - 1
            });
            answers[place].1 += weight;
            for card in deal.hand(Holder::Envelope) {
                answers[place].2[card.index()] += weight;
            }
        });
    }
    let (mut bits, mut answer_bits, mut best_guess, mut cells) = (0.0, 0.0, 0.0, 0);
    for (_, chance, with_card) in &answers {
        for (both, alone) in with_card.iter().zip(hidden).filter(|(both, _)| **both > 0.0) {
            (bits, cells) = (bits + both * (both / (chance * alone)).log2(), cells + 1);
        }
        answer_bits += surprise(*chance);
        best_guess += with_card.iter().copied().fold(0.0, f64::max);
    }
    // Each cell of a sampled table adds this much by chance alone (Miller and Madow).
    bits -= f64::from(cells) / (2.0 * belief.samples as f64 * std::f64::consts::LN_2);
    aims.score(bits, answer_bits, best_guess)
}
