//! The questions that the rules have.

use super::{Asking, Game, Seating};
use crate::engine::Marks;
use crate::{CardSet, Holder, Player};

/// Something that a player can ask on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub(crate) form: Form,
    pub(crate) cards: CardSet,
}

/// Who answers a question, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Form {
    Suggestion,
    /// The player says how many of the cards they have.
    Count(Player),
    /// The player says how many, and the asker sees them.
    Look(Player),
    /// Every other player says whether they have any.
    Poll,
}

impl Question {
    /// The player to ask; `None` if it goes to the whole table.
    pub fn asked(&self) -> Option<Player> {
        match self.form {
            Form::Count(player) | Form::Look(player) => Some(player),
            Form::Suggestion | Form::Poll => None,
        }
    }

    /// Whether it is about a card that, by these `notes`, may be hidden and may be in the hand asked.
    pub(crate) fn may_tell(&self, notes: &Marks) -> bool {
        let open = self.asked().map_or(self.cards, |asked| notes.open(asked.into()));
        (self.cards & open).meets(notes.open(Holder::Envelope))
    }

    /// Every card that it covers.
    pub fn cards(&self) -> CardSet {
        self.cards
    }
}

impl Asking {
    /// This form of question, put to `asked` if it goes to one player.
    pub(crate) fn put_to(self, asked: Player) -> Form {
        match self {
            Self::Suggestions => Form::Suggestion,
            Self::EveryoneAboutGroup => Form::Poll,
            Self::TwoGroups => Form::Look(asked),
            Self::QuestionCards | Self::AnyCards(_) | Self::OneGroup => Form::Count(asked),
        }
    }

    pub(crate) fn goes_to_one_player(self) -> bool {
        !matches!(self, Self::Suggestions | Self::EveryoneAboutGroup)
    }
}

impl Seating {
    /// Each way in which `asker` can put a form of question about each of `subjects`.
    fn questions_on(&self, asker: Player, asking: Asking, subjects: &[CardSet]) -> Vec<Question> {
        let forms: Vec<Form> = if asking.goes_to_one_player() {
            self.after(asker).map(|asked| asking.put_to(asked)).collect()
        } else {
            vec![asking.put_to(asker)]
        };
        subjects.iter().flat_map(|&cards| forms.iter().map(move |&form| Question { form, cards })).collect()
    }

    pub(crate) fn questions(&self, asker: Player) -> Vec<Question> {
        let mut questions = Vec::new();
        for &asking in &self.rules.turns.asking {
            questions.extend(self.questions_on(asker, asking, &self.rules.subjects(asking).listing()));
        }
        questions
    }

    /// The questions about just these cards, even if there are too many such sets to list.
    pub(crate) fn questions_about(&self, asker: Player, cards: CardSet) -> Vec<Question> {
        let mut questions = Vec::new();
        for &asking in &self.rules.turns.asking {
            if self.rules.subjects(asking).contains(cards) {
                questions.extend(self.questions_on(asker, asking, &[cards]));
            }
        }
        questions
    }
}

impl Game {
    /// Every question that the rules let `asker` put, wherever their pawn is and whatever is on offer.
    /// Where a form of question can be about more than 50,000 sets of cards, a seeded sample of them.
    pub fn questions(&self, asker: Player) -> Vec<Question> {
        self.seating().questions(asker)
    }
}
