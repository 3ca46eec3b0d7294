//! What happened at the table, as one would tell it.

use std::fmt::{self, Display};

use crate::Count;
use crate::text::{counted, listed};

/// A player, or a place where cards lie.
#[derive(Clone, Debug)]
pub(crate) enum Who {
    Player(String),
    Place(String),
}

/// A turn, an entry between turns, or a part of the set-up. A `subject` is what a question is called.
#[derive(Clone, Debug)]
pub(crate) enum Story {
    Suggested {
        player: String,
        cards: Vec<String>,
        answers: Vec<Answer>,
    },
    Asked {
        player: String,
        asked: String,
        subject: String,
        count: Count,
        shown: Vec<String>,
    },
    Polled {
        player: String,
        subject: String,
        with_some: Vec<String>,
        with_none: Vec<String>,
    },
    /// `cards` is empty if nobody heard them.
    Accused {
        player: String,
        cards: Vec<String>,
        right: bool,
    },
    Drew {
        taker: Who,
        subjects: Vec<String>,
    },
    Discarded {
        taker: Who,
    },
    Has {
        holder: Who,
        cards: Vec<String>,
        count: Count,
    },
    Saw {
        viewer: String,
        holder: Who,
        cards: Vec<String>,
    },
    SawUnknown {
        viewer: String,
        holder: Who,
        count: u32,
    },
    Resigned {
        player: String,
    },
    Hand {
        player: String,
        cards: Vec<String>,
    },
    /// Each player with the size of their hand, in the order of play.
    Seats {
        seats: Vec<(String, u32)>,
    },
}

/// One reply to a suggestion.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Showed { player: String, card: Option<String> },
    Passed { player: String },
    Nobody,
}

impl Who {
    fn opening(&self) -> String {
        match self {
            Self::Player(name) => name.clone(),
            Self::Place(name) => format!("The {name}"),
        }
    }
}

impl Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(name) => write!(f, "{name}"),
            Self::Place(name) => write!(f, "the {name}"),
        }
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Showed { player, card } => {
                write!(f, "{player} showed {}.", card.as_deref().unwrap_or("a card"))
            }
            Self::Passed { player } => write!(f, "{player} had none."),
            Self::Nobody => write!(f, "Nobody showed a card."),
        }
    }
}

fn amount(count: Count) -> String {
    match count {
        Count::Exactly(0) => "none".into(),
        Count::Exactly(count) => count.to_string(),
        Count::Some => "some".into(),
    }
}

fn all(names: &[String]) -> String {
    listed(names, "and")
}

impl Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Suggested { player, cards, answers } => {
                write!(f, "{player} suggested {}.", all(cards))?;
                if answers.is_empty() {
                    write!(f, " The answer is not known.")?;
                }
                answers.iter().try_for_each(|answer| write!(f, " {answer}"))
            }
            Self::Asked { player, asked, subject, count, shown } => {
                write!(f, "{player} asked {asked} about {subject}. {asked} had {}", amount(*count))?;
                if !shown.is_empty() {
                    write!(f, ", and showed {}", all(shown))?;
                }
                write!(f, ".")
            }
            Self::Polled { player, subject, with_some, with_none } => {
                write!(f, "{player} asked everyone about {subject}.")?;
                for (players, amount) in [(with_some, "some"), (with_none, "none")] {
                    if !players.is_empty() {
                        write!(f, " {} had {amount}.", all(players))?;
                    }
                }
                Ok(())
            }
            Self::Accused { player, cards, right } => {
                let outcome = if *right { "right" } else { "wrong" };
                match cards.as_slice() {
                    [] => write!(f, "{player} made an accusation, and was {outcome}."),
                    _ => write!(f, "{player} accused {}, and was {outcome}.", all(cards)),
                }
            }
            Self::Drew { taker: Who::Player(player), subjects } => {
                write!(f, "{player} drew {}.", all(subjects))
            }
            Self::Drew { subjects, .. } => write!(f, "{} came on offer.", all(subjects)),
            Self::Discarded { taker: Who::Player(player) } => {
                write!(f, "{player} swapped all their questions.")
            }
            Self::Discarded { .. } => write!(f, "The questions on offer were cleared away."),
            Self::Has { holder, cards, count } => {
                let holder = holder.opening();
                match (cards.as_slice(), *count) {
                    ([card], Count::Exactly(0)) => write!(f, "{holder} does not have {card}."),
                    ([card], _) => write!(f, "{holder} has {card}."),
                    (_, Count::Exactly(count)) if count as usize == cards.len() => {
                        write!(f, "{holder} has {}.", all(cards))
                    }
                    _ => write!(f, "{holder} has {} of {}.", amount(*count), all(cards)),
                }
            }
            Self::Saw { viewer, holder, cards } => {
                write!(f, "{viewer} saw that {holder} has {}.", all(cards))
            }
            Self::SawUnknown { viewer, holder, count } => {
                write!(f, "{viewer} saw {} that {holder} has.", counted(*count, "card"))
            }
            Self::Resigned { player } => write!(f, "{player} gave up, and only answers from now on."),
            Self::Hand { player, cards } => write!(f, "{player}'s hand is {}.", all(cards)),
            Self::Seats { seats } => {
                let seat =
                    |(player, size): &(String, u32)| format!("{player} with {}", counted(*size, "card"));
                write!(f, "Play goes {}.", seats.iter().map(seat).collect::<Vec<_>>().join(", then "))
            }
        }
    }
}
