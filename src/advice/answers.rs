//! Tells the answers to a question apart, by a number for each.

use super::tuning::suggestions::RAREST_BRANCH;
use crate::cards::MAX_CARDS;
use crate::game::{Responders, Response, Round};
use crate::{CardSet, Deal, Player, Question};

/// An answer as the asker hears it, and its chance.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    /// Small for the usual questions, and equal for different answers only by a 64-bit accident.
    pub name: u64,
    pub chance: f64,
}

impl Answer {
    /// Before anyone has responded.
    const BEGUN: Self = Self { name: 0, chance: 1.0 };

    /// The answer with one more part folded into its name.
    #[inline]
    fn and(self, part: usize) -> Self {
        const PRIME: u64 = 1_000_003;
        Self { name: self.name.wrapping_mul(PRIME).wrapping_add(part as u64 + 1), ..self }
    }
}

/// One question, put to the players who answer it.
#[derive(Clone, Copy)]
pub(super) struct Hearing<'a> {
    pub responders: &'a Responders,
    pub question: Question,
}

impl Hearing<'_> {
    /// Gives `hear` each answer that `deal` can give. A player who holds several of a suggestion's cards
    /// shows each as often.
    #[inline]
    pub fn each_answer(&self, deal: &Deal, hear: &mut impl FnMut(Answer)) {
        self.each_answer_to(&|player| self.question.response(deal.hand(player)), hear);
    }

    /// The same, where each player that the question reaches responds as `respond` says.
    #[inline]
    pub fn each_answer_to(&self, respond: &impl Fn(Player) -> Response, hear: &mut impl FnMut(Answer)) {
        go_on(self.responders.round(&self.question), Answer::BEGUN, respond, hear);
    }
}

/// Completes `answer` with the responses of the rest of `round`.
fn go_on(
    mut round: Round,
    mut answer: Answer,
    respond: &impl Fn(Player) -> Response,
    hear: &mut impl FnMut(Answer),
) {
    while let Some(player) = round.next_player() {
        let response = respond(player);
        match response {
            Response::Pass => {}
            Response::HowMany(count) => answer = answer.and(count as usize),
            Response::Whether(has_any) => answer = answer.and(has_any.into()),
            Response::AllOf(cards) => {
                answer = cards.iter().fold(answer, |so_far, card| so_far.and(card.index()))
            }
            Response::OneOf(choices) => {
                round.hear(response);
                let choices = likely_choices(choices, answer.chance);
                answer.chance /= f64::from(choices.len());
                for card in choices {
                    let shown = answer.and(player.index() * MAX_CARDS + card.index());
                    if round.is_over() {
                        hear(shown);
                    } else {
                        go_on(round, shown, respond, hear);
                    }
                }
                return;
            }
        }
    }
    hear(answer);
}

/// Only a huge envelope branches often enough for this to drop a card.
#[inline]
fn likely_choices(choices: CardSet, chance_so_far: f64) -> CardSet {
    if chance_so_far < RAREST_BRANCH { choices.first().into_iter().collect() } else { choices }
}
