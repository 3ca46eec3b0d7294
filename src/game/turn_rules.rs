//! The rules of how turns go, as data. Advice and the simulator keep to them; a log need not.

use std::sync::Arc;

use super::NamedSet;

/// A form of question that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asking {
    /// Name a possible envelope, and the others show a card.
    Suggestions,
    /// One player counts the cards of a question card.
    QuestionCards,
    /// One player counts among any so many cards.
    AnyCards(u32),
    /// One player counts a group.
    OneGroup,
    /// One player counts the cards in both of two groups, and shows them to the asker.
    TwoGroups,
    /// Every other player says whether they have any of a group.
    EveryoneAboutGroup,
}

/// When a player may accuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Accusing {
    /// Before or after their own question.
    OnOwnTurn,
    /// In place of their own question.
    InsteadOfAsking,
    AnyTime,
}

/// How turns go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TurnRules {
    pub asking: Vec<Asking>,
    /// How many cards a suggestion names, if they may be any. Otherwise it names a possible envelope.
    pub suggests_any: Option<u32>,
    /// Each is named as it is printed.
    pub question_cards: Arc<[NamedSet]>,
    /// How many questions a player has to choose from on a turn, if not all.
    pub on_offer: Option<u32>,
    /// Whether each player has their own questions, and may swap them all instead of asking.
    pub offer_in_hand: bool,
    /// How many of the cards that questions are drawn from let the asker pick a group.
    pub free_choices: u32,
    pub answerer_asks_next: bool,
    /// Each answer uses up its count of these, and spends the question that took them.
    pub chips: Option<u32>,
    /// `None` where the rules do not say.
    pub stated_accusing: Option<Accusing>,
    /// Whether nobody hears what a wrong accusation named.
    pub silent_accusations: bool,
    pub wrong_accuser_asks_on: bool,
    /// Whether a player may ask a question that is not on offer, if they accuse straight after it.
    pub last_question: bool,
    /// How many dice move a pawn.
    pub dice: u32,
}

impl Default for TurnRules {
    /// As in Clue.
    fn default() -> Self {
        Self {
            asking: vec![Asking::Suggestions],
            suggests_any: None,
            question_cards: Arc::default(),
            on_offer: None,
            offer_in_hand: false,
            free_choices: 0,
            answerer_asks_next: false,
            chips: None,
            stated_accusing: None,
            silent_accusations: false,
            wrong_accuser_asks_on: false,
            last_question: false,
            dice: 2,
        }
    }
}

impl TurnRules {
    pub fn accusing(&self) -> Accusing {
        // Where a turn comes only by being asked, nobody should have to wait for one to accuse.
        let usual = if self.answerer_asks_next { Accusing::AnyTime } else { Accusing::OnOwnTurn };
        self.stated_accusing.unwrap_or(usual)
    }

    pub fn allows(&self, asking: Asking) -> bool {
        self.asking.contains(&asking)
    }

    /// The most chips that one answer can take.
    pub fn dearest_answer(&self) -> u32 {
        self.question_cards.iter().map(|question| question.cards().len()).max().unwrap_or(0)
    }
}
