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

impl Aims {
    /// Rivals hear a count too, so what it tells about other cards is worth little more than a tie-break.
    pub fn for_counts(self) -> Self {
        Self { side_bits: self.side_bits / 10.0, ..self }
    }

    pub fn without_finishing(self) -> Self {
        Self { finishing: 0.0, ..self }
    }

    /// `answer_bits` is all that the answer tells, and `bits` the part of it that is about the envelope.
    pub fn score(self, bits: f64, answer_bits: f64, best_guess: f64) -> f64 {
        bits + self.side_bits * (answer_bits - bits) + self.finishing * best_guess
    }
}

/// A score, and the questions that tell just the same.
pub(super) type Scored = (f64, Vec<Question>);

pub(super) const BITS_ALONE: Aims = Aims { side_bits: 0.0, finishing: 0.0 };
pub(super) const TO_WIN: Aims = Aims { side_bits: 0.1, finishing: 1.0 };

pub(super) fn rank(adviser: &Adviser, belief: &Belief, questions: &[Question], aims: Aims) -> Vec<Question> {
    let mut alike: BTreeMap<_, Vec<Question>> = BTreeMap::new();
    questions.iter().for_each(|&question| {
        alike.entry((question.form, telling_cards(adviser, question).sort_key())).or_default().push(question)
    });
    let mut ranked: Vec<Scored> = alike.into_values().map(|alike| (0.0, alike)).collect();
    if questions.iter().any(|question| question.form == Form::Suggestion) {
        sort_on_samples(adviser, belief, &mut ranked, aims);
    } else {
        super::counted::sort(adviser, belief, &mut ranked, aims.for_counts());
    }
    // Of questions that tell the same, one that names no solved card gives least away.
    let solved = adviser.marks.has[Holder::Envelope];
    ranked.iter_mut().for_each(|(_, alike)| alike.sort_by_key(|question| (question.cards & solved).len()));
    ranked.into_iter().flat_map(|(_, alike)| alike).collect()
}

pub(super) fn sort_by_score(ranked: &mut [Scored], mut score: impl FnMut(Question) -> f64) {
    ranked.iter_mut().for_each(|(value, alike)| *value = score(alike[0]));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
}

fn sort_on_samples(adviser: &Adviser, belief: &Belief, ranked: &mut [Scored], aims: Aims) {
    let responders = Responders::new(&adviser.game, adviser.me);
    let mut scorer = Scorer { responders, aims, slots: vec![Slot::default(); SLOTS] };
    let mut sort = |ranked: &mut [Scored], deals: usize| {
        let belief = belief.thinned(deals);
        sort_by_score(ranked, |question| scorer.score(&belief, question));
    };
    let finalists = ranked.len().min(FINALISTS);
    if ranked.len() > finalists {
        sort(ranked, (FIRST_ROUND_WORK / ranked.len()).clamp(8, FIRST_ROUND_DEALS));
    }
    sort(&mut ranked[..finalists], FINAL_DEALS);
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
        let (answer_bits, best_guess) = slots
            .fold((0.0, 0.0), |sums, slot| (sums.0 + surprise(slot.in_all), sums.1 + slot.with_likeliest));
        self.aims.score(answer_bits - side_bits, answer_bits, best_guess)
    }
}
