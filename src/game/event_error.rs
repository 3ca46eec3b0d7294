//! Why an event makes no sense in its game.

use std::fmt;

use crate::Holder;
use crate::text::counted;
use crate::words::{self, Cause, EventCause, KindCount};

/// Why an event makes no sense in its game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described by their variants")]
pub enum EventError {
    /// A player, a card or an event belongs to another game.
    Foreign,
    /// It names no cards.
    NoCards,
    /// It names the table or the pile, and there is none.
    NoSuchHolder(Holder),
    /// A suggestion or an accusation names cards that the envelope could not hold together.
    ///
    /// `found` and `expected` say so in words. It names `named` cards, and the envelope holds `hidden`. Where
    /// that is one of each kind, `kinds` has each kind of which it names none or several, and how many.
    #[non_exhaustive]
    NotAnEnvelope { found: String, expected: String, named: u32, hidden: u32, kinds: Vec<(String, u32)> },
    /// The count is more than the cards that it counts.
    #[non_exhaustive]
    CountTooHigh { most: u32 },
    /// A player answers their own suggestion. `reply` counts from 0.
    #[non_exhaustive]
    OwnSuggestion { reply: usize, name: String },
    /// A player answers twice.
    #[non_exhaustive]
    AnswersTwice { reply: usize, name: String },
    /// The card shown was not suggested.
    #[non_exhaustive]
    NotSuggested { reply: usize, card: String },
    /// A second player shows, where the first ends the suggestion.
    #[non_exhaustive]
    SecondShow { reply: usize },
    /// A third player shows, where one does on each side of the asker.
    #[non_exhaustive]
    ThirdShow { reply: usize },
    /// A suggestion names `named` cards, where it names any `expected`.
    #[non_exhaustive]
    SuggestionSize { named: u32, expected: u32 },
    /// A card that is given as the answer to a question was not asked about.
    #[non_exhaustive]
    NotAskedAbout { card: String },
    /// A pawn walks toward a card that is no room.
    #[non_exhaustive]
    NotARoom { card: String },
    /// A pawn walks to a square that is no corridor of the board.
    #[non_exhaustive]
    NotACorridor { square: String },
    /// Somebody shows, and nobody does.
    #[non_exhaustive]
    NobodyAndSomebody { reply: usize },
    /// A player shows cards to themselves.
    ShowsSelf(String),
    /// The pile or the envelope draws or discards questions.
    NotATaker,
    /// These cards came on offer, and the rules have no question about them.
    #[non_exhaustive]
    NoSuchQuestion { cards: Vec<String> },
    /// A free choice of group came on offer, and the rules have no question about one group.
    NoFreeChoice,
}

impl EventError {
    /// What kind of error it is, such as `not_suggested`. A code keeps its meaning, and new ones may come.
    pub fn code(&self) -> String {
        Cause::from(self.clone()).code()
    }

    pub(super) fn not_envelope_size(named: u32, hidden: u32) -> Self {
        let found = counted(named, "card");
        Self::NotAnEnvelope { found, expected: hidden.to_string(), named, hidden, kinds: Vec::new() }
    }

    pub(super) fn not_one_of_each(named: u32, hidden: u32, wrong: Vec<KindCount>) -> Self {
        let found = words::wrong_kinds(&wrong);
        let kinds = wrong.into_iter().map(|KindCount { kind, count }| (kind, count)).collect();
        Self::NotAnEnvelope { found, expected: words::ONE_OF_EACH.into(), named, hidden, kinds }
    }
}

impl From<EventError> for Cause {
    fn from(error: EventError) -> Self {
        let cause = match error {
            EventError::Foreign => EventCause::ForeignToEvent,
            EventError::NoCards => EventCause::NoCards,
            EventError::NoSuchHolder(Holder::Table) => EventCause::NoCardsFaceUp,
            EventError::NoSuchHolder(_) => EventCause::NoCardsFaceDown,
            EventError::NotAnEnvelope { named, hidden, kinds, .. } if kinds.is_empty() => {
                EventCause::NotEnvelopeSize { named, hidden }
            }
            EventError::NotAnEnvelope { kinds, .. } => {
                let kinds = kinds.into_iter().map(|(kind, count)| KindCount { kind, count });
                EventCause::NotOneOfEach { kinds: kinds.collect() }
            }
            EventError::CountTooHigh { most } => EventCause::CountTooHigh { most },
            EventError::OwnSuggestion { name, .. } => EventCause::AnswersOwnSuggestion { player: name },
            EventError::AnswersTwice { name, .. } => EventCause::AnswersTwice { player: name },
            EventError::NotSuggested { card, .. } => EventCause::NotSuggested { card },
            EventError::SecondShow { .. } => EventCause::SecondShow,
            EventError::ThirdShow { .. } => EventCause::ThirdShow,
            EventError::SuggestionSize { named, expected } => {
                EventCause::NotSuggestionSize { named, expected }
            }
            EventError::NotAskedAbout { card } => EventCause::NotAskedAbout { card },
            EventError::NotARoom { card } => EventCause::WalksTowardNoRoom { card },
            EventError::NotACorridor { square } => EventCause::NotACorridor { square },
            EventError::NobodyAndSomebody { .. } => EventCause::NobodyAndSomebody,
            EventError::ShowsSelf(player) => EventCause::ShowsSelf { player },
            EventError::NotATaker => EventCause::NotATaker,
            EventError::NoSuchQuestion { cards } => EventCause::UnknownOffer { cards },
            EventError::NoFreeChoice => EventCause::NoFreeChoice,
        };
        cause.into()
    }
}

impl fmt::Display for EventError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cause::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for EventError {}
