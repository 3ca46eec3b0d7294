//! Answers as plain data, with names for cards and line and turn numbers for events. Serialised, these are what
//! `--json` prints.
//!
//! ```
//! use whodunit::{Log, Viewpoint, api};
//!
//! let log = Log::parse("game: sherlock-13\nplayers: Ann, Bob, Cy\nenvelope has Adler")?;
//! let answer = api::Asker::new(&log, Viewpoint::Everything)?.solve(1);
//! assert!(serde_json::to_string(&answer)?.contains(r#""solutions":[{"cards":["Adler"]"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod advise;
mod asker;
mod board;
mod coach;
mod course;
mod design;
mod edit;
mod error;
mod first_look;
pub(crate) mod happening;
mod house_rules;
mod likely;
mod no_deal;
mod outcome;
mod practice;
mod puzzle;
mod query;
mod request;
pub(crate) mod respond;
mod response;
mod review;
mod route;
mod rules;
mod schema;
mod setup;
mod simulate;
mod solve;
mod step;
mod table;
mod values;
mod why;

pub use advice::{
    Advice, AdviseError, AdvisedAccusation, AdvisedDoubt, AdvisedQuestion, AdvisedVerdict, DoubtedLine,
    QuestionRating,
};
pub use advise::AdviceRequest;
pub use asker::Asker;
pub use coach::{Checked, Hint, OwnMark};
pub use error::{ErrorReport, ProblemReport};
pub use first_look::FirstLook;
pub use likely::{LikelyEnvelope, LikelyOdds, PlayReading};
pub use no_deal::{NoDeal, RepairLine};
pub use outcome::Outcome;
pub use practice::{Awaited, Bots, Move, Practice, PracticeTable, QuestionForm, Scene, Showing};
pub use puzzle::{Graded, Posed, Puzzle, Puzzles};
pub use respond::respond;
pub use review::{MissedQuestion, Moment, PlayerReview, Reviewed};
pub use route::{AdvisedMove, AdvisedRoute};
pub use rules::EnvelopePart;
pub use schema::SCHEMA;
pub use solve::{Envelope, OpenLine, Solved};
pub use step::StepReport;
pub use values::{Deals, Named};
pub use why::{Explained, ExplainedEnvelope, Known};

pub use crate::words::{Message, Parts};
