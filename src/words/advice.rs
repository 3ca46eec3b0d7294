//! What the adviser says.

use std::fmt::{self, Display};

use serde::Serialize;

use super::percent::{percent, whole_percent};
use crate::text::{counted, listed};

/// A question to put.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Move {
    #[error("Suggest {}", cards.join(", "))]
    Suggest { cards: Vec<String> },
    #[error("Ask {player} about {subject}")]
    Ask { player: String, subject: String },
    #[error("Ask {player} about {subject}, with your free choice")]
    AskByFreeChoice { player: String, subject: String },
    #[error("Ask everyone about {subject}")]
    AskEveryone { subject: String },
}

/// The one thing to do, or not to do. Each has a title, and a text that goes on from it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Verdict {
    AccuseNow {
        cards: Vec<String>,
        in_doubt: bool,
    },
    AccuseOnYourTurn {
        cards: Vec<String>,
        in_doubt: bool,
    },
    Gamble {
        #[serde(flatten)]
        guess: Guess,
        waiting: f64,
    },
    MustAccuse(Guess),
    LastChance(Guess),
    LastQuestion {
        player: Option<String>,
        subject: String,
        chance: f64,
    },
    Discard,
    Wait {
        #[serde(flatten)]
        guess: Guess,
        waiting: Option<f64>,
    },
    SolvedTooLate {
        cards: Vec<String>,
    },
    CannotAccuseAgain,
    NothingLeft,
    Out,
    YouWon,
    RivalWon {
        winner: String,
    },
    NobodyWon,
}

/// The best guess, with its exact share of the deals and its chance by the odds that the advice rests on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Guess {
    pub cards: Vec<String>,
    pub chance: f64,
    pub likely: f64,
    pub reads_rivals: bool,
}

impl Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: a chance of {}", self.cards.join(", "), percent(self.likely))?;
        if self.reads_rivals {
            write!(f, " by how they play ({} by the cards alone)", percent(self.chance))?;
        }
        Ok(())
    }
}

impl Verdict {
    pub fn title(&self) -> &'static str {
        match self {
            Self::AccuseNow { .. } | Self::MustAccuse(_) | Self::LastChance(_) => "Accuse now",
            Self::AccuseOnYourTurn { .. } => "Accuse on your turn",
            Self::Gamble { .. } => "Gamble now",
            Self::LastQuestion { .. } => "Ask one last question",
            Self::Discard => "Swap your questions",
            Self::Wait { .. } => "Do not accuse yet",
            Self::SolvedTooLate { .. } => "Solved",
            Self::CannotAccuseAgain | Self::NothingLeft => "You cannot accuse again",
            Self::Out => "You are out",
            Self::YouWon | Self::RivalWon { .. } | Self::NobodyWon => "The game is over",
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AccuseNow { cards, in_doubt } | Self::AccuseOnYourTurn { cards, in_doubt } => {
                let proviso = if *in_doubt { ", if your notes are right" } else { "" };
                write!(f, "It is certain{proviso}: {}.", cards.join(", "))
            }
            Self::Gamble { guess, waiting } => write!(
                f,
                "Before the next player moves, name {guess}. If you wait, your chance of winning is about {}, \
                 since a rival may finish first. A wrong guess puts you out.",
                percent(*waiting)
            ),
            Self::MustAccuse(guess) => {
                write!(f, "Your question was not on your cards, so you have to. The best guess is {guess}.")
            }
            Self::LastChance(guess) => write!(f, "No more can be asked. The best guess is {guess}."),
            Self::LastQuestion { player, subject, chance } => {
                let player = player.as_deref().unwrap_or("everyone");
                write!(
                    f,
                    "On your turn ask {player} about {subject}, which is not on your cards, and then accuse. "
                )?;
                match chance {
                    1.0.. => write!(f, "The answer is sure to solve it."),
                    _ => write!(f, "You will be right {} of the time.", percent(*chance)),
                }
            }
            Self::Discard => {
                write!(f, "None of them tells anything about the envelope, so on your turn discard them all.")
            }
            Self::Wait { guess, waiting: None } => write!(f, "The best guess is {guess}."),
            Self::Wait { guess, waiting: Some(waiting) } => {
                write!(
                    f,
                    "The best guess is {guess}. If you wait, your chance of winning is about {}.",
                    percent(*waiting)
                )
            }
            Self::SolvedTooLate { cards } => write!(f, "It is {}, but you cannot accuse.", cards.join(", ")),
            Self::CannotAccuseAgain => write!(f, "You go on asking and answering."),
            Self::NothingLeft => write!(f, "No more can be asked, so the game is up to the others."),
            Self::Out => write!(f, "You take no more turns, but go on answering."),
            Self::YouWon => write!(f, "You won."),
            Self::RivalWon { winner } => write!(f, "{winner} won."),
            Self::NobodyWon => write!(f, "Nobody is left to accuse, so nobody won."),
        }
    }
}

/// Where play stands, and what else bears on the advice.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Remark {
    #[error("Turn {turn} is yours.")]
    YourTurn { turn: usize },
    #[error("Turn {turn} is {player}'s.")]
    TheirTurn { turn: usize, player: String },
    #[error("The suggestion of turn {turn} has no answer yet.")]
    AwaitingAnswer { turn: usize, player: String },
    #[error("{player} has asked a last question, and has to accuse.")]
    AwaitingAccusation { player: String },
    #[error("Show {card}. It tells {asker} least.")]
    Show { card: String, asker: String },
    #[error("If nobody shows before you, show {card}. It tells {asker} least.")]
    ShowIfReached { card: String, asker: String },
    #[error("Your pawn was brought to the {room}, so you may suggest there without moving.")]
    MayStay { room: String },
    #[error("{} left.", if *chips == 1 { "1 chip is".into() } else { format!("{chips} chips are") })]
    ChipsLeft { chips: u32 },
    #[error("The questions on offer are not recorded, so these may not be among them. Record what is drawn.")]
    OfferUnknown,
    #[error("The record lacks {} on offer. Record what is drawn.", counted(*missing as u64, "question"))]
    OfferIncomplete { missing: usize },
    #[error("The record has {} too many on offer, so one of these may be gone.", counted(*extra as u64, "question"))]
    TooManyOffers { extra: usize },
    #[error("What is on offer may change before your turn.")]
    TableMayChange,
    #[error("{subject} has taken chips, so it is spent.")]
    Spent { subject: String },
    #[error("No question tells the pile from the envelope, so look at a card of the pile.")]
    LookAtPile,
    #[error("Check before you accuse. A slip in the notes may be hiding the true answer: the risk is {}.", percent(*chance))]
    SlipMayMislead { chance: f64 },
}

/// Why a question is good.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Reason {
    MaySolve {
        chance: f64,
        #[serde(flatten)]
        test: Test,
    },
    SharpensGuess {
        from: f64,
        to: f64,
        #[serde(flatten)]
        test: Test,
    },
    Narrows {
        share: f64,
        #[serde(flatten)]
        test: Test,
    },
    PlacesOtherCards {
        #[serde(flatten)]
        test: Test,
    },
}

/// A suggestion with cards of one's own tests the others. Both are empty for any other question.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Test {
    pub own: Vec<String>,
    pub tested: Vec<String>,
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::MaySolve { test, .. }
        | Self::SharpensGuess { test, .. }
        | Self::Narrows { test, .. }
        | Self::PlacesOtherCards { test }) = self;
        if !test.own.is_empty() {
            let own = listed(&test.own, "and");
            write!(f, "Nobody can show your own {own}, so this tests {}. ", listed(&test.tested, "and"))?;
        }
        match self {
            Self::MaySolve { chance: 1.0.., .. } => write!(f, "The answer is sure to solve the case."),
            Self::MaySolve { chance, .. } => {
                write!(f, "The answer solves the case {} of the time.", percent(*chance))
            }
            Self::SharpensGuess { from, to, .. } => {
                write!(
                    f,
                    "The answer should take the chance of your best guess from {} to {}.",
                    percent(*from),
                    percent(*to)
                )
            }
            Self::Narrows { share, .. } => {
                write!(f, "The answer should narrow the search by about {}%.", whole_percent(*share))
            }
            Self::PlacesOtherCards { .. } => {
                write!(f, "The answer says little about the envelope yet, but helps to place other cards.")
            }
        }
    }
}
