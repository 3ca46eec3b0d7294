//! Edits of a log. Each changes only the lines that it has to, keeps every comment, and gives a log only if
//! the new text reads as it was meant to.

mod draft;
mod line;
mod names;
mod setup;
mod turns;
pub(crate) mod typed;

pub(crate) use line::with_line;
pub(crate) use turns::Place;
