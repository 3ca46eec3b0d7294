//! What happened at the table, in the one form that all reasoning uses.
//!
//! The public [`Event`](super::Event) is released, so its variants cannot gain fields. This form can, and every match on
//! it is written out in full, so that the compiler finds each place that a new kind of entry concerns.

use super::{Count, Reply, Rules};
use crate::board::Spot;
use crate::{CardSet, Holder, Player};

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entry {
    /// With no replies, the answer is still to come, or was missed.
    Suggests {
        asker: Player,
        cards: CardSet,
        /// How many more cards were named, and not heard.
        unheard: u32,
        replies: Vec<Reply>,
    },
    /// A player says aloud how many of some cards they have.
    Asks {
        asker: Player,
        asked: Player,
        cards: CardSet,
        count: Count,
    },
    /// Several players say aloud how many of some cards they have.
    Polls {
        asker: Player,
        cards: CardSet,
        answers: Vec<(Player, Count)>,
    },
    /// A player answers with the cards themselves. Everyone learns [`Rules::count_of_look`].
    Looks {
        asker: Player,
        asked: Player,
        cards: CardSet,
        shown: CardSet,
    },
    Accuses {
        accuser: Player,
        naming: Naming,
        right: bool,
    },
    /// Everyone learns how many of some cards a holder has.
    Has {
        holder: Holder,
        cards: CardSet,
        count: Count,
    },
    /// Everyone learns that no player has any of some cards.
    NobodyHas {
        cards: CardSet,
    },
    /// One player sees some of a holder's cards.
    Shows {
        holder: Holder,
        viewer: Player,
        cards: CardSet,
    },
    /// The same, where it is not known which.
    ShowsUnseen {
        holder: Holder,
        viewer: Player,
        count: u32,
    },
    /// Questions come on offer: to a player, or to everyone if `taker` is the table.
    Draws {
        taker: Holder,
        offers: Vec<Offer>,
    },
    /// All the questions on offer to `taker` go.
    Discards {
        taker: Holder,
    },
    /// The player takes no more turns, and goes on answering.
    Resigns {
        player: Player,
    },
    /// The player takes no more turns, and is no longer asked.
    Leaves {
        player: Player,
    },
    /// A turn that ended in a corridor.
    Walks {
        player: Player,
        steps: Option<u32>,
        /// The room that it was heading for, or the very square on which it ended.
        toward: Option<Spot>,
    },
}

/// What an accusation named, and who heard it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Naming {
    Aloud(CardSet),
    /// Only the accuser knows these.
    Silently(CardSet),
    /// The record does not have the cards.
    Unheard,
}

/// A question that a player can take up on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Offer {
    /// A question about these cards, to any player.
    About(CardSet),
    /// A question about one group, which the asker picks.
    FreeChoice,
}

impl Offer {
    /// What a free choice is called.
    pub(crate) const FREE_CHOICE: &str = "free choice";
}

impl Naming {
    pub fn cards(self) -> Option<CardSet> {
        match self {
            Self::Aloud(cards) | Self::Silently(cards) => Some(cards),
            Self::Unheard => None,
        }
    }

    /// Other cards, named in the same way.
    pub fn with_cards(self, cards: CardSet) -> Self {
        match self {
            Self::Aloud(_) => Self::Aloud(cards),
            Self::Silently(_) => Self::Silently(cards),
            Self::Unheard => Self::Unheard,
        }
    }
}

impl Entry {
    /// Everyone learns that `holder` has all of `cards`.
    pub fn has_all(holder: Holder, cards: CardSet) -> Self {
        Self::Has { holder, cards, count: Count::Exactly(cards.len()) }
    }

    /// A suggestion that was heard in full.
    pub fn suggests(asker: Player, cards: CardSet, replies: Vec<Reply>) -> Self {
        Self::Suggests { asker, cards, unheard: 0, replies }
    }

    /// The player who suggests, asks, accuses or walks.
    pub fn actor(&self) -> Option<Player> {
        match *self {
            Self::Suggests { asker, .. }
            | Self::Asks { asker, .. }
            | Self::Polls { asker, .. }
            | Self::Looks { asker, .. } => Some(asker),
            Self::Accuses { accuser: player, .. } | Self::Walks { player, .. } => Some(player),
            Self::Has { .. }
            | Self::NobodyHas { .. }
            | Self::Shows { .. }
            | Self::ShowsUnseen { .. }
            | Self::Draws { .. }
            | Self::Discards { .. }
            | Self::Resigns { .. }
            | Self::Leaves { .. } => None,
        }
    }

    /// The cards of the deal that this names, if any.
    pub fn cards(&self) -> Option<CardSet> {
        match *self {
            Self::Suggests { cards: CardSet::EMPTY, unheard: 1.., .. } => None,
            Self::Suggests { cards, .. }
            | Self::Asks { cards, .. }
            | Self::Polls { cards, .. }
            | Self::Looks { cards, .. }
            | Self::Has { cards, .. }
            | Self::NobodyHas { cards }
            | Self::Shows { cards, .. } => Some(cards),
            Self::Accuses { naming, .. } => naming.cards(),
            Self::ShowsUnseen { .. }
            | Self::Draws { .. }
            | Self::Discards { .. }
            | Self::Resigns { .. }
            | Self::Leaves { .. }
            | Self::Walks { .. } => None,
        }
    }

    /// Whether this is a suggestion or a counted question.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Suggests { .. } | Self::Asks { .. } | Self::Polls { .. } | Self::Looks { .. })
    }

    /// Who put the question, if this is one.
    pub fn asker(&self) -> Option<Player> {
        self.actor().filter(|_| self.is_question())
    }
}

impl Rules {
    /// What everyone learns when a player answers a question with `shown`. Where players are used to
    /// showing one card of several, they may have more.
    pub(crate) fn count_of_look(&self, shown: CardSet) -> Count {
        match shown.len() {
            count if !self.has_suggestions() => Count::Exactly(count),
            1 => Count::Some,
            count => Count::AtLeast(count),
        }
    }
}
