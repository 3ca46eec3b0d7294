//! What an answer tells, worked out from how often it comes with each envelope.

use std::collections::BTreeMap;

use crate::CardSet;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Figures {
    /// The mutual information between the answer and the envelope.
    pub bits: f64,
    /// The entropy of the answer, which is all that it tells.
    pub answer_bits: f64,
    /// The chance that the answer leaves one envelope.
    pub solves: f64,
    /// The chance that the likeliest envelope after the answer is right.
    pub best_guess: f64,
}

/// An answer and an envelope that come together. Their weights need not add up to 1, and a pair may repeat.
#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub answer: u64,
    pub envelope: CardSet,
    pub weight: f64,
}

/// One outcome's part of an entropy.
pub(super) fn surprise(chance: f64) -> f64 {
    if chance > 0.0 { -chance * chance.log2() } else { 0.0 }
}

impl Figures {
    /// The bits are H(answer) + H(envelope) - H(answer, envelope).
    pub fn of(joints: &mut [Joint]) -> Self {
        joints.sort_by_key(|joint| (joint.answer, joint.envelope.sort_key()));
        let weight = |joints: &[Joint]| joints.iter().map(|joint| joint.weight).sum::<f64>();
        let total = weight(joints);
        let mut figures = Self::default();
        let mut envelope_chances = BTreeMap::new();
        let mut joint_bits = 0.0;
        for with_answer in joints.chunk_by(|a, b| a.answer == b.answer) {
            let mut likeliest = 0.0;
            for with_both in with_answer.chunk_by(|a, b| a.envelope == b.envelope) {
                let chance = weight(with_both) / total;
                joint_bits += surprise(chance);
                likeliest = chance.max(likeliest);
                *envelope_chances.entry(with_both[0].envelope.sort_key()).or_insert(0.0) += chance;
                if with_both.len() == with_answer.len() {
                    figures.solves += chance;
                }
            }
            figures.answer_bits += surprise(weight(with_answer) / total);
            figures.best_guess += likeliest;
        }
        let envelope_bits: f64 = envelope_chances.into_values().map(surprise).sum();
        // Rounding can take either just out of its range.
        figures.bits = (figures.answer_bits + envelope_bits - joint_bits).max(0.0);
        figures.solves = figures.solves.min(1.0);
        figures
    }
}
