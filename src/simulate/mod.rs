//! Seeded games between strategies.
//!
//! ```
//! use whodunit::Rules;
//! use whodunit::simulate::{Table, built_in};
//!
//! let table = Table::new(Rules::built_in("clue").unwrap(), 3)?;
//! let played = table.play(7, |_seat, seed| built_in("notepad").unwrap()(seed));
//! println!("{:?} won after {} turns:\n{}", played.winner, played.turns, played.record);
//! # Ok::<(), whodunit::SetupError>(())
//! ```

pub(crate) mod agent;
pub(crate) mod bots;
mod note_keeper;
mod played;
mod referee;
mod strategy;
mod table;
pub(crate) mod tally;
pub(crate) mod walker;

pub use agent::Forfeit;
pub use bots::{built_in, built_in_names};
pub use played::Played;
pub use strategy::Strategy;
pub use table::Table;
pub use tally::{Entrant, GameRow, Tally};
