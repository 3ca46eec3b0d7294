//! A game of one person against bots.
//!
//! A [`Match`] drives a [`State`](crate::state::State) as the simulator's referee does, but stops wherever the person
//! has something to see or to decide. It is [`sealed`] into a short text after each move.

mod bots;
mod game;
mod sealed;

pub use bots::Bots;
pub use game::Awaited;
pub(crate) use game::Match;
