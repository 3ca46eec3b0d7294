//! Chooses what to say about the advice. The sentences themselves are in `words`.

use super::sitting::Sitting;
use crate::advice::{Accusation, Adviser, Rated, TurnPlan, Worth};
use crate::api::{AdvisedQuestion, QuestionRating};
use crate::course::{Pawn, Phase};
use crate::game::{Form, Offer};
use crate::words::{Guess, Message, Move, Reason, Remark, Test, Verdict};
use crate::{CardSet, Holder, Player, Question};

/// From this chance on, that a question may solve the game is the reason to put it.
const WORTH_SOLVING: f64 = 0.1;
/// So it is if the best guess will then be right this often, and this much more often than now.
const WORTH_GUESSING: f64 = 0.3;
const LEAST_SHARPENING: f64 = 0.05;
/// Fewer bits than this print as 0.00.
const NO_BITS: f64 = 0.005;
/// An exact chance that is this near to 1 is 1 but for rounding.
const ROUNDING: f64 = 1e-12;

/// It is 1 just where the answer is sure to solve the game, which no sample can show.
fn chance_of_solving(worth: Worth) -> f64 {
    match worth.errors {
        None if worth.solves > 1.0 - ROUNDING => 1.0,
        _ => worth.solves.min(1.0 - ROUNDING),
    }
}

impl Sitting<'_> {
    /// `in_doubt` is whether the advice warns of a slip.
    pub fn verdict(&self, accusation: Accusation, plan: TurnPlan, in_doubt: bool) -> Verdict {
        let Accusation { chance, likely, waiting, certain, now, .. } = accusation;
        let cards = self.asker.names(accusation.cards);
        let guess = Guess { cards: cards.clone(), chance, likely, reads_rivals: likely != chance };
        let phase = self.course.phase();
        if phase == Phase::Over {
            return match self.course.winner() {
                Some(winner) if winner == self.player => Verdict::YouWon,
                Some(winner) => Verdict::RivalWon { winner: self.asker.name(winner) },
                None => Verdict::NobodyWon,
            };
        }
        if !self.course.can_win(self.player) {
            return match self.course.takes_turns(self.player) {
                _ if certain => Verdict::SolvedTooLate { cards },
                _ if phase == Phase::LastChance => Verdict::NothingLeft,
                true => Verdict::CannotAccuseAgain,
                false => Verdict::Out,
            };
        }
        match (phase, plan) {
            _ if certain && now => Verdict::AccuseNow { cards, in_doubt },
            _ if certain => Verdict::AccuseOnYourTurn { cards, in_doubt },
            (Phase::MustAccuse(_), _) if now => Verdict::MustAccuse(guess),
            (Phase::LastChance, _) => Verdict::LastChance(guess),
            _ if now => Verdict::Gamble { guess, waiting: waiting.unwrap_or(0.0) },
            (_, TurnPlan::LastQuestion { question, chance }) => Verdict::LastQuestion {
                player: question.asked().map(|asked| self.asker.name(asked)),
                subject: self.subject(question.cards),
                chance,
            },
            (_, TurnPlan::Discard) => Verdict::Discard,
            (_, TurnPlan::Ask) => {
                // Elsewhere the figure looks just one question ahead, and so is far too low early on.
                let has_suggestions = self.asker.game().rules().has_suggestions();
                Verdict::Wait { guess, waiting: waiting.filter(|_| has_suggestions) }
            }
        }
    }

    pub fn remarks(&self, adviser: &Adviser, accusation: Accusation) -> Vec<Remark> {
        let mut remarks = Vec::from_iter(self.standing(adviser));
        if accusation.certain || !self.course.will_ask_again(self.player) {
            return remarks;
        }
        let brought_to = adviser.pawn().filter(|pawn| pawn.may_stay && self.request.roll.is_none());
        remarks.extend(
            brought_to.and_then(Pawn::room).map(|room| Remark::MayStay { room: self.room_name(room) }),
        );
        remarks.extend(self.course.chips_left().map(|chips| Remark::ChipsLeft { chips }));
        let spent = self.request.among.iter().filter(|cards| self.course.spent().contains(cards));
        remarks.extend(spent.map(|&cards| Remark::Spent { subject: self.subject(cards) }));
        if self.request.among.is_empty() {
            remarks.extend(self.doubt_about_offer());
        }
        if self.only_the_pile_is_left(adviser) {
            remarks.push(Remark::LookAtPile);
        }
        remarks
    }

    fn standing(&self, adviser: &Adviser) -> Option<Remark> {
        let played = self.course.turns();
        let name = |player| self.asker.name(player);
        match self.course.phase() {
            Phase::Asking(next) if next == self.player => Some(Remark::YourTurn { turn: played + 1 }),
            Phase::Asking(next) => Some(Remark::TheirTurn { turn: played + 1, player: name(next) }),
            Phase::Answering(asker) => Some(self.on_answering(asker, adviser)),
            Phase::MustAccuse(accuser) if accuser != self.player => {
                Some(Remark::AwaitingAccusation { player: name(accuser) })
            }
            Phase::MustAccuse(_) | Phase::LastChance | Phase::Over => None,
        }
    }

    fn on_answering(&self, asker: Player, adviser: &Adviser) -> Remark {
        let asker = self.asker.name(asker);
        let Some(card) = adviser.card_to_show() else {
            return Remark::AwaitingAnswer { turn: self.course.turns(), player: asker };
        };
        let card = self.asker.game().deck().name(card).into();
        if self.course.is_sure_to_answer(self.player) {
            Remark::Show { card, asker }
        } else {
            Remark::ShowIfReached { card, asker }
        }
    }

    /// Why the questions may not be those on offer when the player's turn comes.
    fn doubt_about_offer(&self) -> Option<Remark> {
        let full = self.asker.game().rules().turns.on_offer? as usize;
        let known = self.course.open_to(self.player).count();
        let others_ask_first = self.course.next_player() != Some(self.player);
        match known {
            0 => Some(Remark::OfferUnknown),
            _ if known < full => Some(Remark::OfferIncomplete { missing: full - known }),
            _ if known > full => Some(Remark::TooManyOffers { extra: known - full }),
            _ if others_ask_first && !self.course.offers(Holder::Table).is_empty() => {
                Some(Remark::TableMayChange)
            }
            _ => None,
        }
    }

    /// Whether no player can have any card that may be hidden.
    fn only_the_pile_is_left(&self, adviser: &Adviser) -> bool {
        let marks = adviser.marks();
        let in_doubt = marks.open(Holder::Envelope);
        self.asker.game().players().all(|player| !marks.may[player.into()].meets(in_doubt))
    }

    fn subject(&self, cards: CardSet) -> String {
        self.asker.game().rules().subject_name(cards)
    }

    pub fn advised(&self, question: Question, worth: Worth) -> AdvisedQuestion {
        let cards = self.asker.names(question.cards);
        let ask = question.asked().map(|asked| self.asker.name(asked));
        let subject = self.subject(question.cards);
        let is_by_free_choice = self.course.offer_for(self.player, question.cards) == Some(Offer::FreeChoice);
        let Message { code, parts, text } = Message::of(&match ask.clone() {
            Some(player) if is_by_free_choice => Move::AskByFreeChoice { player, subject },
            Some(player) => Move::Ask { player, subject },
            None if question.form == Form::Poll => Move::AskEveryone { subject },
            None => Move::Suggest { cards: cards.clone() },
        });
        AdvisedQuestion {
            ask,
            cards,
            text,
            code,
            parts,
            bits: worth.bits,
            solves: chance_of_solving(worth),
            sampled: worth.errors,
            rating: None,
        }
    }

    pub fn advised_with_rating(&self, rated: &Rated, worth: Worth) -> AdvisedQuestion {
        let &Rated { score, bits, best_guess, on_rivals, .. } = rated;
        // Rounding can take either just out of its range.
        let rating =
            QuestionRating { score, bits: bits.max(0.0), then_right: best_guess.min(1.0), on_rivals };
        AdvisedQuestion { rating: rated.is_finalist.then_some(rating), ..self.advised(rated.question, worth) }
    }

    /// `accusation` is the best guess before the answer.
    pub fn reason(&self, rated: &Rated, worth: Worth, accusation: Accusation) -> Reason {
        let question = rated.question;
        let bits = if rated.is_finalist { rated.bits } else { worth.bits };
        let sharpens =
            rated.is_finalist && rated.best_guess >= WORTH_GUESSING.max(accusation.likely + LEAST_SHARPENING);
        let own = question.cards & self.asker.game().hand(self.player).unwrap_or_default();
        let tested = question.cards - own;
        let mut test = Test::default();
        if question.form == Form::Suggestion && !own.is_empty() && !tested.is_empty() {
            test = Test { own: self.asker.names(own), tested: self.asker.names(tested) };
        }
        if worth.solves >= WORTH_SOLVING {
            Reason::MaySolve { chance: chance_of_solving(worth), test }
        } else if sharpens {
            Reason::SharpensGuess { from: accusation.likely, to: rated.best_guess, test }
        } else if bits < NO_BITS {
            Reason::PlacesOtherCards { test }
        } else {
            // Each bit halves the field.
            Reason::Narrows { share: 1.0 - (-bits).exp2(), test }
        }
    }
}
