//! Why something is certain, which entry is wrong, and who could have known when.
//!
//! ```
//! use whodunit::explain::Why;
//! use whodunit::{Log, Viewpoint};
//!
//! let log = Log::parse(
//!     "game: clue\nplayers: Ann, Bob, Cy\nCy has none of Plum, Rope\nBob suggests Plum, Rope, Hall: Cy shows",
//! )?;
//! let game = log.game();
//! let hall = game.deck().parse_card("Hall")?;
//! let Some(Why::Certain(argument)) = game.view(Viewpoint::Public)?.why(hall, None)? else { panic!() };
//! assert!(argument.by_turns(game)[0].starts_with("Cy showed one of Plum, Rope and Hall on turn 1."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod argument;
mod behaviour;
mod cases;
mod coach;
mod core;
mod counting;
mod deduction;
mod doubt;
mod extract;
mod glimpsed;
mod joining;
mod mistakes;
mod progress;
mod prover;
mod reason;
mod repairs;
mod review;
mod single_steps;
mod slips;
mod sums;
mod tally;
mod totals;
mod tuning;
mod why;
mod worksheet;

pub(crate) use account::Account;
pub use argument::{Argument, Case, Claim, Ground, Rule, Source, Step};
pub(crate) use coach::{Coach, Nudge};
pub(crate) use deduction::Mark;
pub use doubt::{Doubt, WeakPoint};
pub use mistakes::Mistakes;
pub use repairs::{Change, Repair};
pub use review::{Progress, Review};
pub(crate) use slips::Detail;
pub use slips::{HeaderPart, Slip, Suspect};
pub(crate) use tally::Tally;
pub use why::{Certainties, Why};
