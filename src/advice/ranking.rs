//! Ranks questions on a belief: all of them on a few deals, then the best again on every deal.

use std::collections::BTreeMap;

use super::Adviser;
use super::answers::Responders;
use super::belief::Belief;
use crate::game::Form;
use crate::{CardSet, Holder, Question};

/// Questions times deals in the first round, and the most deals for one question.
const FIRST_ROUND_WORK: usize = 400_000;
const FIRST_ROUND_DEALS: usize = 300;
const FINALISTS: usize = 24;
const FINAL_DEALS: usize = 2500;
/// Answers are tallied in this many slots. Only a huge table has answers enough to share one.
const SLOTS: usize = 4093;

/// What counts besides the bits about the envelope.
#[derive(Clone, Copy)]
pub(super) struct Aims {
    /// For each bit about the rest of the deal, which makes later answers tell more.
    side_bits: f64,
    /// For the chance of naming the envelope straight after the answer.
    finishing: f64,
}

pub(super) const BITS_ALONE: Aims = Aims { side_bits: 0.0, finishing: 0.0 };
pub(super) const TO_WIN: Aims = Aims { side_bits: 0.1, finishing: 1.0 };

pub(super) fn rank(adviser: &Adviser, belief: &Belief, questions: &[Question], aims: Aims) -> Vec<Question> {
    let mut alike: BTreeMap<_, Vec<Question>> = BTreeMap::new();
    questions.iter().for_each(|&question| {
        alike.entry((question.form, telling_cards(adviser, question).sort_key())).or_default().push(question)
    });
    let mut scorer = Scorer {
        responders: Responders::new(&adviser.game, adviser.me),
        aims,
        slots: vec![Slot::default(); SLOTS],
    };
    let mut sort = |ranked: &mut [(f64, Vec<Question>)], belief: Belief| {
        ranked.iter_mut().for_each(|(score, alike)| *score = scorer.score(&belief, alike[0]));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    };
    let mut ranked: Vec<(f64, Vec<Question>)> = alike.into_values().map(|alike| (0.0, alike)).collect();
    let (finalists, first_round) =
        (ranked.len().min(FINALISTS), (FIRST_ROUND_WORK / ranked.len().max(1)).clamp(8, FIRST_ROUND_DEALS));
    if ranked.len() > finalists {
        sort(&mut ranked, belief.thinned(first_round));
    }
    sort(&mut ranked[..finalists], belief.thinned(FINAL_DEALS));
    // Of questions that tell the same, one that names no solved card gives least away.
    let solved = adviser.marks.has[Holder::Envelope];
    ranked.iter_mut().for_each(|(_, alike)| alike.sort_by_key(|question| (question.cards & solved).len()));
    ranked.into_iter().flat_map(|(_, alike)| alike).collect()
}

/// The cards that can change the answer.
fn telling_cards(adviser: &Adviser, question: Question) -> CardSet {
    match question.form {
        Form::Count(asked) | Form::Look(asked) => question.cards & adviser.marks.open(asked.into()),
        _ => {
            question.cards
                & adviser
                    .game
                    .after(adviser.me)
                    .map(|player| adviser.marks.may[player.into()])
                    .collect::<CardSet>()
        }
    }
}

/// The weight of one answer.
#[derive(Clone, Copy, Default)]
struct Slot {
    with_this_envelope: f64,
    with_likeliest: f64,
    in_all: f64,
}

struct Scorer {
    responders: Responders,
    aims: Aims,
    slots: Vec<Slot>,
}

pub(super) fn surprise(chance: f64) -> f64 {
    if chance > 0.0 { -chance * chance.log2() } else { 0.0 }
}

impl Scorer {
    fn score(&mut self, belief: &Belief, question: Question) -> f64 {
        let (mut heard, mut heard_here, mut side_bits) = (Vec::new(), Vec::new(), 0.0);
        for deals in belief.by_envelope() {
            for (deal, weight) in deals {
                self.responders.each_answer(deal, question, &mut |answer, chance| {
                    let slot = (answer % SLOTS as u64) as usize;
                    if self.slots[slot].with_this_envelope == 0.0 {
                        heard_here.push(slot);
                    }
                    self.slots[slot].with_this_envelope += weight * chance;
                });
            }
            let (mut envelope, is_mixed) = (0.0, heard_here.len() > 1);
            for index in heard_here.drain(..) {
                let slot = &mut self.slots[index];
                let joint = std::mem::take(&mut slot.with_this_envelope);
                heard.extend((slot.in_all == 0.0).then_some(index));
                (slot.in_all, slot.with_likeliest) = (slot.in_all + joint, slot.with_likeliest.max(joint));
                envelope += joint;
                side_bits += if is_mixed { surprise(joint) } else { 0.0 };
            }
            side_bits -= if is_mixed { surprise(envelope) } else { 0.0 };
        }
        let slots = heard.into_iter().map(|index| std::mem::take(&mut self.slots[index]));
        let gains: f64 =
            slots.map(|slot| surprise(slot.in_all) + self.aims.finishing * slot.with_likeliest).sum();
        gains - (1.0 - self.aims.side_bits) * side_bits
    }
}
