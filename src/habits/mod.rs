//! How people ask, show and accuse, and so how likely a deal makes the way that a game has gone.
//!
//! A player's questions depend on their own hand and on what they have seen. So for each deal this follows
//! each player's [`notes`] through the public [`history`], and the [`model`] says how likely each card that
//! they named was. Nobody's style is taken for granted: their own turns decide among several.

mod company;
mod fitted;
pub(crate) mod history;
pub(crate) mod model;
mod notes;
mod shows;
pub(crate) mod trail;
mod weighing;

pub(crate) use company::Impression;
pub(crate) use model::ROUNDS;
pub use model::Skill;
pub(crate) use weighing::{Habits, Reader};
