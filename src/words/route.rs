//! Where to take the pawn.

use serde::Serialize;

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Route {
    #[error("Stay in the {room}.")]
    Stay { room: String },
    #[error("Take the secret passage to the {room}.")]
    TakePassage { room: String },
    #[error("Roll the dice.")]
    Roll,
    #[error("Roll the dice. If you throw {steps} or more, go to the {room}.")]
    RollFor { room: String, steps: u32 },
    #[error("Go into the {room}.")]
    Enter { room: String },
    #[error("Walk toward the {room}. You will be {left} short.")]
    WalkToward { room: String, left: u32 },
}
