//! What is in the box: a deck, and how it is dealt and asked about.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Deck;
use crate::CardSet;
use crate::holder::MAX_PLAYERS;

/// What the envelope holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hidden {
    /// One card of each kind.
    OneOfEach,
    /// Any cards, this many.
    Any(u32),
}

/// Who answers a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answering {
    /// The first player who can show a card.
    First,
    /// Every player who can.
    Everyone,
}

/// What becomes of the cards that are left over from equal hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OddCards {
    /// They are dealt, so hands differ.
    Dealt,
    /// They lie face up on the table.
    FaceUp,
    /// They lie face down, as the pile.
    FaceDown,
}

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

/// How turns go. Advice and the simulator keep to it; a log need not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turns {
    pub asking: Vec<Asking>,
    pub question_cards: Vec<CardSet>,
    /// How many questions a player has to choose from on a turn, if not all.
    pub on_offer: Option<u32>,
    pub answerer_asks_next: bool,
    /// Each answer uses up its count of these, and questions end when too few are left for any answer.
    pub chips: Option<u32>,
}

/// A game as it comes in the box, or with house rules. Cloning it is cheap.
///
/// ```
/// use whodunit::{Answering, Rules};
///
/// let rules = Rules::built_in("clue").unwrap().with_answering(Answering::Everyone);
/// assert_eq!(rules.deck().cards().len(), 21);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The built-in game whose deck this has.
    pub(crate) name: Option<&'static str>,
    pub(crate) about: String,
    pub(crate) deck: Arc<Deck>,
    pub(crate) hidden: Hidden,
    pub(crate) answering: Answering,
    pub(crate) odd_cards: OddCards,
    pub(crate) seats: RangeInclusive<usize>,
    pub(crate) turns: Turns,
}

impl Rules {
    /// Rules like Clue's for any deck: one of each kind is hidden, the first who can shows a card, and
    /// all other cards are dealt.
    pub fn new(deck: Deck) -> Self {
        Self {
            name: None,
            about: String::new(),
            deck: Arc::new(deck),
            hidden: Hidden::OneOfEach,
            answering: Answering::First,
            odd_cards: OddCards::Dealt,
            seats: 1..=MAX_PLAYERS,
            turns: Turns {
                asking: vec![Asking::Suggestions],
                question_cards: Vec::new(),
                on_offer: None,
                answerer_asks_next: false,
                chips: None,
            },
        }
    }

    /// Changes what the envelope holds.
    #[must_use]
    pub fn with_hidden(self, hidden: Hidden) -> Self {
        Self { hidden, ..self }
    }

    /// Changes who answers a suggestion.
    #[must_use]
    pub fn with_answering(self, answering: Answering) -> Self {
        Self { answering, ..self }
    }

    /// Changes what becomes of odd cards.
    #[must_use]
    pub fn with_odd_cards(self, odd_cards: OddCards) -> Self {
        Self { odd_cards, ..self }
    }

    /// The name of the built-in game whose deck this has.
    pub fn name(&self) -> Option<&str> {
        self.name
    }

    /// A line about the game, for people. It may be empty.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The cards.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// What the envelope holds.
    pub fn hidden(&self) -> Hidden {
        self.hidden
    }

    /// Who answers a suggestion.
    pub fn answering(&self) -> Answering {
        self.answering
    }

    /// What becomes of odd cards.
    pub fn odd_cards(&self) -> OddCards {
        self.odd_cards
    }

    /// How many can play.
    pub fn seats(&self) -> RangeInclusive<usize> {
        self.seats.clone()
    }

    /// The sets that the envelope is drawn from, each with the number of cards that it gives.
    pub(crate) fn envelope_parts(&self) -> Vec<(CardSet, u32)> {
        match self.hidden {
            Hidden::OneOfEach => self.deck.kinds().iter().map(|kind| (kind.cards(), 1)).collect(),
            Hidden::Any(count) => vec![(self.deck.cards(), count)],
        }
    }

    pub(crate) fn envelope_size(&self) -> u32 {
        match self.hidden {
            Hidden::OneOfEach => self.deck.kinds().len() as u32,
            Hidden::Any(count) => count,
        }
    }

    /// How many cards are left over when this many players get equal hands.
    pub(crate) fn odd_count(&self, players: usize) -> u32 {
        self.deck.cards().len().saturating_sub(self.envelope_size()) % players.max(1) as u32
    }
}
