//! Text to game and back, and where each piece stood. Nothing here deduces anything.

mod added_kinds;
mod board;
pub(crate) mod brief;
mod built_in;
mod card_list;
mod deck;
mod definition;
pub(crate) mod edit;
mod events;
mod examples;
mod game_texts;
mod hands;
mod header;
mod names;
mod notes;
pub(crate) mod owner;
mod parsed;
mod phrases;
mod read;
pub(crate) mod rulebook;
mod seen;
mod setup;
mod sorting;
mod source;
mod template;
mod title;
mod turn_rules;
mod write;
mod write_entry;

pub(crate) use edit::{Place, with_line};
pub use parsed::Log;
pub use rulebook::Rulebook;
