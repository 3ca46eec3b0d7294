//! The steps of one turn. The course of play knows whole turns, and these are what lies within one.
//!
//! In order: questions are drawn, rooms come in reach or the dice are thrown, the player chooses, cards are shown, the asker
//! peeks at the pile, and those who may accuse say whether they do. A game skips what its rules lack.

use super::Moving;
use crate::game::Offer;
use crate::holder::OfPlayers;
use crate::{CardSet, Holder, Player, Reply};

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "a state has just one, and a box would be allocated on every turn"
)]
pub(crate) enum Stage {
    /// `drawn` is announced together, once the offer is full.
    Drawing {
        taker: Holder,
        drawn: Vec<Offer>,
    },
    Reaching {
        player: Player,
        rooms: CardSet,
    },
    /// `out_of_reach` is the rooms that a suggestion cannot name.
    Choosing {
        player: Player,
        out_of_reach: CardSet,
        moving: Option<Moving>,
    },
    Rolling {
        player: Player,
        total: u32,
        dice_left: u32,
    },
    Showing(Suggestion),
    Peeking {
        viewer: Player,
    },
    /// Each of `accusers`, of whom there is at least one, is asked in turn.
    Accusing {
        accusers: OfPlayers<Player>,
        last_chance: bool,
    },
    Over,
}

/// A suggestion that enters the record once every card has been shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Suggestion {
    pub asker: Player,
    pub cards: CardSet,
    pub replies: Vec<Reply>,
    /// Those who have yet to show, in order. There is at least one.
    pub showers: OfPlayers<Shower>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shower {
    pub player: Player,
    pub choices: CardSet,
}
