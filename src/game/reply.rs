//! What a player says in answer.

use crate::{Card, CardSet, Player};

/// How many of some cards a holder has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Count {
    /// Just this many.
    Exactly(u32),
    /// At least one.
    Some,
    /// This many or more.
    AtLeast(u32),
    /// This many or fewer.
    AtMost(u32),
}

impl Count {
    pub(crate) fn fewest(self) -> u32 {
        match self {
            Self::Exactly(count) | Self::AtLeast(count) => count,
            Self::Some => 1,
            Self::AtMost(_) => 0,
        }
    }

    pub(crate) fn most(self) -> u32 {
        match self {
            Self::Exactly(count) | Self::AtMost(count) => count,
            Self::Some | Self::AtLeast(_) => u32::MAX,
        }
    }

    /// Whether it can be said of `cards`, by its number alone.
    pub(crate) fn fits(self, cards: CardSet) -> bool {
        match self {
            Self::Exactly(count) | Self::AtLeast(count) | Self::AtMost(count) => count <= cards.len(),
            Self::Some => true,
        }
    }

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
    /// The player was not asked, so nothing is implied for them.
    Skipped(Player),
}

impl Reply {
    pub(crate) fn player(self) -> Option<Player> {
        match self {
            Self::Shows(player, _) | Self::Passes(player) | Self::Skipped(player) => Some(player),
            Self::Nobody => None,
        }
    }

    pub(crate) fn is_pass(self) -> bool {
        matches!(self, Self::Passes(_))
    }

    pub(crate) fn is_show(self) -> bool {
        matches!(self, Self::Shows(..))
    }
}
