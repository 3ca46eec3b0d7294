//! What to do next.

mod saying;
mod sitting;
