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
        unheard: u32,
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
        answers: Vec<(String, Count)>,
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
    /// `set` is what the cards are called together, if anything.
    Has {
        holder: Who,
        set: Option<String>,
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
    Left {
        player: String,
    },
    Walked {
        player: String,
        steps: Option<u32>,
        toward: Option<String>,
    },
    NobodyHas {
        cards: Vec<String>,
    },
    Hand {
        player: String,
        cards: Vec<String>,
    },
    FaceUp {
        cards: Vec<String>,
    },
    /// Each player with the size of their hand if it was noted, in the order of play.
    Seats {
        seats: Vec<(String, Option<u32>)>,
    },
}

/// One reply to a suggestion.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Showed { player: String, card: Option<String> },
    Passed { player: String },
    Skipped { player: String },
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
            Self::Skipped { player } => write!(f, "{player} was not asked."),
            Self::Nobody => write!(f, "Nobody showed a card."),
        }
    }
}

pub(super) fn amount(count: Count) -> String {
    match count {
        Count::Exactly(0) => "none".into(),
        Count::Exactly(count) => count.to_string(),
        Count::Some => "some".into(),
        Count::AtLeast(count) => format!("at least {count}"),
        Count::AtMost(count) => format!("at most {count}"),
    }
}

fn all(names: &[String]) -> String {
    listed(names, "and")
}

fn suggested(cards: &[String], unheard: u32) -> String {
    let missed = match unheard {
        0 => None,
        1 => Some("a card that was not heard".into()),
        _ => Some(format!("{unheard} cards that were not heard")),
    };
    listed(cards.iter().chain(&missed), "and")
}

/// Those who gave the same answer share a sentence, and those who had none come last.
fn write_poll_answers(f: &mut fmt::Formatter<'_>, answers: &[(String, Count)]) -> fmt::Result {
    let none = Count::Exactly(0);
    let mut counts: Vec<Count> = Vec::new();
    for &(_, count) in answers {
        if count != none && !counts.contains(&count) {
            counts.push(count);
        }
    }
    for count in counts.into_iter().chain([none]) {
        let players = answers.iter().filter(|&&(_, said)| said == count).map(|(player, _)| player);
        let players = listed(players, "and");
        if !players.is_empty() {
            write!(f, " {players} had {}.", amount(count))?;
        }
    }
    Ok(())
}

pub(super) const NO_ANSWER: &str = " The answer is not known.";

impl Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Suggested { player, cards, unheard, answers } => {
                write!(f, "{player} suggested {}.", suggested(cards, *unheard))?;
                if answers.is_empty() {
                    f.write_str(NO_ANSWER)?;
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
            Self::Polled { player, subject, answers } => {
                write!(f, "{player} asked everyone about {subject}.")?;
                write_poll_answers(f, answers)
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
            Self::Has { holder, set, cards, count } => {
                let holder = holder.opening();
                match (cards.as_slice(), *count) {
                    ([card], _) if count.most() == 0 => write!(f, "{holder} does not have {card}."),
                    ([card], _) if count.fewest() == 1 => write!(f, "{holder} has {card}."),
                    (_, Count::Exactly(count)) if count as usize == cards.len() => {
                        write!(f, "{holder} has {}.", all(cards))
                    }
                    _ => {
                        let cards = set.as_ref().map_or_else(|| all(cards), |set| format!("the {set}"));
                        write!(f, "{holder} has {} of {cards}.", amount(*count))
                    }
                }
            }
            Self::Saw { viewer, holder, cards } => {
                write!(f, "{viewer} saw that {holder} has {}.", all(cards))
            }
            Self::SawUnknown { viewer, holder, count } => {
                write!(f, "{viewer} saw {} that {holder} has.", counted(*count, "card"))
            }
            Self::Resigned { player } => write!(f, "{player} gave up, and takes no more turns."),
            Self::Left { player } => write!(f, "{player} left the table, and is no longer asked."),
            Self::Walked { player, steps, toward } => {
                let steps = steps.map_or(String::new(), |steps| format!(" {}", counted(steps, "step")));
                let toward = toward.as_ref().map_or(String::new(), |room| format!(" toward {room}"));
                write!(f, "{player} walked{steps}{toward}, and made no suggestion.")
            }
            Self::NobodyHas { cards } => write!(f, "No player has {}.", listed(cards, "or")),
            Self::Hand { player, cards } => write!(f, "{player}'s hand is {}.", all(cards)),
            Self::FaceUp { cards } => write!(f, "Face up on the table: {}.", all(cards)),
            Self::Seats { seats } => {
                let seat = |(player, size): &(String, Option<u32>)| match *size {
                    Some(size) => format!("{player} with {}", counted(size, "card")),
                    None => player.clone(),
                };
                write!(f, "Play goes {}.", seats.iter().map(seat).collect::<Vec<_>>().join(", then "))
            }
        }
    }
}
