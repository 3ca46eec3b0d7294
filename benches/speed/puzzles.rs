//! What a puzzle costs, in calls of `advise`.

use whodunit::api::{Asker, Puzzles};
use whodunit::{Budget, CardSet, Log, Viewpoint};

use crate::positions::{after_turns, first_seat, play, rules};
use crate::{largest, measure, median, table_head};

const SEEDS: u64 = 100;

/// Milliseconds, at a position of four-player Clue. The seeds go through all stages of a game.
fn advice_cost(seed: u64) -> f64 {
    let played = play(&rules("clue"), 4, seed);
    let position = after_turns(&played.record, played.turns as usize * (seed as usize % 10) / 10);
    let log = Log::parse(&position.seen_by(first_seat(&played.record)).to_string()).unwrap();
    measure(|| Asker::new(&log, Viewpoint::Everything).unwrap().advise(5, CardSet::EMPTY, &[]).unwrap()).1
}

pub fn costs() {
    let advice = median((0..SEEDS).map(advice_cost));
    println!("Four players, {SEEDS} seeds each. One `advise` of Clue takes {advice:.2} ms at the median.\n");
    table_head(&["game", "level", "median ms", "calls of `advise`", "worst ms", "turns", "steps"]);
    for name in ["clue", "black-vienna", "sleuth"] {
        for level in 1..=4 {
            let puzzles = Puzzles::new(rules(name), level, Some(4)).unwrap();
            let made: Vec<_> =
                (0..SEEDS).map(|seed| measure(|| puzzles.make(seed, &Budget::default()).unwrap())).collect();
            let mut turns = Vec::new();
            for (puzzle, ..) in &made {
                let game = Log::parse(&puzzle.log).unwrap().game().clone();
                assert_eq!(game.odds().unwrap().unwrap().envelopes().unwrap().len(), 1);
                turns.push(game.events().len() as f64);
            }
            let times = || made.iter().map(|(_, ms, _)| *ms);
            let typical = median(times());
            let steps = median(made.iter().map(|(puzzle, ..)| puzzle.steps.len() as f64));
            let (calls, worst, turns) = (typical / advice, largest(times()), median(turns));
            println!("| {name} | {level} | {typical:.1} | {calls:.2} | {worst:.0} | {turns} | {steps} |");
        }
    }
}
