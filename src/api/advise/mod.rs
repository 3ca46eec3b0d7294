//! What to do next.

mod doubting;
mod moving;
mod request;
mod saying;
mod sitting;

pub use request::AdviceRequest;
