//! What a notepad and a mistake report say.

use std::fmt::{self, Display};

use serde::Serialize;

use super::when::{on_turn, the_turns};
use crate::When;
use crate::text::listed;

/// "Cy has at least 1 of Plum and Rope". `holder` is `None` for the envelope.
pub(crate) fn open_fact(holder: Option<&str>, low: u32, high: u32, cards: &[String]) -> String {
    let amount = match (low, high) {
        _ if low == high => format!("exactly {low}"),
        _ if high as usize == cards.len() => format!("at least {low}"),
        (0, _) => format!("at most {high}"),
        _ => format!("{low} to {high}"),
    };
    [holder.unwrap_or("The envelope"), " has ", &amount, " of ", &listed(cards, "and")].concat()
}

/// What went wrong, as a phrase.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Blunder {
    #[error("a false pass")]
    FalsePass,
    #[error("a wrong count")]
    WrongCount,
    #[error("the wrong player")]
    WrongPlayer,
    #[error("a wrong card")]
    WrongCard,
    #[error("wrong hand sizes")]
    WrongHandSizes,
    #[error("the wrong seat order")]
    WrongSeatOrder,
    #[error("the wrong outcome")]
    WrongOutcome,
    #[error("several slips")]
    SeveralSlips,
}

/// A part of the set-up to check, as a phrase.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum SetupPart {
    #[error("a card of {player}'s hand")]
    Hand { player: String },
    #[error("the hand sizes")]
    HandSizes,
    #[error("the seat order")]
    SeatOrder,
    #[error("the cards that lie face up")]
    FaceUp,
}

/// A sentence of a notepad or a mistake report.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Finding {
    GameWon {
        winner: String,
    },
    GameUnwon,
    /// Of the players whose hand size nobody noted, those `with` an odd card have `size` cards, and those
    /// `without` one fewer.
    OddCardsPlaced {
        with: Vec<String>,
        without: Vec<String>,
        size: u32,
    },

    TroubleShows {
        when: When,
    },
    /// Likeliest first.
    OneIsWrong {
        suspects: Vec<When>,
        /// Whether the likeliest repair is of the first. Another entry can have it, and be less likely in all.
        #[serde(skip)]
        first_has_best_repair: bool,
    },
    TwoAreWrong {
        pairs: Vec<[When; 2]>,
    },
    ManyAreWrong,
    /// No one event is to blame.
    SetupIsWrong {
        check: Vec<SetupPart>,
    },
    SetupMayBeWrong {
        check: Vec<SetupPart>,
    },
}

fn to_check(parts: &[SetupPart]) -> String {
    parts.iter().map(SetupPart::to_string).collect::<Vec<_>>().join(", and ")
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameWon { winner } => write!(f, "The game is over. {winner} won."),
            Self::GameUnwon => write!(f, "The game is over, and nobody won."),
            Self::OddCardsPlaced { with, without, size } => {
                let hold = |players: &[String], size: u32, odd: &str| match players {
                    [] => None,
                    [player] => Some(format!("{player} got {odd} odd card, and has {size}.")),
                    _ => {
                        Some(format!("{} got {odd} odd card, and have {size} each.", listed(players, "and")))
                    }
                };
                let sentences = [hold(with, *size, "an"), hold(without, size - 1, "no")];
                write!(f, "{}", sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
            }
            Self::TroubleShows { when } => write!(f, "The trouble first shows {}.", on_turn(*when)),
            Self::OneIsWrong { suspects, first_has_best_repair } => {
                write!(f, "If one entry is wrong, it is {}.", the_turns(suspects, "or"))?;
                match suspects.split_first() {
                    Some((first, others))
                        if *first_has_best_repair && others.iter().any(|other| other != first) =>
                    {
                        write!(f, " The likeliest is {}.", the_turns(&[*first], "or"))
                    }
                    _ => Ok(()),
                }
            }
            Self::TwoAreWrong { pairs } => {
                let pairs: Vec<String> = pairs.iter().map(|pair| the_turns(pair, "and")).collect();
                write!(
                    f,
                    "No one entry is to blame: it takes two wrong ones. They could be in {}.",
                    pairs.join("; ")
                )
            }
            Self::ManyAreWrong => {
                write!(f, "No one or two entries are to blame: it takes three wrong ones or more.")
            }
            Self::SetupIsWrong { check } => {
                write!(f, "One slip in the set-up would explain it all: check {}.", to_check(check))
            }
            Self::SetupMayBeWrong { check } => {
                write!(f, "The set-up could be the culprit instead: check {}.", to_check(check))
            }
        }
    }
}
