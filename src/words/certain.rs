//! What an argument for several things shows.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::text::listed;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Certain {
    /// `open` more of its cards are not certain.
    InEnvelope { cards: Vec<String>, open: usize },
    /// The card is with none of the `players`, and in none of the `places`. The log is `me`'s.
    RuledOut { card: String, players: Vec<String>, places: Vec<String>, me: Option<String> },
}

impl Display for Certain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InEnvelope { cards, .. } if cards.is_empty() => {
                write!(f, "No card is certain to be in the envelope yet.")
            }
            Self::InEnvelope { cards, open } => {
                write!(f, "The envelope has {}.", listed(cards, "and"))?;
                match open {
                    0 => Ok(()),
                    1 => write!(f, " Its last card is not certain yet."),
                    _ => write!(f, " Its other {open} cards are not certain yet."),
                }
            }
            Self::RuledOut { card, players, places, me } => {
                let named =
                    |player: &String| if Some(player) == me.as_ref() { "you".into() } else { player.clone() };
                let players: Vec<String> = players.iter().map(named).collect();
                let with = (!players.is_empty()).then(|| format!("with {}", listed(players, "or")));
                let places = places.iter().map(|place| format!("in the {place}"));
                let nowhere: Vec<String> = with.into_iter().chain(places).collect();
                write!(f, "{card} is not {}.", nowhere.join(", nor "))
            }
        }
    }
}
