//! What the rules allow next.

use super::{Course, Phase};
use crate::game::{Accusing, Asking, Offer};
use crate::{CardSet, Game, Player, Question};

impl Course {
    /// Whether `player` may accuse now.
    pub fn may_accuse(&self, player: Player) -> bool {
        if !self.can_win(player) {
            return false;
        }
        let is_next = self.next_player() == Some(player);
        match (self.phase(), self.rules().accusing()) {
            (Phase::MustAccuse(accuser), _) => player == accuser,
            (Phase::LastChance, _) | (_, Accusing::AnyTime) => true,
            (_, Accusing::OnOwnTurn) => is_next || self.last_mover() == Some(player),
            (_, Accusing::InsteadOfAsking) => is_next,
        }
    }

    /// Whether `asker` could put a question about `cards` on their next turn, without having to accuse.
    /// Where the record does not say what is on offer, anything that is not used up could be.
    pub fn is_on_offer(&self, asker: Player, cards: CardSet) -> bool {
        if self.offers.is_used(cards) {
            return self.reusable().contains(&cards);
        }
        let is_unknown = self.offers.open_to(asker).next().is_none();
        is_unknown || self.offer_for(asker, cards).is_some()
    }

    /// Whether `asker` will have another turn on which to ask.
    pub fn will_ask_again(&self, asker: Player) -> bool {
        let must_accuse = self.phase() == Phase::MustAccuse(asker);
        self.takes_turns(asker) && !must_accuse && !self.offers.have_run_out(&self.seating.rules)
    }

    /// The questions that `asker` could put on their next turn. Like [`Game::questions`], it is a sample
    /// where there are very many.
    pub fn questions(&self, asker: Player) -> Vec<Question> {
        if !self.will_ask_again(asker) {
            return Vec::new();
        }
        let mut questions = self.seating.questions(asker);
        // What was drawn need not be in a sample.
        for offer in self.offers.open_to(asker) {
            if let Offer::About(cards) = offer
                && !questions.iter().any(|question| question.cards == cards)
            {
                questions.extend(self.seating.questions_about(asker, cards));
            }
        }
        questions
            .retain(|question| self.is_on_offer(asker, question.cards) && self.can_be_answered(*question));
        questions
    }

    /// Whether [`questions`](Self::questions) has any. A game in progress asks this on every turn.
    pub(crate) fn has_question(&self, asker: Player) -> bool {
        let rules = &self.seating.rules;
        if self.offers_everything() && rules.has_suggestions() {
            return self.will_ask_again(asker) && rules.subjects(Asking::Suggestions).count() > 0;
        }
        !self.questions(asker).is_empty()
    }

    /// Whether no question has been drawn or used up, so that anyone can ask anything.
    pub(crate) fn offers_everything(&self) -> bool {
        self.offers.is_untouched()
    }

    /// Whether the player whom `question` goes to is still at the table.
    pub(crate) fn can_be_answered(&self, question: Question) -> bool {
        question.asked().is_none_or(|asked| !self.absent.contains(asked))
    }

    /// Whether `asker`, on their turn, may put any question at all if they accuse straight after it.
    pub fn may_ask_last_question(&self, asker: Player) -> bool {
        self.rules().last_question && self.can_win(asker)
    }

    /// Whether `asker`, on their turn, may swap all their questions instead of asking.
    pub fn may_discard(&self, asker: Player) -> bool {
        self.rules().offer_in_hand && !self.offers.held_by(asker.into()).is_empty()
    }
}

impl Game {
    /// Whether `player`, whose hand is known, has something to decide if play keeps to its order: they ask
    /// next, may accuse after their own turn, or have a card to show.
    pub fn awaits(&self, player: Player) -> bool {
        let Some(hand) = self.hand(player) else { return false };
        let course = Course::of(self);
        match course.phase() {
            Phase::Answering(_) => {
                course.awaits_answer_of(player).is_some_and(|(_, cards)| hand.meets(cards))
            }
            Phase::Asking(next) => {
                next == player || (course.last_mover() == Some(player) && course.may_accuse(player))
            }
            Phase::MustAccuse(_) | Phase::LastChance => course.may_accuse(player),
            Phase::Over => false,
        }
    }
}
