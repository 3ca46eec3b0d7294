//! The course of play: whose turn it is, who is out, what is on offer, where the pawns are, and so what is legal next.
//!
//! It is a fold over a game's entries, and holds only what everyone at the table knows. It takes any log:
//! people skip turns, so an entry that comes out of turn is believed, and play goes on from there.

mod fold;
mod legal;
mod offers;
mod pawns;
mod value;

pub(crate) use pawns::Pawn;
pub use value::{Course, Phase};
