//! Facts in; existence, counts and samples out. Nothing here knows a name, a game or a file.
//!
//! A count of a [`Position`] runs through these modules in order:
//!
//! 1. [`marks`] settles the easy cards.
//! 2. [`plan`], [`order`] and [`beam`] line up the rest, going by a [`rough`] or a [`close`] model of the work.
//! 3. [`draft`] and [`automaton`] describe each holder's possible hands.
//! 4. [`split`] puts the hands in two teams, and [`walk`] lists the states of each [`team`].
//! 5. [`graph`] lays those out as rows and columns, a layer for each card, and leaves a [`tail`].
//! 6. [`census`] counts the graph's paths, by its [`endings`] and a [`forward`] pass. [`sample`], [`tilted`] and
//!    [`envelopes`] reuse the endings.
//!
//! [`search`] finds one deal without counting, mostly by [`guessing`]. [`probing`] finds marks in the same way.

mod automaton;
mod backward;
mod beam;
mod cells;
mod census;
mod close;
mod cores;
mod draft;
mod endings;
mod envelopes;
mod fact;
mod forward;
mod graph;
mod guessing;
mod hand;
mod hands;
mod interner;
mod key;
mod marks;
mod order;
mod pace;
mod plan;
mod position;
mod probing;
mod rough;
mod running;
mod sample;
mod search;
mod shares;
mod split;
mod step;
mod tail;
mod tallies;
mod team;
#[cfg(test)]
mod tests;
mod tilted;
mod tuning;
mod walk;
mod ways;

pub(crate) use census::Census;
pub(crate) use fact::Fact;
pub(crate) use marks::Marks;
pub(crate) use pace::Pace;
pub(crate) use position::Position;
pub(crate) use running::RunningMarks;
pub(crate) use tuning::Tuning;
