//! What comes back for a JSON message.

use serde::Serialize;

use super::rules::RulesReport;
use super::simulate::Simulated;
use super::table::TableReport;
use super::{
    Advice, Checked, ErrorReport, Explained, ExplainedEnvelope, FirstLook, Graded, Hint, Outcome, Posed,
    ProblemReport, Puzzle, Reviewed, Scene, Solved,
};
use crate::Rules;
use crate::trick::Verdict;

/// The answer to one request.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Response {
    /// The request's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<serde_json::Value>,
    #[serde(flatten)]
    pub body: Body,
    /// What the reader of a log assumed.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub notes: Vec<ProblemReport>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(super) enum Body {
    Solve(Box<Outcome<Solved>>),
    FirstLook(Outcome<FirstLook>),
    Why(Outcome<Explained>),
    WhyEnvelope(Outcome<ExplainedEnvelope>),
    Review(Outcome<Reviewed>),
    Advise(Box<Outcome<Advice>>),
    Table(Box<TableReport>),
    Rules(Box<RulesReport>),
    /// For `start` and `edit`.
    Log {
        log: String,
    },
    Games {
        games: Vec<GameReport>,
    },
    /// For `new`, `judge` and `trick_design`: what the command prints. For `decode`: the file's text.
    /// For `design`: the header lines that define the game.
    Text {
        text: String,
    },
    Import {
        logs: Vec<String>,
    },
    TrickCheck(Verdict),
    Simulate(Simulated),
    Check(Outcome<Checked>),
    Hint(Outcome<Hint>),
    /// For `practice_start` and `practice_move`.
    Scene(Box<Scene>),
    Puzzle(Puzzle),
    /// For `puzzle` with a `count`.
    Puzzles {
        puzzles: Vec<Puzzle>,
    },
    Pose(Posed),
    Grade(Graded),
    Error(Box<ErrorReport>),
}

/// A built-in game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct GameReport {
    name: &'static str,
    /// What people call it.
    title: String,
    about: String,
    /// The fewest and the most players.
    seats: [usize; 2],
    /// Its header lines.
    definition: &'static str,
}

impl GameReport {
    pub fn of(name: &'static str) -> Option<Self> {
        let rules = Rules::built_in(name)?;
        Some(Self {
            name,
            title: rules.title().into(),
            about: rules.about().into(),
            seats: rules.table_sizes().into_inner().into(),
            definition: Rules::built_in_definition(name)?,
        })
    }
}
