//! What a whole `advise` costs.

use whodunit::api::{Asker, Outcome};
use whodunit::{CardSet, Log, Viewpoint};

use crate::measure;
use crate::positions::{after_turns, first_seat, play, rules};
use crate::yardstick::{Yardstick, print_costs};

pub fn costs() {
    println!("Against the count of a six-player Clue position at the same stage; 30 positions each.");
    for (name, players) in
        [("clue", 4), ("clue", 6), ("black-vienna", 6), ("master-detective", 10), ("sleuth", 7)]
    {
        let cost = |seed: u64| {
            let position = |name, players| {
                let played = play(&rules(name), players, seed);
                after_turns(&played.record, played.turns as usize * (seed as usize % 10) / 10)
                    .seen_by(first_seat(&played.record))
            };
            let log = Log::parse(&position(name, players).to_string()).unwrap();
            let (advice, ms, _) = measure(|| {
                Asker::new(&log, Viewpoint::Everything).unwrap().advise(5, CardSet::EMPTY, &[]).unwrap()
            });
            assert!(
                matches!(advice, Outcome::Answer(advice) if advice.questions.len() == 5 && advice.accuse.chance > 0.0)
            );
            (ms, Yardstick::of(&position("clue", 6)))
        };
        print_costs(&format!("`advise`, {name}, {players} players"), &(0..30).map(cost).collect::<Vec<_>>());
    }
}
