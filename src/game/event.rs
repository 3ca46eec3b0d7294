//! What can happen at the table.

use crate::{Card, CardSet, Holder, Player};

/// An event's identity in its [`Game`](crate::Game). It stays the same as other events come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventId(pub(super) usize);

/// How many of some cards a holder has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Count {
    /// Just this many.
    Exactly(u32),
    /// At least one.
    Some,
}

/// One part of the answer to a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reply {
    /// The player showed a card, which is given if it is known.
    Shows(Player, Option<Card>),
    /// The player has none of the cards. Once a pass is given, no other is implied.
    Passes(Player),
    /// Every other player passed.
    Nobody,
}

/// One line of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A player names a possible envelope. Those skipped on the way to a card are taken to have passed.
    Suggests {
        /// Who suggests.
        asker: Player,
        /// What the envelope could hold.
        cards: CardSet,
        /// Empty if the answer is still to come, or was missed.
        replies: Vec<Reply>,
    },
    /// A player says aloud how many of some cards they have.
    Asks {
        /// Who asks.
        asker: Player,
        /// Who answers.
        asked: Player,
        /// The cards in question.
        cards: CardSet,
        /// The answer.
        count: Count,
    },
    /// A player names the envelope, and looks.
    Accuses {
        /// Who accuses.
        accuser: Player,
        /// What they name.
        cards: CardSet,
        /// Whether they were right.
        right: bool,
    },
    /// Everyone learns how many of some cards a holder has.
    Has {
        /// Whose cards.
        holder: Holder,
        /// The cards in question.
        cards: CardSet,
        /// How many of them.
        count: Count,
    },
    /// One player sees some of a holder's cards.
    Shows {
        /// Whose cards.
        holder: Holder,
        /// Who sees them.
        viewer: Player,
        /// What they see.
        cards: CardSet,
    },
    /// One player sees some of a holder's cards, and it is not known which.
    ShowsUnseen {
        /// Whose cards.
        holder: Holder,
        /// Who sees them.
        viewer: Player,
        /// How many they see.
        count: u32,
    },
}

impl Event {
    /// Everyone learns that `holder` has all of `cards`.
    pub fn has(holder: impl Into<Holder>, cards: impl Into<CardSet>) -> Self {
        let cards = cards.into();
        Self::Has { holder: holder.into(), cards, count: Count::Exactly(cards.len()) }
    }

    /// Everyone learns that `holder` has none of `cards`.
    pub fn lacks(holder: impl Into<Holder>, cards: impl Into<CardSet>) -> Self {
        Self::Has { holder: holder.into(), cards: cards.into(), count: Count::Exactly(0) }
    }

    /// The player whose turn this is, for a suggestion, a question or an accusation.
    pub fn actor(&self) -> Option<Player> {
        match *self {
            Self::Suggests { asker, .. }
            | Self::Asks { asker, .. }
            | Self::Accuses { accuser: asker, .. } => Some(asker),
            _ => None,
        }
    }

    /// The cards that this names, if any.
    pub(crate) fn cards(&self) -> Option<CardSet> {
        match *self {
            Self::Suggests { cards, .. }
            | Self::Asks { cards, .. }
            | Self::Accuses { cards, .. }
            | Self::Has { cards, .. }
            | Self::Shows { cards, .. } => Some(cards),
            Self::ShowsUnseen { .. } => None,
        }
    }
}

impl Reply {
    pub(crate) fn player(self) -> Option<Player> {
        match self {
            Self::Shows(player, _) | Self::Passes(player) => Some(player),
            Self::Nobody => None,
        }
    }

    pub(crate) fn is_show(self) -> bool {
        matches!(self, Self::Shows(..))
    }
}
