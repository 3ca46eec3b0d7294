//! The one place where sentences for people are made.
//!
//! Each module has an enum whose variants are the things that can be said. A variant's name is its code,
//! its fields are its parts, and its `Display` is the whole sentence. Everything else passes the variant
//! around, so no program has to read English, and a translation has one folder to replace.

mod advice;
mod argument;
mod cause;
mod certain;
mod coach;
mod contest;
mod event;
mod failure;
mod file;
mod fix;
mod grade;
mod header;
mod how_to_play;
mod message;
mod name;
mod note;
mod percent;
mod playing;
mod puzzle;
mod query;
mod reading;
mod report;
mod review;
mod route;
mod rule_names;
mod setup;
mod story;
mod template;
mod trick;
mod when;

pub(crate) use advice::{Guess, Move, Reason, Remark, Test, Verdict};
pub(crate) use cause::{Cause, write_problem};
pub(crate) use certain::Certain;
pub(crate) use coach::Coaching;
pub(crate) use contest::{ContestCause, ContestItem};
pub(crate) use event::{EventCause, KindCount, ONE_OF_EACH, wrong_kinds};
pub(crate) use failure::Failure;
pub(crate) use file::FileCause;
pub(crate) use fix::Fix;
pub(crate) use grade::Grade;
pub(crate) use header::HeaderCause;
pub(crate) use how_to_play::how_to_play;
pub use message::{Message, Parts};
pub(crate) use name::NameCause;
pub(crate) use note::Note;
pub use percent::whole_percent;
pub(crate) use playing::{Cue, Deed, Misstep, Opening};
pub(crate) use puzzle::Brief;
pub(crate) use query::{Owner, Query};
pub(crate) use reading::{Reading, Shift};
pub(crate) use report::{Blunder, Finding, SetupPart, open_fact};
pub(crate) use review::{Hindsight, Instead, Reviewee};
pub(crate) use route::Route;
pub(crate) use setup::{SetupCause, place_of_card};
pub(crate) use story::{Answer, Story, Who};
pub(crate) use template::Hint;
pub(crate) use trick::TrickCause;
