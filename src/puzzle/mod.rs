//! Makes puzzles, and reads people's answers to them.
//!
//! A puzzle is a game from one seat whose questions leave one envelope, with none to spare. A [`plot`] is a deal and
//! the questions that could be put at it. The [`search`] picks among those until the argument for the envelope is of
//! the [`level`] that is wanted, and [`order`] then tells them as turns.

mod level;
mod order;
mod plot;
mod reply;
mod search;
mod shortcut;

pub(crate) use level::Level;
pub(crate) use reply::{Reading, read};
pub(crate) use search::{Made, make};
