//! What can be asked in a JSON message.

use serde::Deserialize;
use serde_json::Value;

use super::design::DeckDesign;
use super::puzzle::PuzzleRequest;
use super::rules::Dealing;
use super::setup::SetupData;
use super::simulate::Simulation;
use super::{Move, OwnMark, PracticeTable};
use crate::advice::Skill;
use crate::contest::Contest;

/// One question. `id` may be any value, and comes back in the response.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "command", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Request {
    Solve {
        log: String,
        r#as: Option<String>,
        top: Option<usize>,
        /// Whether to give the odds by how people play too.
        #[serde(default)]
        likely: bool,
        rivals: Option<Skill>,
    },
    /// Says at once whether a log can be true, with its marks or its conflict.
    FirstLook {
        log: String,
        r#as: Option<String>,
    },
    Why {
        log: String,
        r#as: Option<String>,
        /// With none, the whole envelope is explained.
        card: Option<String>,
        holder: Option<String>,
    },
    Review {
        log: String,
    },
    Advise {
        log: String,
        r#as: Option<String>,
        top: Option<usize>,
        #[serde(default)]
        rooms: Vec<String>,
        #[serde(default)]
        among: Vec<String>,
        roll: Option<u32>,
        /// A room, or a square such as `H8`.
        at: Option<String>,
        rivals: Option<Skill>,
        #[serde(default)]
        cards_alone: bool,
    },
    Table {
        log: String,
        /// Other names for the players, in seat order, to describe the game under.
        names: Option<Vec<String>>,
    },
    /// Begins a log.
    Start {
        setup: SetupData,
    },
    /// Makes all of `edits` in order, or none.
    Edit {
        log: String,
        // Each is read on its own, so that an error can say which.
        #[cfg_attr(test, schemars(with = "Vec<super::edit::Edit>"))]
        edits: Vec<Value>,
    },
    Games {},
    /// Describes a game before there is a log.
    Rules {
        /// The name of a built-in game, or header lines that define a game.
        game: String,
        deal: Option<Dealing>,
    },
    /// Gives a game other cards.
    Design {
        /// The game to start from, as for `rules`.
        game: String,
        deck: DeckDesign,
    },
    New {
        /// The name of a built-in game, or header lines that define a game.
        game: String,
        players: Vec<String>,
    },
    Judge {
        contest: ContestName,
        input: String,
    },
    Import {
        contest: ContestName,
        input: String,
    },
    TrickCheck {
        layouts: String,
    },
    TrickDesign {
        cards: usize,
        rows: usize,
    },
    Simulate(Simulation),
    /// Says which of a player's own marks are wrong or not yet proved, and which are missing.
    Check {
        log: String,
        r#as: Option<String>,
        marks: Vec<OwnMark>,
    },
    /// Gives the next step for a player with these marks.
    Hint {
        log: String,
        r#as: Option<String>,
        marks: Vec<OwnMark>,
    },
    /// Deals a game against bots.
    PracticeStart {
        /// The name of a built-in game, or header lines that define a game.
        game: String,
        table: PracticeTable,
    },
    /// Goes on with one.
    PracticeMove {
        /// From the last response.
        sealed: String,
        /// With none, the game is only looked at.
        r#move: Option<Move>,
    },
    Puzzle(PuzzleRequest),
    /// Tells a log that leaves one envelope as a puzzle.
    Pose {
        log: String,
    },
    /// Says whether a reply in free text gives the envelope that a log leaves.
    Grade {
        log: String,
        reply: String,
    },
    Decode {
        /// The bytes of a file, in standard base64 with padding.
        base64: String,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(super) enum ContestName {
    Vienna,
    Clue,
    Magic,
}

impl ContestName {
    pub fn contest(self) -> Contest {
        match self {
            Self::Vienna => Contest::Vienna,
            Self::Clue => Contest::Clue,
            Self::Magic => Contest::Magic,
        }
    }
}
