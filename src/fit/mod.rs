//! **Not a stable interface.** Finds the numbers of the model of how people play, from seeded games between
//! made-up players of many styles. `examples/fit.rs` runs it.

mod evidence;
mod games;
mod person;
mod source;
mod steps;

use crate::Game;
use evidence::Evidence;

/// The Rust source of the model that fits `games` simulated games and the `recorded` ones best. A recorded
/// game needs every hand and every card shown. `tell` hears the bits gained on each choice, step by step.
pub fn fitted_source(games: u64, recorded: &[Game], tell: impl FnMut(f64)) -> String {
    let mut evidence = Evidence::default();
    for game in games::played(games).iter().chain(recorded) {
        evidence.add(game);
    }
    source::of(&steps::fit(&evidence, tell))
}
