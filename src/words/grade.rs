//! How a reply stands to a puzzle's answer. It never gives the answer away.

use std::fmt::{self, Display};

use crate::text::{counted, listed};

#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts")]
pub(crate) enum Grade {
    #[serde(rename = "right_answer")]
    Right { cards: Vec<String> },
    #[serde(rename = "wrong_answer")]
    Wrong { cards: Vec<String> },
    #[serde(rename = "hedged_answer")]
    Hedged { cards: Vec<String> },
    /// The `cards` that were found are not those of one envelope, which has `hidden`.
    #[serde(rename = "unclear_answer")]
    Unclear { cards: Vec<String>, hidden: u32 },
}

impl Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Right { cards } => write!(f, "Right: the envelope has {}.", listed(cards, "and")),
            Self::Wrong { cards } => write!(f, "Wrong: it is not {}.", listed(cards, "and")),
            Self::Hedged { cards } => {
                write!(f, "Unclear: this names {}, but does not stand by that.", listed(cards, "and"))
            }
            Self::Unclear { cards, .. } if cards.is_empty() => {
                write!(f, "Unclear: this gives no card as its answer.")
            }
            Self::Unclear { cards, hidden } if cards.len() == *hidden as usize => {
                write!(
                    f,
                    "Unclear: this names {}, but the envelope has one card of each kind.",
                    listed(cards, "and")
                )
            }
            Self::Unclear { cards, hidden } => {
                write!(
                    f,
                    "Unclear: this names {}, but the envelope has {}.",
                    listed(cards, "and"),
                    counted(*hidden, "card")
                )
            }
        }
    }
}
