//! Advice, as plain data.

use std::fmt::{self, Display};

use serde::Serialize;

use super::{AdvisedMove, AdvisedRoute, Named, PlayReading};
use crate::board::FACES;
use crate::words::{Failure, Message, Parts};

/// Advice for one player, from their viewpoint alone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// Whom it is for.
    pub player: String,
    /// Whether they still take turns. They do not once the game is over, or a wrong accusation has put
    /// them out.
    pub playing: bool,
    /// How many turns have been played.
    pub turns: usize,
    /// Whose turn comes next; null once the game is over.
    pub next: Option<String>,
    /// Who has won.
    pub winner: Option<String>,
    /// The one thing to do, or not to do.
    pub verdict: AdvisedVerdict,
    /// Where play stands, and what else bears on the advice.
    pub remarks: Vec<Message>,
    /// What to do with the pawn. Left out without a board, and once they take no more turns.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub next_move: Option<AdvisedMove>,
    /// The same for people, and what to draw of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<AdvisedRoute>,
    /// The best questions that they can put on their next turn, best first. If the move enters a room, they
    /// are that room's.
    pub questions: Vec<AdvisedQuestion>,
    /// Why the first is good, for people.
    pub reason: Option<String>,
    /// The same with its code and parts.
    pub because: Option<Message>,
    /// A question that is not on offer, if it is best to put that one and accuse straight after it.
    pub last_question: Option<AdvisedQuestion>,
    /// If no rooms were given, the rooms most worth walking to, best first.
    pub rooms: Vec<String>,
    /// What to name, and whether to.
    pub accuse: AdvisedAccusation,
    /// What was read in the others' play. Null where there is nothing to read, and by the cards alone.
    pub reading: Option<PlayReading>,
    /// The sampled chance that each other player could already be certain.
    pub rivals: Named<f64>,
    /// Two standard errors of each of those.
    pub rivals_error: Named<f64>,
    /// The player's cards that each rival has seen.
    pub seen: Named<Vec<String>>,
    /// The card to show, if the log ends on a rival's unanswered suggestion and the player holds one.
    pub show: Option<String>,
}

/// The one thing to do, or not to do.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdvisedVerdict {
    /// A few words, such as "Accuse on your turn".
    pub title: String,
    /// What goes on from them.
    #[serde(flatten)]
    pub message: Message,
}

/// A question and its value, with every fitting deal counted once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdvisedQuestion {
    /// The player to ask; null for a suggestion, or a question to everyone.
    pub ask: Option<String>,
    /// Every card that it covers.
    pub cards: Vec<String>,
    /// The question, for people.
    pub text: String,
    /// What kind of question it is.
    pub code: String,
    /// The names in `text`.
    pub parts: Parts,
    /// The mutual information between the answer and the envelope.
    pub bits: f64,
    /// The chance that the answer leaves one envelope.
    pub solves: f64,
    /// Null if those two are exact. If they are sampled, the rough error of each.
    pub sampled: Option<[f64; 2]>,
    /// What its place in the order rests on. Null if it is not among the few that were rated with care.
    pub rating: Option<QuestionRating>,
}

/// A question's value by the odds that the advice rests on. These are estimates.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct QuestionRating {
    /// What the order goes by: a weighted sum of the next three, and of what it tells of other cards.
    pub score: f64,
    /// What the answer tells about the envelope.
    pub bits: f64,
    /// The chance that the best guess after the answer is right.
    pub then_right: f64,
    /// What it does to the rivals, by bringing a pawn into the room or by what its answer tells them. It is
    /// below 0 if that helps them.
    pub on_rivals: f64,
}

/// The envelope to name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdvisedAccusation {
    /// Its cards.
    pub cards: Vec<String>,
    /// Its exact share of the deals that fit.
    pub chance: f64,
    /// The chance that it is right, given how people play too. The decision rests on this.
    pub likely: f64,
    /// The chance of winning by not accusing now. Null unless a gamble was weighed against that.
    pub waiting: Option<f64>,
    /// Whether every deal has it.
    pub certain: bool,
    /// Whether to accuse now, which is only ever where the rules allow it.
    pub now: bool,
    /// Whether a slip in the log could make it wrong.
    pub doubt: AdvisedDoubt,
}

/// The risk that a slip which contradicts nothing has ruled out the true envelope.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdvisedDoubt {
    /// That risk, if one entry in 50 holds a slip.
    pub chance: f64,
    /// Whether some slips were too much work to weigh, so that the risk is higher. It is mostly so while the
    /// accusation is still a long shot.
    pub partial: bool,
    /// The lines that most of the risk comes from, likeliest first.
    pub check: Vec<DoubtedLine>,
    /// What to tell a player who is about to accuse. Null if they are not, or if the risk is small.
    pub warning: Option<Message>,
    /// How many of `check` to show with the warning.
    pub to_confirm: usize,
    /// With the warning: a question for the player's next turn whose answer would most likely show such a slip up.
    pub question: Option<AdvisedQuestion>,
}

/// A line that is worth confirming with the table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DoubtedLine {
    /// Its number.
    pub line: usize,
    /// Its turn; null for a header line.
    pub turn: Option<usize>,
    /// What to ask, and what rests on it, for people. If the log is right, the answer is yes.
    pub text: String,
    /// The card of the accusation that rests on it most, of those that the log makes certain.
    pub card: Option<String>,
    /// Its part of the risk.
    pub chance: f64,
}

/// Why there is nobody to advise, or nothing to advise on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AdviseError {
    /// The viewpoint is no player's, and the log has no `me:` with a hand.
    NoPlayer,
    /// This card was given as a room, and is of another kind.
    NotARoom(String),
    /// No legal question has one of the rooms given.
    NoSuchRoom,
    /// These cards were given as a question on offer, and the rules have none like it.
    NoSuchQuestion(String),
    /// A roll or a pawn's place was given, and the log has no pawns on a board.
    NoBoard,
    /// This was given as a pawn's place, and is neither a room nor a corridor square.
    NoSuchSpot(String),
    /// A roll was given, and the log does not say where the pawn is.
    PawnLost,
    /// The dice cannot show this.
    NoSuchRoll {
        /// What was given.
        roll: u32,
        /// How many dice the game has.
        dice: u32,
    },
    /// A roll was given, and no room but the one that the pawn is in.
    HasToLeave,
}

impl AdviseError {
    pub(super) fn failure(&self) -> Failure {
        match self.clone() {
            Self::NoPlayer => Failure::NoPlayer,
            Self::NotARoom(card) => Failure::NotARoom { card },
            Self::NoSuchRoom => Failure::NoSuchRoom,
            Self::NoSuchQuestion(subject) => Failure::NoSuchQuestion { subject },
            Self::NoBoard => Failure::NoBoard,
            Self::NoSuchSpot(name) => Failure::NoSuchSpot { name },
            Self::PawnLost => Failure::PawnLost,
            Self::NoSuchRoll { roll, dice } => Failure::NoSuchRoll { roll, least: dice, most: dice * FACES },
            Self::HasToLeave => Failure::HasToLeave,
        }
    }
}

impl Display for AdviseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.failure().fmt(f)
    }
}

impl std::error::Error for AdviseError {}

impl From<&AdviseError> for super::ErrorReport {
    fn from(error: &AdviseError) -> Self {
        Self::of(&error.failure())
    }
}
