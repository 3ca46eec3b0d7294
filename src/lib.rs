//! Exact deduction for hidden-card games such as Clue, Black Vienna and Sleuth.
//!
//! From a log's text to the odds:
//!
//! ```
//! use whodunit::{Holder, Log};
//!
//! let log = Log::parse("game: clue\nplayers: Ann, Bob, Cy\nAnn suggests Plum, Rope, Hall: nobody shows")?;
//! let odds = log.game().odds()?.expect("some deal fits");
//! let plum = log.game().deck().parse_card("Plum")?;
//! println!("{} of {} deals", odds.count(plum, Holder::Envelope), odds.deals());
//! assert!(odds.chance(plum, Holder::Envelope) > 0.3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The same with no text at all: build a game, push an event, ask what if, take it back.
//!
//! ```
//! use whodunit::{Event, Holder, Reply, Rules, Setup};
//!
//! let mut game = Setup::new(Rules::built_in("clue").unwrap()).players(["Ann", "Bob", "Cy"]).start()?;
//! let ann = game.player("Ann").unwrap();
//! let [plum, rope, hall] = ["Plum", "Rope", "Hall"].map(|name| game.deck().card(name).unwrap());
//!
//! let cards = [plum, rope, hall].into_iter().collect();
//! game.push(Event::Suggests { asker: ann, cards, replies: vec![Reply::Nobody] })?;
//!
//! let supposed = game.what_if(Event::lacks(ann, plum))?;
//! assert!(supposed.odds()?.unwrap().notepad().has(Holder::Envelope).contains(plum));
//!
//! game.pop();
//! assert_eq!(game.odds()?.unwrap().chance(plum, Holder::Envelope), 1.0 / 6.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`View`] is a game from one seat, and the place to ask every other question. The library uses no clock
//! and no files, and its results depend on nothing but its input and the seeds that it is given.

pub mod advice;
pub mod api;
mod board;
mod budget;
mod cards;
pub mod contest;
mod course;
mod engine;
pub mod explain;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub mod fit;
mod game;
mod habits;
mod holder;
mod learning;
mod log;
mod practice;
mod puzzle;
mod random;
mod rejection;
pub mod simulate;
mod state;
mod text;
pub mod trick;
#[doc(hidden)]
pub mod unstable;
mod words;

pub use budget::{Budget, Refusal};
pub use cards::{Card, CardSet, Cards};
pub use game::{
    Answering, Count, Deck, DeckError, Event, EventError, EventId, Game, Hidden, NameError, NamedSet,
    Notepad, OddCards, Odds, OpenFact, OtherEvent, Question, Reply, Rules, Setup, SetupError, View,
    ViewError, Viewpoint, When,
};
pub use holder::{Deal, Holder, Player};
pub use log::{Log, Rulebook};
pub use text::{MAX_FILE_BYTES, Problem, ReadError, printable};

/// Property tests that try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
