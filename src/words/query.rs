//! Plain questions to the table, about one detail of the record.

use super::Who;
use super::story::amount;
use super::when::on_turn;
use crate::text::{counted, listed};
use crate::{Count, When};

/// Something that the table can confirm. A `subject` is what a question's cards are called.
#[derive(Clone, Debug)]
pub(crate) enum Query {
    HadNone {
        player: String,
        cards: Vec<String>,
    },
    PassedByMistake {
        player: String,
        cards: Vec<String>,
    },
    Showed {
        player: String,
    },
    NobodyShowed,
    Asked {
        player: String,
    },
    Answered {
        player: String,
    },
    Held {
        holder: Who,
    },
    Seen {
        holder: Who,
        card: String,
    },
    NotSeen {
        holder: Who,
        card: String,
    },
    Named {
        subject: String,
    },
    Counted {
        holder: Who,
        count: Count,
        subject: String,
    },
    Outcome {
        player: String,
        right: bool,
    },
    /// `player` is `None` for a card that lies face up.
    Dealt {
        player: Option<String>,
        card: String,
    },
    Sizes {
        sizes: Vec<(String, u32)>,
    },
    Order {
        players: Vec<String>,
    },
    Everything,
}

impl Query {
    /// Puts a repair: "Turn 4: was it Tom who showed?" The record has `written` in its place.
    pub fn as_repair(&self, written: &Self, when: Option<When>) -> String {
        let question = match (self, written) {
            (Self::Everything, _) => "did more than one thing go wrong here".into(),
            (Self::Named { subject }, Self::Named { subject: old }) => {
                format!("was it {subject}, and not {old}")
            }
            (
                Self::Seen { card, .. } | Self::Dealt { card, .. },
                Self::Seen { card: old, .. } | Self::Dealt { card: old, .. },
            ) if card != old => {
                format!("{}, and not {old}", self.asked())
            }
            _ => self.asked(),
        };
        opening(&match when {
            Some(when) => format!("{when}: {question}?"),
            None => format!("{question}?"),
        })
    }

    /// Asks whether the record is right: "Was it Cy who showed on turn 8? Revolver rests on it."
    pub fn as_check(&self, when: Option<When>, card: Option<&str>) -> String {
        let when = when.map_or(String::new(), |when| format!(" {}", on_turn(when)));
        opening(&format!("{}{when}? {} rests on it.", self.asked(), card.unwrap_or("The answer")))
    }

    /// The question, with no capital and no mark.
    fn asked(&self) -> String {
        match self {
            Self::HadNone { player, cards } => match cards.as_slice() {
                [card] => format!("did {player} really not have {card}"),
                _ => format!("did {player} really have none of {}", listed(cards, "and")),
            },
            Self::PassedByMistake { player, cards } => {
                format!("does {player} have {} after all", listed(cards, "or"))
            }
            Self::Showed { player } => format!("was it {player} who showed"),
            Self::NobodyShowed => "did nobody show a card".into(),
            Self::Asked { player } => format!("was it {player} who asked"),
            Self::Answered { player } => format!("was it {player} who answered"),
            Self::Held { holder } => format!("was it {holder}'s cards"),
            Self::Seen { holder, card } => format!("did {holder} show {card}"),
            Self::NotSeen { holder, card } => format!("was {card} missing from what {holder} showed"),
            Self::Named { subject } => format!("did you hear {subject} named"),
            Self::Counted { holder, count, subject } => {
                format!("did {holder} have {} of {subject}", amount(*count))
            }
            Self::Outcome { player, right } => {
                format!("was {player}'s accusation {}", if *right { "right" } else { "wrong" })
            }
            Self::Dealt { player: Some(player), card } => format!("was {player} dealt {card}"),
            Self::Dealt { player: None, card } => format!("is {card} lying face up"),
            Self::Sizes { sizes } => {
                let size = |(place, (player, size)): (usize, &(String, u32))| match place {
                    0 => format!("{player} have {}", counted(*size, "card")),
                    _ => format!("{player} {size}"),
                };
                format!("does {}", listed(sizes.iter().enumerate().map(size), "and"))
            }
            Self::Order { players } => format!("does play go {}", players.join(", then ")),
            Self::Everything => "is everything right".into(),
        }
    }
}

/// With a capital, for the start of a sentence. No question starts with a name.
fn opening(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
