//! Advice on where to take the pawn, as plain data.

use serde::Serialize;

use super::Named;
use crate::words::Message;

/// What to do with the pawn on the player's next turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "do", content = "room", rename_all = "snake_case")]
#[non_exhaustive]
pub enum AdvisedMove {
    /// Suggest in this room, into which a rival's suggestion brought the pawn.
    Stay(String),
    /// Take the secret passage to this room.
    Passage(String),
    /// Throw the dice.
    Roll,
    /// Go into this room, which the roll reaches.
    Enter(String),
    /// Go as far as the roll allows toward this room, which is out of reach.
    Walk(String),
}

/// The move for people, and what to draw of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdvisedRoute {
    /// What to do.
    #[serde(flatten)]
    pub message: Message,
    /// The room or the square that the pawn starts from; null if that is not known.
    pub from: Option<String>,
    /// By room: the roll that reaches it from there. The pawn's own room is left out.
    pub steps: Named<u32>,
    /// The rooms that the roll reaches, or without a roll those that need none.
    pub in_reach: Vec<String>,
    /// The room to enter or to make for.
    pub goal: Option<String>,
    /// The square on which a walk ends.
    pub ends_on: Option<String>,
}
