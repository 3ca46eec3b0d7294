//! What makes one question better than another.

use super::figures::Figures;
use super::tuning::aims::{FINISHING, FINISHING_BY_A_COUNT, FINISHING_LAST, SIDE_BITS, SIDE_BITS_OF_A_COUNT};
use crate::{Budget, Question, Refusal};

/// What counts besides the bits about the envelope.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Aims {
    side_bits: f64,
    finishing: f64,
    /// Whether it counts what the question does to the other players.
    pub minds_rivals: bool,
}

impl Aims {
    pub const BITS_ALONE: Self = Self { side_bits: 0.0, finishing: 0.0, minds_rivals: false };
    pub const TO_WIN: Self = Self { side_bits: SIDE_BITS, finishing: FINISHING, minds_rivals: true };
    pub const TO_FINISH: Self = Self { side_bits: 0.0, finishing: FINISHING_LAST, minds_rivals: false };

    pub fn for_counts(self) -> Self {
        if self != Self::TO_WIN {
            return self;
        }
        Self { side_bits: SIDE_BITS_OF_A_COUNT, finishing: FINISHING_BY_A_COUNT, ..self }
    }

    pub fn without_finishing(self) -> Self {
        Self { finishing: 0.0, ..self }
    }

    pub fn score(self, figures: &Figures) -> f64 {
        let side_bits = (figures.answer_bits - figures.bits) * (1.0 - figures.best_guess).max(0.0);
        figures.bits + self.side_bits * side_bits + self.finishing * figures.best_guess
    }
}

/// Questions that tell just the same, of which there is at least one, and their score.
pub(super) struct Candidate {
    pub alike: Vec<Question>,
    pub score: f64,
    /// What the score comes from.
    pub figures: Figures,
}

impl Candidate {
    pub fn rate(&mut self, aims: Aims, figures: Figures) {
        self.score = aims.score(&figures);
        self.figures = figures;
    }
}

/// Scores each candidate anew, and puts the best first.
pub(super) fn sort_by_score(
    candidates: &mut [Candidate],
    budget: &Budget,
    aims: Aims,
    mut figures: impl FnMut(Question) -> Figures,
) -> Result<(), Refusal> {
    let count = candidates.len();
    for (place, candidate) in candidates.iter_mut().enumerate() {
        budget.report_step(place, count)?;
        candidate.rate(aims, figures(candidate.alike[0]));
    }
    best_first(candidates);
    Ok(())
}

pub(super) fn best_first(candidates: &mut [Candidate]) {
    tiny_sort::stable::sort_by(candidates, |a, b| b.score.total_cmp(&a.score));
}
