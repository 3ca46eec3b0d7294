//! Why a request has no answer.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::practice::Awaited;
use crate::text::{counted, listed};
use crate::{Refusal, ViewError};

const BYTES_PER_MB: usize = 1 << 20;

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Failure {
    /// From a front end, which has its own words.
    #[error("{message}")]
    BadInput { message: String },
    #[error("this is no request: {detail}")]
    BadRequest { detail: String },
    #[error("this is not base64: {detail}")]
    NotBase64 { detail: String },
    /// `problems` has the causes.
    #[error("this cannot be read")]
    Unreadable,
    #[error("unknown strategy `{name}`; the strategies are {}", known.join(", "))]
    UnknownStrategy { name: String, known: Vec<&'static str> },
    #[error("this card or player is not of this game")]
    Foreign,
    #[error("{player}'s hand is not known, so there is no telling what {player} could see")]
    HandUnknown { player: String },

    #[error(
        "advice is for one player: give `me:` and `hand:` lines, or name a player whose hand is in the log"
    )]
    NoPlayer,
    #[error("{card} is not a room")]
    NotARoom { card: String },
    #[error("no question of this game is about those rooms")]
    NoSuchRoom,
    #[error("no question of this game is about {subject}")]
    NoSuchQuestion { subject: String },
    #[error("this game is not on a board: that takes a `pawns:` line, in a game that has one")]
    NoBoard,
    #[error("this game has no board, or too few pawns for so many players")]
    NoBoardToPlayOn,
    #[error("`{name}` is neither a room nor a corridor square of the board")]
    NoSuchSpot { name: String },
    #[error("the log does not say where the pawn is, so name its room or its square")]
    PawnLost,
    #[error("the dice cannot show {roll}: a roll is from {least} to {most}")]
    NoSuchRoll { roll: u32, least: u32, most: u32 },
    #[error("after a roll, the pawn has to leave its room")]
    HasToLeave,

    #[error("there is no turn {turn}: the game has {}", counted(*turns as u64, "turn"))]
    NoSuchTurn { turn: usize, turns: usize },
    #[error("the log has no line {line}")]
    NoSuchLine { line: usize },
    #[error("nothing happens on line {line}")]
    NoEventOnLine { line: usize },
    #[error("this has to be one line of text")]
    NotOneLine,
    #[error("a question to everyone needs each answer once, and at least one")]
    BadPoll,
    #[error("give either the cards that were seen or their count")]
    BadGlimpse,
    #[error("the cards shown have to be among those asked about, and no more than the count")]
    ShownOffQuestion,
    #[error("a new order has to name each player once: {}", players.join(", "))]
    NotEveryPlayer { players: Vec<String> },
    #[error("this cannot be written so that it reads back the same; edit the log as text")]
    Unwritable,

    #[error("a game against bots needs two players or more")]
    NoRival,
    #[error("this saved game against bots is damaged")]
    BadSavedGame,
    #[error("this game against bots was saved by a newer version")]
    NewerSavedGame,
    #[error("that move cannot be made now, since {}", match awaits {
        Awaited::Watch => "it is not your turn",
        Awaited::Turn => "it does not fit this point of your turn",
        Awaited::Show => "you have to show a card",
        Awaited::Accusation => "you have to accuse",
        Awaited::Nothing => "the game is over",
    })]
    NotNow { awaits: Awaited },
    #[error("you cannot ask about {subject} now, since that question is not on offer")]
    NotOnOffer { subject: String },
    #[error("{room} is out of reach")]
    OutOfReach { room: String },
    #[error("you can show {}", listed(cards, "or"))]
    CannotShow { cards: Vec<String> },
    #[error("a question about {subject} goes to {}", if *to_one { "one of the other players" } else { "everyone" })]
    WrongAskee { subject: String, to_one: bool },

    #[error("there is no level {level}: the levels of puzzle are 1 to 4")]
    NoSuchLevel { level: u32 },
    #[error(
        "no puzzle of level {level}{} was found for this deck and {}; try another level or number of players",
        if *extra > 0 { format!(" with {}", counted(*extra as u64, "extra turn")) } else { String::new() },
        counted(*players as u64, "player")
    )]
    NoPuzzleFound { level: u32, players: usize, extra: usize },
    #[error("this is no puzzle: its turns do not leave just one envelope")]
    NotAPuzzle,

    #[error("this position needs more than the memory limit of {megabytes} MB")]
    MemoryLimit { megabytes: usize },
    #[error(
        "this position needs more than the memory limit of {megabytes} MB to list its envelopes; \
         with `top` at 0 the odds of single cards fit"
    )]
    MemoryLimitForEnvelopes { megabytes: usize },
    #[error("this work needs more than the time limit of {seconds} s")]
    TimeLimit { seconds: f64 },
    #[error("the number of deals is past the limit of 2^128")]
    TooManyDeals,
    #[error("this is past the limit of {most} games a message")]
    TooManyGames { most: u64 },
    #[error("this is past the limit of {most} puzzles a message")]
    TooManyPuzzles { most: u64 },
    #[error("this is past the limit of {most} extra turns")]
    TooManyExtraTurns { most: usize },
    #[error("this is past the limit of {most} edits a message")]
    TooManyEdits { most: usize },
    #[error("this message is past the limit of {megabytes} MB")]
    MessageTooLong { megabytes: usize },
    #[error("the request did not arrive within the limit of {seconds} s")]
    ArrivedTooSlowly { seconds: f64 },
    #[error("the work was cancelled")]
    Cancelled,
}

impl Failure {
    pub fn unknown_strategy(name: &str) -> Self {
        Self::UnknownStrategy { name: name.into(), known: crate::simulate::built_in_names().collect() }
    }

    /// Whether the cause is a limit, and not bad input.
    pub fn is_limit(&self) -> bool {
        matches!(
            self,
            Self::MemoryLimit { .. }
                | Self::MemoryLimitForEnvelopes { .. }
                | Self::TimeLimit { .. }
                | Self::TooManyDeals
                | Self::TooManyGames { .. }
                | Self::TooManyPuzzles { .. }
                | Self::TooManyExtraTurns { .. }
                | Self::NoPuzzleFound { .. }
                | Self::TooManyEdits { .. }
                | Self::MessageTooLong { .. }
                | Self::ArrivedTooSlowly { .. }
                | Self::Cancelled
        )
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Memory(bytes) => Self::MemoryLimit { megabytes: bytes / BYTES_PER_MB },
            Refusal::Time(most) => Self::TimeLimit { seconds: most.as_secs_f64() },
            Refusal::TooManyDeals => Self::TooManyDeals,
            Refusal::Cancelled => Self::Cancelled,
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Failure::from(*self).fmt(f)
    }
}

impl From<ViewError> for Failure {
    fn from(error: ViewError) -> Self {
        match error {
            ViewError::HandUnknown(player) => Self::HandUnknown { player },
        }
    }
}

impl Display for ViewError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Failure::from(self.clone()).fmt(f)
    }
}
