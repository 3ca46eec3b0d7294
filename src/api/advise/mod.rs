//! What to do next.

mod doubting;
mod saying;
mod sitting;
