//! What can be done next in a game in progress.

use super::numbering::Block;
use super::stage::Stage;
use super::{Action, Actor, Choice, Moving, State};
use crate::board::FACES;
use crate::game::{Form, Offer};
use crate::{CardSet, Holder, Player, Question};

impl State {
    /// What the seat that is to act has to decide; `None` if no seat is.
    pub fn choice(&self) -> Option<Choice> {
        match self.stage {
            Stage::Choosing { player, out_of_reach, moving } => Some(Choice::Turn {
                questions: self.questions(player, out_of_reach),
                may_accuse: self.may_accuse_first(player, moving),
                may_discard: self.course.may_discard(player),
                may_ask_last_question: self.may_ask_last_question(player),
                moving,
            }),
            Stage::Showing(ref suggestion) => Some(Choice::Show(suggestion.showers[0].choices)),
            Stage::Accusing { last_chance, .. } => Some(Choice::Accuse { last_chance }),
            Stage::Drawing { .. }
            | Stage::Reaching { .. }
            | Stage::Rolling { .. }
            | Stage::Peeking { .. }
            | Stage::Over => None,
        }
    }

    /// What chance can do now, each as likely as any other. One that is listed twice is twice as likely.
    pub fn chances(&self) -> Vec<Action> {
        match &self.stage {
            Stage::Drawing { drawn, .. } => self.stock(drawn).into_iter().map(Action::Draw).collect(),
            Stage::Reaching { rooms, .. } => {
                (self.layout.rooms() - *rooms).iter().map(Action::Reach).collect()
            }
            Stage::Rolling { .. } => (1..=FACES).map(Action::Die).collect(),
            Stage::Peeking { .. } => self.deal.hand(Holder::Pile).iter().map(Action::Peek).collect(),
            Stage::Choosing { .. } | Stage::Showing(_) | Stage::Accusing { .. } | Stage::Over => Vec::new(),
        }
    }

    /// Every legal action, in the order of their numbers. On a huge deck this is very long.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let can_hold_one = |block: &Block| match block {
            Block::Plain | Block::Shows | Block::Reaches | Block::Peeks | Block::Dice | Block::Walks => true,
            Block::Questions(..) => matches!(self.stage, Stage::Choosing { .. }),
            Block::Accusations(_) => matches!(self.stage, Stage::Choosing { .. } | Stage::Accusing { .. }),
            Block::Draws(_) => matches!(self.stage, Stage::Drawing { .. }),
        };
        self.layout.numbering.actions(can_hold_one).filter(|&action| self.is_legal(action))
    }

    /// One more than the highest number of an action, which is the same in every game at this table.
    pub fn action_count(&self) -> u128 {
        self.layout.numbering.count()
    }

    /// The number of an action, legal now or not. It is the same in every game at this table.
    pub fn number(&self, action: Action) -> Option<u128> {
        self.layout.numbering.number(action)
    }

    /// The action with a number.
    pub fn action(&self, number: u128) -> Option<Action> {
        self.layout.numbering.action(number)
    }

    pub(super) fn is_legal(&self, action: Action) -> bool {
        // An action without a number is no question or accusation of this game.
        self.allows(action) && self.number(action).is_some()
    }

    /// Whether an action that has a number is legal.
    pub(crate) fn allows(&self, action: Action) -> bool {
        let player = match self.actor() {
            Actor::Seat(player) => player,
            Actor::Chance => return self.chances().contains(&action),
            Actor::Nobody => return false,
        };
        match (&self.stage, action) {
            (_, Action::Resign) => !self.course.has_resigned(player),
            (Stage::Choosing { out_of_reach, .. }, Action::Ask(question)) => {
                self.may_ask(player, question, *out_of_reach)
            }
            (Stage::Choosing { .. }, Action::Discard) => self.course.may_discard(player),
            (&Stage::Choosing { moving, .. }, Action::Accuse(_)) => self.may_accuse_first(player, moving),
            (Stage::Choosing { moving: Some(Moving::BeforeRoll), .. }, Action::Roll) => true,
            (Stage::Choosing { moving: Some(Moving::Rolled(_)), out_of_reach, .. }, Action::Walk(room)) => {
                out_of_reach.contains(room) && !self.is_in(player, room)
            }
            (Stage::Showing(suggestion), Action::Show(card)) => suggestion.showers[0].choices.contains(card),
            (Stage::Accusing { .. }, Action::Accuse(_)) => true,
            (Stage::Accusing { last_chance, .. }, Action::Wait) => !last_chance,
            _ => false,
        }
    }

    /// A move that has begun has to be finished.
    fn may_accuse_first(&self, player: Player, moving: Option<Moving>) -> bool {
        self.course.may_accuse(player) && !matches!(moving, Some(Moving::Rolled(_)))
    }

    fn may_ask(&self, asker: Player, question: Question, out_of_reach: CardSet) -> bool {
        let is_open = self.course.is_on_offer(asker, question.cards) || self.may_ask_last_question(asker);
        is_open && question.asked() != Some(asker) && is_in_reach(question, out_of_reach)
    }

    /// If the seat to act may put every question of the game to the others, but for suggestions of some rooms:
    /// those rooms. This spares a mask from asking about each.
    pub(crate) fn allows_questions_but_for(&self) -> Option<CardSet> {
        let Stage::Choosing { player, out_of_reach, .. } = self.stage else { return None };
        (self.course.offers_everything() || self.may_ask_last_question(player)).then_some(out_of_reach)
    }

    /// With a stock too small to fill the offer, the record could not show that a question was a last one.
    fn may_ask_last_question(&self, asker: Player) -> bool {
        self.course.may_ask_last_question(asker) && self.course.missing_offers(asker) == Some(0)
    }

    pub(super) fn questions(&self, asker: Player, out_of_reach: CardSet) -> Vec<Question> {
        let mut questions = self.course.questions(asker);
        questions.retain(|&question| is_in_reach(question, out_of_reach));
        questions
    }

    /// The questions that can be drawn: all but those on offer or used up. One that is asked in a game
    /// without chips is shuffled back in.
    pub(super) fn stock(&self, drawn: &[Offer]) -> Vec<Offer> {
        let mut stock = self.layout.question_stock.clone();
        stock.retain(|&offer| !matches!(offer, Offer::About(cards) if self.course.is_used(cards)));
        let takers = self.record.players().map(Holder::from).chain([Holder::Table]);
        for taken in takers.flat_map(|taker| self.course.offers(taker)).chain(drawn) {
            if let Some(place) = stock.iter().position(|offer| offer == taken) {
                stock.remove(place);
            }
        }
        stock
    }
}

pub(crate) fn is_in_reach(question: Question, out_of_reach: CardSet) -> bool {
    question.form != Form::Suggestion || !question.cards.meets(out_of_reach)
}
