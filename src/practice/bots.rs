//! The levels of bot.

use serde::{Deserialize, Serialize};

use crate::simulate::bots::Style;

/// How well the bots play. Each level beats the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bots {
    /// They forget what happens on other players' turns.
    Beginner,
    /// They note every turn, and take the easy steps.
    Careful,
    /// They miss nothing, and ask what tells them most.
    Clever,
    /// They play as the advice says: they read your questions, hide their cards, and gamble when it pays.
    Expert,
}

impl Bots {
    pub(super) fn style(self) -> Style {
        match self {
            Self::Beginner => Style::Forgetful,
            Self::Careful => Style::Notepad,
            Self::Clever => Style::Greedy,
            Self::Expert => Style::Best,
        }
    }
}
