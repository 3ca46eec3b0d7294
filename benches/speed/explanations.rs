//! How long arguments are, and what they cost.

use whodunit::explain::{Rule, Why};
use whodunit::simulate::Played;
use whodunit::{Game, Holder, Viewpoint};

use crate::positions::{first_seat, play_as, rules};
use crate::yardstick::{Yardstick, print_costs};
use crate::{largest, measure, median, table_head};

/// The game as the winner saw it, so that the envelope is certain.
fn as_won(played: &Played) -> Game {
    played.record.seen_by(played.winner.unwrap_or(first_seat(&played.record)))
}

pub fn arguments() {
    println!(
        "The envelope's certain cards at the end of 200 games between `exact` players, from the winner's seat.\n"
    );
    table_head(&["game", "players", "arguments", "median steps", "most steps", "suppose", "last resort"]);
    let mut costs = Vec::new();
    for (name, players) in [("clue", 4), ("clue", 6), ("black-vienna", 4), ("sleuth", 5)] {
        let mut arguments = Vec::new();
        for game in (0..200).map(|seed| as_won(&play_as("exact", &rules(name), players, seed))) {
            let view = game.view(Viewpoint::Everything).unwrap();
            for card in game.odds().unwrap().unwrap().notepad().has(Holder::Envelope) {
                let (Some(Why::Certain(argument)), ms, _) = measure(|| view.why(card, None).unwrap()) else {
                    panic!("open")
                };
                costs.extend((players == 6).then(|| (ms, Yardstick::of(&game))));
                arguments.push(argument);
            }
        }
        let steps = || arguments.iter().map(|argument| argument.steps.len() as f64);
        let share = |rule| {
            100.0 * arguments.iter().filter(|a| a.steps.iter().any(|step| step.rule == rule)).count() as f64
                / arguments.len() as f64
        };
        println!(
            "| {name} | {players} | {} | {} | {} | {:.1}% | {:.1}% |",
            arguments.len(),
            median(steps()),
            largest(steps()),
            share(Rule::Suppose),
            share(Rule::Cases)
        );
    }
    print_costs("`why`, six-player Clue", &costs);
}
