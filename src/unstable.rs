//! **Not a stable interface.** The course of play, a game in progress and typed edits, for the project's own program,
//! tests and bindings. Anything here can change or go in any version.

pub use crate::api::happening::turns_in_full;
pub use crate::api::respond::respond_to_the_page;
pub use crate::course::{Course, Phase};
pub use crate::game::Offer;
pub use crate::log::brief::in_full;
pub use crate::log::edit::typed::{with_hand, with_line_above, with_lines, with_pawns};
pub use crate::log::owner::check_owner;
use crate::random::Random;
pub use crate::simulate::agent::{Agent, Halt};
use crate::simulate::{Played, Table};
pub use crate::state::{Action, Actor, Choice, IllegalAction, Moving, State};
pub use crate::words::whole_percent;

/// The game that `table` plays for `seed`, dealt and not yet begun.
pub fn deal(table: &Table, seed: u64) -> State {
    table.deal(&mut Random::new(seed))
}

/// The course of play as the simulator followed it.
pub fn course_of(played: &Played) -> &Course {
    &played.course
}
