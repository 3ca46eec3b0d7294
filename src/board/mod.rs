//! A board of rooms and corridors, as data. Nothing here knows a player, a turn or a deal.

mod dice;
mod map;
mod routes;
mod square;

pub(crate) use dice::{Dice, FACES};
pub(crate) use map::{Map, MapError};
pub(crate) use routes::{Board, Spot};
pub(crate) use square::Square;
