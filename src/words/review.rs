//! What a review says.

use std::fmt::{self, Display};

use serde::Serialize;

use super::when::{on_turn, the_turns};
use crate::When;

/// From this factor on, a question is just "far" better.
const BEYOND_COMPARE: f64 = 10.0;

/// A question that was not put, as a phrase.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Instead {
    #[error("suggesting {}", cards.join(", "))]
    Suggesting { cards: Vec<String> },
    #[error("asking {player} about {subject}")]
    Asking { player: String, subject: String },
    #[error("asking everyone about {subject}")]
    AskingEveryone { subject: String },
}

/// Whose review it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Reviewee {
    pub player: String,
    /// Whether the log is theirs.
    pub is_me: bool,
}

impl Display for Reviewee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_me { "You" } else { &self.player })
    }
}

/// A sentence of a review. A `when` or an `earliest` is null if it was from the start.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Hindsight {
    NeverCertain {
        #[serde(flatten)]
        player: Reviewee,
    },
    NotCertainYet {
        #[serde(flatten)]
        player: Reviewee,
    },
    CouldBeCertain {
        #[serde(flatten)]
        player: Reviewee,
        when: Option<When>,
        turns_after: usize,
    },
    /// It depends on what they saw at the `unrecorded` moments.
    MayHaveBeenCertain {
        #[serde(flatten)]
        player: Reviewee,
        earliest: Option<When>,
        unrecorded: Vec<When>,
    },
    MayHaveKnownSooner {
        #[serde(flatten)]
        player: Reviewee,
        earliest: Option<When>,
        unrecorded: Vec<When>,
    },
    /// `times` as much; null if the question that was put could tell nothing.
    BetterQuestion {
        when: When,
        instead: Instead,
        times: Option<f64>,
    },
    NoBetterQuestion,
}

fn since(when: Option<When>) -> String {
    when.map_or("from the start".into(), |when| When::After(when.turn()).to_string())
}

fn depends_on(unrecorded: &[When]) -> String {
    format!("It depends on which cards were shown in {}.", the_turns(unrecorded, "and"))
}

fn how_much_more(times: f64) -> String {
    match times.round() {
        _ if times >= BEYOND_COMPARE => "far more".into(),
        _ if times < 1.75 => "about one and a half times as much".into(),
        2.0 => "about twice as much".into(),
        whole => format!("about {whole} times as much"),
    }
}

impl Display for Hindsight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeverCertain { player } if player.is_me => write!(f, "You were never certain."),
            Self::NeverCertain { player } => write!(f, "{player} was never certain."),
            Self::NotCertainYet { player } => write!(f, "{player} could not be certain after the last turn."),
            Self::CouldBeCertain { player, when, turns_after } => {
                let when = since(*when);
                match turns_after {
                    0 => write!(f, "{player} could be certain {when}."),
                    1 => write!(f, "{player} could be certain {when}, and played 1 more turn."),
                    _ => write!(f, "{player} could be certain {when}, and played {turns_after} more turns."),
                }
            }
            Self::MayHaveBeenCertain { player, earliest, unrecorded } => {
                write!(f, "{player} may have been certain {}. {}", since(*earliest), depends_on(unrecorded))
            }
            Self::MayHaveKnownSooner { player, earliest, unrecorded } => {
                write!(f, "{player} may have known sooner, {}. {}", since(*earliest), depends_on(unrecorded))
            }
            Self::NoBetterQuestion => write!(f, "None of your questions stands out as a missed chance."),
            Self::BetterQuestion { when, instead, times: Some(times) } => {
                let when = on_turn(*when);
                write!(
                    f,
                    "Judged by what you knew {when}, {instead} would have told you {}.",
                    how_much_more(*times)
                )
            }
            Self::BetterQuestion { when, instead, times: None } => {
                let when = on_turn(*when);
                write!(
                    f,
                    "Your question {when} could tell you nothing new about the envelope, but {instead} could."
                )
            }
        }
    }
}
