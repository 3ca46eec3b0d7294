//! What a player says in answer.

use crate::{Card, Player};

/// How many of some cards a holder has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Count {
    /// Just this many.
    Exactly(u32),
    /// At least one.
    Some,
}

impl Count {
    /// Whether it could be an answer to a question to everyone.
    pub(crate) fn is_yes_or_no(self) -> bool {
        matches!(self, Self::Some | Self::Exactly(0))
    }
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
