//! Facts in; existence, counts and samples out. Nothing here knows a name, a game or a file.
//!
//! A count of a [`Position`] runs through these modules in order:
//!
//! 1. [`marks`] settles the easy cards.
//! 2. [`plan`], [`order`] and [`beam`] line up the rest.
//! 3. [`draft`] and [`automaton`] describe each holder's possible hands.
//! 4. [`graph`] walks their product, a [`step`] and a [`layer`] for each card, and leaves a [`tail`].
//! 5. [`census`] counts the graph's paths. [`sample`], [`tilted`] and [`envelopes`] reuse its counts.
//!
//! [`search`] finds one deal without counting.

mod automaton;
mod beam;
mod census;
mod draft;
mod edges;
mod envelopes;
mod fact;
mod graph;
mod hand;
mod interner;
mod key;
mod layer;
mod marks;
mod order;
mod pace;
mod plan;
mod position;
mod running;
mod sample;
mod search;
mod step;
mod tail;
#[cfg(test)]
mod tests;
mod tilted;
mod tuning;

pub(crate) use census::Census;
pub(crate) use fact::Fact;
pub(crate) use marks::Marks;
pub(crate) use pace::Pace;
pub(crate) use position::Position;
pub(crate) use running::RunningMarks;
pub(crate) use tuning::Tuning;
