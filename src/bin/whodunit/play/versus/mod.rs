//! `play --bots`: a game against bots in the terminal.

mod moves;
mod saved;
mod session;
mod telling;

pub use saved::Saved;
pub use session::Session;
