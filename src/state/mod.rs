//! A game in progress: a course of play and a deal.
//!
//! A [`State`] is a plain value that never calls a player. It says who is to act and what they may do, and
//! takes one [`Action`] at a time. The simulator is one short driver of it.

mod action;
mod dealing;
mod knowledge;
mod legal;
mod moving;
mod numbering;
mod redealing;
mod seeded;
mod stage;
mod stepping;
mod value;

pub use action::{Action, Actor, Choice, IllegalAction, Moving};
pub(crate) use dealing::Layout;
pub(crate) use legal::is_in_reach;
pub(crate) use seeded::{Saved, Seeded};
pub(crate) use stage::Stage;
pub(crate) use stepping::MOST_TURNS;
pub use value::State;
pub(crate) use value::Travel;
