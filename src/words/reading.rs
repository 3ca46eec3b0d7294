//! What was read in the way that people play.

use std::fmt::{self, Display};

use serde::Serialize;

use super::percent::percent;
use crate::text::listed;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Reading {
    KeepsAsking(Shift),
    HasAsked(Shift),
    HasDropped(Shift),
    NoTell,
    SeemSharp,
    SeemCasual,
    SkillUnclear,
}

/// Who moved the chance that a card is hidden, from what to what.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Shift {
    pub players: Vec<String>,
    pub card: String,
    pub exact: f64,
    pub likely: f64,
}

impl Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tell = |Shift { players, card, exact, likely }: &Shift,
                        [one, several]: [&str; 2],
                        so: &str| {
            let verb = if players.len() == 1 { one } else { several };
            let players = listed(players, "and");
            let (exact, likely) = (percent(*exact), percent(*likely));
            write!(
                f,
                "{players} {verb} about {card}, {so}. Its chance of being hidden goes from {exact} to {likely}."
            )
        };
        match self {
            Self::KeepsAsking(shift) => tell(shift, ["keeps asking", "keep asking"], "as if nobody shows it"),
            Self::HasAsked(shift) => {
                tell(shift, ["has asked", "have asked"], "so may neither hold it nor have seen it")
            }
            Self::HasDropped(shift) => {
                tell(shift, ["has stopped asking", "have stopped asking"], "so may have been shown it")
            }
            Self::NoTell => write!(f, "Their questions give no one card away so far."),
            Self::SeemSharp => write!(f, "They seem to note every turn, so they may finish soon."),
            Self::SeemCasual => write!(f, "They seem to note little but their own turns."),
            Self::SkillUnclear => write!(f, "It is not clear yet how well they keep notes."),
        }
    }
}
