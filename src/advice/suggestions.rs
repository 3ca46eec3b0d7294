//! Ranks suggestions on a belief: all of them on a few deals, then the best again on many.

use super::Adviser;
use super::aims::{Aims, Candidate, sort_by_score};
use super::answers::Hearing;
use super::belief::{Belief, Weighed};
use super::figures::{Figures, surprise};
use super::tuning::suggestions::{
    FEWEST_DEALS, FINAL_DEALS, FINALISTS, FINALISTS_OF_A_ROOM, FIRST_ROUND_WORK, MOST_DEALS, SLOTS,
};
use crate::{CardSet, Refusal};

/// Gives the number of finalists, who come first. They include the best for each of `rooms`.
pub(super) fn sort(
    adviser: &Adviser,
    belief: &Belief,
    candidates: &mut [Candidate],
    aims: Aims,
    rooms: CardSet,
) -> Result<usize, Refusal> {
    let mut sheet =
        AnswerSheet { slots: vec![Slot::default(); SLOTS], heard: Vec::new(), heard_here: Vec::new() };
    let mut round = |candidates: &mut [Candidate], deals: usize| {
        let belief = belief.thinned(deals);
        sort_by_score(candidates, &adviser.budget, aims, |question| {
            sheet.figures(&belief, Hearing { responders: &adviser.responders, question })
        })
    };
    let mut finalists = candidates.len();
    if finalists > FINALISTS {
        round(candidates, (FIRST_ROUND_WORK / candidates.len()).clamp(FEWEST_DEALS, MOST_DEALS))?;
        finalists = if rooms.is_empty() { FINALISTS } else { best_of_each_room_first(candidates, rooms) };
    }
    round(&mut candidates[..finalists], FINAL_DEALS)?;
    Ok(finalists)
}

/// Gives how many those are.
fn best_of_each_room_first(candidates: &mut [Candidate], rooms: CardSet) -> usize {
    // Each of these has the rooms that still lack a first finalist, a second and so on.
    let mut lacking = [rooms; FINALISTS_OF_A_ROOM];
    let mut finalists = 0;
    for place in 0..candidates.len() {
        let mut named: CardSet = candidates[place].alike.iter().map(|question| question.cards).collect();
        let is_wanted = lacking.iter().any(|rooms| rooms.meets(named));
        for rooms in &mut lacking {
            (*rooms, named) = (*rooms - named, named - *rooms);
        }
        if is_wanted {
            candidates[finalists..=place].rotate_right(1);
            finalists += 1;
        }
    }
    finalists
}

/// The weight of one answer.
#[derive(Clone, Copy, Default)]
struct Slot {
    with_this_envelope: f64,
    with_likeliest: f64,
    in_all: f64,
}

/// Tallies one question's answers, envelope by envelope. It is blank again after each question.
struct AnswerSheet {
    slots: Vec<Slot>,
    /// The slots in use, for the question and for the envelope at hand.
    heard: Vec<usize>,
    heard_here: Vec<usize>,
}

impl AnswerSheet {
    /// The bits about the envelope are H(answer) - H(answer | envelope). `solves` is left at 0.
    fn figures(&mut self, belief: &Belief, hearing: Hearing) -> Figures {
        let mut side_bits = 0.0;
        for deals in belief.by_envelope() {
            self.tally(deals, hearing);
            side_bits += self.close_envelope();
        }
        let mut figures = Figures::default();
        for index in self.heard.drain(..) {
            let slot = std::mem::take(&mut self.slots[index]);
            figures.answer_bits += surprise(slot.in_all);
            figures.best_guess += slot.with_likeliest;
        }
        figures.bits = figures.answer_bits - side_bits;
        figures
    }

    fn tally(&mut self, deals: &[Weighed], hearing: Hearing) {
        for Weighed { deal, weight } in deals {
            hearing.each_answer(deal, &mut |answer| {
                let index = (answer.name % SLOTS as u64) as usize;
                let slot = &mut self.slots[index];
                if slot.with_this_envelope == 0.0 {
                    self.heard_here.push(index);
                }
                slot.with_this_envelope += weight * answer.chance;
            });
        }
    }

    /// Adds one envelope's answers to the totals, and gives its part of H(answer | envelope).
    fn close_envelope(&mut self) -> f64 {
        // With one answer that part is 0, and logarithms are most of the work.
        let is_mixed = self.heard_here.len() > 1;
        let mut envelope_chance = 0.0;
        let mut joint_bits = 0.0;
        for index in self.heard_here.drain(..) {
            let slot = &mut self.slots[index];
            let chance = std::mem::take(&mut slot.with_this_envelope);
            if slot.in_all == 0.0 {
                self.heard.push(index);
            }
            slot.in_all += chance;
            slot.with_likeliest = slot.with_likeliest.max(chance);
            envelope_chance += chance;
            if is_mixed {
                joint_bits += surprise(chance);
            }
        }
        if is_mixed { joint_bits - surprise(envelope_chance) } else { 0.0 }
    }
}
