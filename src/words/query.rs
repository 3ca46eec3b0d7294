//! Plain questions about one detail of the record. One that would give a card away says so.

use super::Who;
use super::story::amount;
use super::when::on_turn;
use crate::text::{counted, listed};
use crate::{Count, When};

/// Something that the table can confirm. A `subject` is what a question's cards are called.
#[derive(Clone, Debug)]
pub(crate) enum Query {
    HadNone {
        players: Vec<String>,
        cards: Vec<String>,
    },
    PassedByMistake {
        player: String,
        cards: Vec<String>,
    },
    MineToShow,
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
    /// `card` is one of the cards that `owner` began with. The record gives `all` of them.
    Dealt {
        owner: Owner,
        card: String,
        all: Vec<String>,
    },
    Sizes {
        sizes: Vec<(String, u32)>,
    },
    Order {
        /// Each has their hand size, where hands differ.
        players: Vec<(String, Option<u32>)>,
    },
    Everything,
}

/// Whose cards are in question.
#[derive(Clone, Debug)]
pub(crate) enum Owner {
    Me,
    Rival(String),
    Table,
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
        let lead: Vec<String> =
            when.iter().map(When::to_string).chain(self.caution().map(String::from)).collect();
        sentence(&lead.join(", "), &question)
    }

    /// Asks whether the record is right: "Was it Cy who showed on turn 8? Revolver rests on it."
    pub fn as_check(&self, when: Option<When>, card: Option<&str>) -> String {
        // Any card of a hand may be the wrong one, and all are checked as fast as one.
        let question = match self {
            Self::Dealt { owner: Owner::Me, all, .. } => format!("are they {}", listed(all, "and")),
            Self::Dealt { owner: Owner::Rival(player), all, .. } => {
                format!("was {player} dealt {}", listed(all, "and"))
            }
            _ => self.asked(),
        };
        let when = when.map_or(String::new(), |when| format!(" {}", on_turn(when)));
        let question = sentence(self.caution().unwrap_or_default(), &(question + &when));
        format!("{question} {} rests on it.", card.unwrap_or("The answer"))
    }

    /// For a question that must not be put to the whole table.
    fn caution(&self) -> Option<&'static str> {
        match self {
            Self::Dealt { owner: Owner::Me, .. } => Some("look at your own cards"),
            Self::Dealt { owner: Owner::Rival(_), .. } | Self::Seen { .. } | Self::NotSeen { .. } => {
                Some("in private")
            }
            _ => None,
        }
    }

    /// The question, with no capital and no mark.
    fn asked(&self) -> String {
        match self {
            Self::HadNone { players, cards } => {
                let players = listed(players, "and");
                match cards.as_slice() {
                    [card] => format!("did {players} really not have {card}"),
                    _ => format!("did {players} really have none of {}", listed(cards, "and")),
                }
            }
            Self::MineToShow => "did you show a card, or should you have".into(),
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
            Self::Dealt { owner: Owner::Me, card, .. } => format!("do you have {card}"),
            Self::Dealt { owner: Owner::Rival(player), card, .. } => format!("was {player} dealt {card}"),
            Self::Dealt { owner: Owner::Table, card, .. } => format!("is {card} lying face up"),
            Self::Sizes { sizes } => {
                let size = |(place, (player, size)): (usize, &(String, u32))| match place {
                    0 => format!("{player} have {}", counted(*size, "card")),
                    _ => format!("{player} {size}"),
                };
                format!("does {}", listed(sizes.iter().enumerate().map(size), "and"))
            }
            Self::Order { players } => {
                let seat = |(player, size): &(String, Option<u32>)| match size {
                    Some(size) => format!("{player} ({})", counted(*size, "card")),
                    None => player.clone(),
                };
                format!("does play go {}", players.iter().map(seat).collect::<Vec<_>>().join(", then "))
            }
            Self::Everything => "is everything right".into(),
        }
    }
}

/// With a capital and a question mark. Neither a lead nor a question starts with a name.
fn sentence(lead: &str, question: &str) -> String {
    let text = if lead.is_empty() { format!("{question}?") } else { format!("{lead}: {question}?") };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
