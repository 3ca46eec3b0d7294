//! What may really have happened, if a record holds one slip.
//!
//! An entry can hold three kinds of slip: in the answer, in a player and in a card. They are taken to be
//! equally common, and a chance of 1 stands for any one of them. It is split over the ways to make that slip.

mod counted;
mod entry;
mod mixup;
mod seats;
mod setup;
mod suggestion;
mod turn_order;
mod usualness;

pub use mixup::Slip;
pub(crate) use mixup::{Detail, Mixup};

use super::Change;
use crate::engine::{Fact, Position};
use crate::game::Entry;
use crate::{Deal, EventId, Player};

/// A part of a game's record that may hold a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Suspect {
    /// An event.
    Event(EventId),
    /// A part of the set-up.
    Header(HeaderPart),
}

/// A part of the set-up that may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeaderPart {
    /// A card of this player's hand.
    Hand(Player),
    /// Who got the odd cards.
    HandSizes,
    /// The order of the players.
    SeatOrder,
    /// One of the cards that lie face up.
    FaceUp,
}

/// One thing in the record put in doubt. A single count of `rest` serves all its readings.
pub(super) struct Suspicion {
    pub suspect: Suspect,
    /// What is known under every reading.
    pub rest: Position,
    pub readings: Vec<Reading>,
}

/// What the truth may be.
pub(super) struct Reading {
    pub change: Change,
    /// The new entry of a [`Change::Event`], which can say more than its event.
    pub entry: Option<Entry>,
    pub mixup: Mixup,
    /// How likely this makes the record as it stands.
    pub chance: f64,
    /// What holds, if so, besides the rest. It can be more than the changed entry says.
    pub facts: Vec<Fact>,
}

impl Reading {
    pub fn holds_in(&self, deal: &Deal) -> bool {
        self.facts.iter().all(|fact| fact.holds_in(deal))
    }
}
