//! **Not a stable interface.** The course of play, a game in progress and typed edits, for the project's own program,
//! tests and bindings. Anything here can change or go in any version.

pub use crate::api::happening::turns_in_full;
pub use crate::api::respond::respond_to_the_page;
pub use crate::course::{Course, Phase};
pub use crate::game::Offer;
pub use crate::learning::{
    Accusations, Arena, ArenaOptions, Ending, Environment, Episode, Reported, Terms, draw_deals,
};
pub use crate::log::brief::in_full;
pub use crate::log::edit::typed::{with_hand, with_line_above, with_lines, with_pawns};
pub use crate::log::owner::check_owner;
pub use crate::log::rulebook::rulebook_of;
use crate::random::Random;
pub use crate::simulate::agent::{Agent, Halt};
pub use crate::simulate::tally::wilson_interval;
use crate::simulate::{Played, Strategy, Table, built_in};
pub use crate::state::{Action, Actor, Choice, IllegalAction, Moving, State};
use crate::words::Failure;
pub use crate::words::whole_percent;

/// The game that `table` plays for `seed`, dealt and not yet begun.
pub fn deal(table: &Table, seed: u64) -> State {
    table.deal(&mut Random::new(seed))
}

/// The course of play as the simulator followed it.
pub fn course_of(played: &Played) -> &Course {
    &played.course
}

/// What makes the built-in strategy with this name, given a seed.
///
/// # Errors
/// If there is none.
pub fn strategy_named(name: &str) -> Reported<impl Fn(u64) -> Box<dyn Strategy> + Sync + use<>> {
    Ok(built_in(name).ok_or_else(|| Failure::unknown_strategy(name))?)
}
pub use crate::text::EVERYONE;
