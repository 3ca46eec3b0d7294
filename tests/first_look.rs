//! A first look never says what the full answer would take back.

mod common;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use common::{CLUE, Dice, example, log, seeded, send, simulated};
use proptest::prelude::*;
use serde_json::{Value, json};
use whodunit::{Budget, Viewpoint};

const GAMES: [&str; 3] = ["clue", "black-vienna", "sleuth"];

/// The start of a game, and then somebody's word on one card, which is false as often as not.
fn doubtful_log(seed: u64) -> String {
    let mut dice = Dice::new(seed);
    let mut game = simulated(dice.pick(GAMES), 4, seed).record;
    let kept = dice.below(25);
    while game.events().len() > kept {
        game.pop();
    }
    let player = game.name(dice.pick(game.players()));
    let card = game.deck().name(dice.pick(game.deck().cards()));
    format!("{game}\n{player} has {} of {card}\n", dice.below(2))
}

/// Whether a deal fits.
fn check_against_the_full_answer(log: &str, viewer: Option<&str>) -> bool {
    let ask = |command| send(json!({"command": command, "log": log, "as": viewer}));
    let (look, full) = (ask("first_look"), ask("solve"));
    assert_eq!(look["fits"], full["deals"] != "0", "{log}");
    if look["fits"] == false {
        assert_eq!(look["marks"], Value::Null);
        for field in ["conflict", "conflict_turns"] {
            assert_eq!(look[field], full[field], "{log}");
        }
        assert_eq!(look["summary"][0], full["summary"][0]);
        return false;
    }
    assert_eq!(look["conflict"], json!([]));
    for (card, row) in look["marks"].as_object().unwrap() {
        for (holder, mark) in row.as_object().unwrap() {
            let Some(has) = mark.as_bool() else { continue };
            assert_eq!(full["cards"][card][holder], if has { full["deals"].clone() } else { json!("0") });
        }
    }
    true
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn it_agrees_with_the_full_answer_from_any_viewpoint(seed: u64) {
        for viewer in [None, Some("public")] {
            check_against_the_full_answer(&doubtful_log(seed), viewer);
        }
    }
}

#[test]
fn those_logs_are_of_both_kinds() {
    let fitting = (0..20).filter(|&seed| check_against_the_full_answer(&doubtful_log(seed), None)).count();
    assert!((4..=16).contains(&fitting), "{fitting}");
}

#[test]
fn it_needs_none_of_the_memory_that_the_odds_do() {
    let log = example("sleuth-spectator");
    let ask = |command| {
        let request = json!({"command": command, "log": log}).to_string();
        serde_json::from_str::<Value>(&whodunit::api::respond(&request, &Budget::default().memory(1 << 20)))
            .unwrap()
    };
    assert_eq!(ask("solve")["code"], "memory_limit");
    // Cy's hand is full of blue and green, which no one fact says.
    for command in ["first_look", "solve"] {
        assert_eq!(ask(command)["marks"]["red-opal-pair"]["Cy"], false);
    }
}

#[test]
fn the_progress_of_a_report_goes_through_each_of_its_stages() {
    let shares = Arc::new(Mutex::new(Vec::new()));
    let noted = shares.clone();
    let budget = Budget::default().watch(move |done| {
        noted.lock().unwrap().push(done);
        ControlFlow::Continue(())
    });
    let log = log(&format!("{CLUE}Bob has Plum\nCy has Plum"));
    assert!(log.game().view(Viewpoint::Everything).unwrap().budget(budget).mistakes().unwrap().is_some());
    let shares = shares.lock().unwrap();
    assert!(shares.iter().all(|done| (0.0..=1.0).contains(done)));
    assert!(shares[0] == 0.0 && shares.iter().any(|&done| done > 0.7), "{shares:?}");
}
