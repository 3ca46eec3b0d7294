//! How people ask, show and accuse, and so how likely a deal makes the way that a game has gone.
//!
//! A player's questions depend on their own hand and on what they have seen. So for each deal this follows
//! each player's [`notes`] through the public [`history`], and the [`model`] says how likely each card that
//! they named was. Nobody's style is taken for granted: their own turns decide among several.
//! In a game without suggestions, there are only the [`choices`] of questions to go by.

mod choices;
mod company;
mod fitted;
pub(crate) mod history;
pub(crate) mod model;
mod notes;
mod shows;
pub(crate) mod trail;
mod weighing;

pub(crate) use choices::Choices;
pub(crate) use company::Impression;
pub use model::Skill;
pub(crate) use weighing::{Habits, Reader};
