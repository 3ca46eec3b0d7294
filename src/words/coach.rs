//! What is said of a player's own marks.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::text::{counted, listed};

/// A `holder` is a player's name, or `envelope` or `pile`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Coaching {
    MarksChecked {
        wrong: usize,
        unproved: usize,
        missed: usize,
    },
    NothingToFind,
    EnvelopeFound,
    LookAtWrongMark {
        card: String,
        holder: String,
    },
    LookForUnnoted {
        holder: String,
    },
    LookAtCard {
        card: String,
    },
    LookAtHolder {
        holder: String,
    },
    LookAtHandSize {
        holder: String,
    },
    LookAtRoom {
        cards: Vec<String>,
    },
    /// The supposition is that the holder `has` the card, or does not.
    TrySupposing {
        card: String,
        holder: String,
        has: bool,
    },
    TurnsThatMatter {
        turns: Vec<usize>,
    },
}

fn who(holder: &str) -> String {
    if matches!(holder, "envelope" | "pile" | "table") { format!("the {holder}") } else { holder.into() }
}

fn write_check(f: &mut fmt::Formatter<'_>, wrong: usize, unproved: usize, missed: usize) -> fmt::Result {
    let marks_are =
        |count: usize| format!("{} {}", counted(count as u64, "mark"), if count == 1 { "is" } else { "are" });
    let sentences = [
        Some(if wrong == 0 { "No mark is wrong.".into() } else { format!("{} wrong.", marks_are(wrong)) }),
        (unproved > 0).then(|| format!("{} not proved yet.", marks_are(unproved))),
        Some(match missed {
            0 => "You have missed nothing.".into(),
            _ => format!("You have missed {}.", counted(missed as u64, "mark")),
        }),
    ];
    f.write_str(&sentences.into_iter().flatten().collect::<Vec<String>>().join(" "))
}

impl Display for Coaching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            &Self::MarksChecked { wrong, unproved, missed } => write_check(f, wrong, unproved, missed),
            Self::NothingToFind => write!(f, "Your notes have all that can be known so far."),
            Self::EnvelopeFound => write!(f, "You have found the whole envelope, and your marks are right."),
            Self::LookAtWrongMark { card, holder } => {
                write!(f, "Look again at your mark for {} on {card}.", who(holder))
            }
            Self::LookForUnnoted { holder } => {
                write!(f, "You have not noted all that you saw or heard of {}.", who(holder))
            }
            Self::LookAtCard { card } => write!(f, "Look at who could have {card}."),
            Self::LookAtHolder { holder } if holder == "envelope" => {
                write!(f, "Look at which cards could be in the envelope.")
            }
            Self::LookAtHolder { holder } => write!(f, "Look at what {} has answered.", who(holder)),
            Self::LookAtHandSize { holder } => write!(f, "Think of how many cards {} holds.", who(holder)),
            Self::LookAtRoom { cards } => write!(f, "Count who has room for {}.", listed(cards, "and")),
            Self::TrySupposing { card, holder, has } => {
                let had = if *has { "had" } else { "did not have" };
                write!(f, "See what would follow if {} {had} {card}.", who(holder))
            }
            Self::TurnsThatMatter { turns } => match turns.as_slice() {
                [] => write!(f, "It needs no turn: what you have in front of you is enough."),
                [turn] => write!(f, "Turn {turn} matters."),
                _ => write!(f, "Turns {} matter.", listed(turns.iter().map(usize::to_string), "and")),
            },
        }
    }
}
