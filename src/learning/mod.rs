//! Games for programs that search or learn: numbered moves, arrays, and episodes.
//!
//! An [`Arena`] is a game at a table. An [`Episode`] is one game there, in which every seat can be played. An
//! [`Environment`] is one episode after another, with rivals and rewards. The Python package wraps these.

mod arena;
mod environment;
mod episode;
mod moves;
mod notes;
mod observation;
mod parts;
mod reply;
mod rows;
mod telling;
mod typed;
mod verbs;

pub use arena::{Arena, ArenaOptions};
pub use environment::{Ending, Environment, Terms};
pub use episode::{Episode, draw_deals};
pub use moves::Accusations;

/// Why something was turned down, in the form that every front end shows.
pub type Reported<T> = Result<T, Box<crate::api::ErrorReport>>;
