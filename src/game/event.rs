//! What can happen at the table, as programs see it. It is a thin layer over [`Entry`].

use super::{Count, Entry, Naming, Reply};
use crate::{CardSet, Holder, Player};

/// An event's identity in its [`Game`](crate::Game). It stays the same as other events come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventId(pub(super) usize);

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
    /// Any other line of a log, such as a question that comes on offer.
    Other(OtherEvent),
}

/// A line that [`Event`] has no fields for. [`Game::parse_event`](crate::Game::parse_event) makes one, and
/// [`Game::event_line`](crate::Game::event_line) writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OtherEvent(Entry);

impl Event {
    /// Everyone learns that `holder` has all of `cards`.
    pub fn has(holder: impl Into<Holder>, cards: impl Into<CardSet>) -> Self {
        Entry::has_all(holder.into(), cards.into()).to_event()
    }

    /// Everyone learns that `holder` has none of `cards`.
    pub fn lacks(holder: impl Into<Holder>, cards: impl Into<CardSet>) -> Self {
        Self::Has { holder: holder.into(), cards: cards.into(), count: Count::Exactly(0) }
    }

    /// The player whose turn this is, for a suggestion, a question, an accusation or a walk.
    pub fn actor(&self) -> Option<Player> {
        match *self {
            Self::Suggests { asker, .. } | Self::Asks { asker, .. } => Some(asker),
            Self::Accuses { accuser, .. } => Some(accuser),
            Self::Has { .. } | Self::Shows { .. } | Self::ShowsUnseen { .. } => None,
            Self::Other(OtherEvent(ref entry)) => entry.actor(),
        }
    }

    pub(crate) fn into_entry(self) -> Entry {
        match self {
            Self::Suggests { asker, cards, replies } => Entry::suggests(asker, cards, replies),
            Self::Asks { asker, asked, cards, count } => Entry::Asks { asker, asked, cards, count },
            Self::Accuses { accuser, cards, right } => {
                Entry::Accuses { accuser, naming: Naming::Aloud(cards), right }
            }
            Self::Has { holder, cards, count } => Entry::Has { holder, cards, count },
            Self::Shows { holder, viewer, cards } => Entry::Shows { holder, viewer, cards },
            Self::ShowsUnseen { holder, viewer, count } => Entry::ShowsUnseen { holder, viewer, count },
            Self::Other(OtherEvent(entry)) => entry,
        }
    }
}

impl Entry {
    /// A silent accusation comes out as any other, so that a program that looks for accusations finds it.
    pub(crate) fn to_event(&self) -> Event {
        match self.clone() {
            Self::Suggests { asker, cards, unheard: 0, replies } => Event::Suggests { asker, cards, replies },
            Self::Asks { asker, asked, cards, count } => Event::Asks { asker, asked, cards, count },
            Self::Accuses { accuser, naming: Naming::Aloud(cards) | Naming::Silently(cards), right } => {
                Event::Accuses { accuser, cards, right }
            }
            Self::Has { holder, cards, count } => Event::Has { holder, cards, count },
            Self::Shows { holder, viewer, cards } => Event::Shows { holder, viewer, cards },
            Self::ShowsUnseen { holder, viewer, count } => Event::ShowsUnseen { holder, viewer, count },
            other @ (Self::Suggests { unheard: 1.., .. }
            | Self::Polls { .. }
            | Self::Looks { .. }
            | Self::Accuses { naming: Naming::Unheard, .. }
            | Self::NobodyHas { .. }
            | Self::Leaves { .. }
            | Self::Walks { .. }
            | Self::Draws { .. }
            | Self::Discards { .. }
            | Self::Resigns { .. }) => Event::Other(OtherEvent(other)),
        }
    }
}
