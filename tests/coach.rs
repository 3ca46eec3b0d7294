//! The check of a player's own marks, and the hints.

mod common;

use common::{CLUE, game, send, simulated};
use serde_json::{Value, json};
use whodunit::Holder;

fn mark(card: &str, holder: &str, has: bool) -> Value {
    json!({"card": card, "holder": holder, "has": has})
}

fn coached(command: &str, log: &str, marks: &[Value]) -> Value {
    send(json!({"command": command, "log": log, "marks": marks}))
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list")).clone()
}

#[test]
fn a_check_sorts_marks_into_wrong_unproved_and_missed() {
    let log = format!("{CLUE}Ann suggests Plum, Wrench, Hall: Cy shows Plum");
    let marks = [mark("Plum", "Bob", true), mark("Hall", "Bob", false), mark("Hall", "Cy", true)];
    let checked = coached("check", &log, &marks);
    assert_eq!(list(&checked["wrong"]), marks[..1]);
    assert_eq!(list(&checked["unproved"]), marks[2..]);
    assert_eq!(list(&checked["missed"]), [mark("Wrench", "Bob", false), mark("Plum", "Cy", true)]);

    let hint = coached("hint", &log, &marks);
    assert_eq!(hint["look"]["code"], "look_at_wrong_mark");
    assert_eq!((list(&hint["marks"]), &hint["turns"]), (vec![mark("Plum", "Bob", false)], &json!([1])));
    let corrected = coached("hint", &log, &[mark("Plum", "envelope", true)]);
    assert_eq!(list(&corrected["marks"]), [mark("Plum", "envelope", false), mark("Plum", "Cy", true)]);
    assert_eq!(coached("check", &log, &[mark("Plum", "Zed", true)])["code"], "unreadable");
}

#[test]
fn a_check_goes_by_what_the_seat_can_know_and_not_by_the_deal() {
    let record = simulated("clue", 4, 1).record;
    let mut start = record.clone();
    while start.pop().is_some() {}
    let card = record.hand(record.player("Bob").unwrap()).unwrap().first().unwrap();
    for has in [true, false] {
        let marks = [mark(record.deck().name(card), "Bob", has)];
        let checked =
            send(json!({"command": "check", "log": start.to_string(), "as": "Ann", "marks": marks}));
        assert_eq!(list(&checked["unproved"]), marks);
    }
}

/// Takes hints until there are none, and gives the marks and the last word.
fn follow_hints(log: &str) -> (Vec<Value>, Value) {
    let game = game(log);
    let odds = game.odds().unwrap().unwrap();
    let mut marks = Vec::new();
    loop {
        let hint = coached("hint", log, &marks);
        if hint["evidence"].is_null() {
            return (marks, hint["look"]["code"].clone());
        }
        let cell = |mark: &Value| {
            let holder: Holder = game.parse_holder(mark["holder"].as_str().unwrap()).unwrap();
            odds.chance(game.deck().card(mark["card"].as_str().unwrap()).unwrap(), holder)
        };
        let is_noted = |card: &Value, ground: &Value| {
            let is_cross = ground["at_most"] == 0;
            let settles = |own: &Value| match own["holder"] == ground["holder"] {
                true => own["has"] == !is_cross,
                false => is_cross && own["has"] == true,
            };
            let is_beside_the_solution = is_cross
                && ground["holder"] == "envelope"
                && marks.iter().any(|own| own["holder"] == "envelope" && own["has"] == true);
            is_beside_the_solution || marks.iter().any(|own| own["card"] == *card && settles(own))
        };
        let grounds = list(&hint["steps"]).into_iter().flat_map(|step| list(&step["parts"]["marks"]));
        for ground in grounds.filter(|ground| ground["from"] == "noted") {
            assert!(list(&ground["cards"]).iter().all(|card| is_noted(card, &ground)), "{ground}");
        }
        assert!(!list(&hint["marks"]).is_empty());
        for new in list(&hint["marks"]) {
            assert_eq!(cell(&new), if new["has"] == true { 1.0 } else { 0.0 }, "{hint}");
            assert!(!marks.contains(&new), "{hint}");
            marks.push(new);
        }
    }
}

#[test]
fn hints_lead_through_a_puzzle_one_true_step_at_a_time() {
    for (name, level) in ["clue", "black-vienna", "sleuth"]
        .into_iter()
        .flat_map(|name| (1..=4).map(move |level| (name, level)))
    {
        let puzzle = send(json!({"command": "puzzle", "game": name, "level": level, "seed": 2}));
        let (marks, last_word) = follow_hints(puzzle["log"].as_str().unwrap());
        assert_eq!(last_word, "envelope_found");
        assert!(list(&puzzle["answer"]).iter().all(|card| marks.contains(&mark(
            card.as_str().unwrap(),
            "envelope",
            true
        ))));
    }
}

#[test]
fn in_a_game_hints_run_out_when_nothing_is_missed() {
    for (name, seed) in [("clue", 1), ("clue", 2), ("black-vienna", 1), ("sherlock-13", 1)] {
        let record = simulated(name, 4, seed).record;
        let mut seen = record.seen_by(record.player("Ann").unwrap());
        let later = seen.events().len() * 2 / 3;
        (0..later).for_each(|_| drop(seen.pop()));
        let log = seen.to_string();
        assert!(!list(&coached("check", &log, &[])["missed"]).is_empty(), "{log}");
        let (marks, last_word) = follow_hints(&log);
        assert_eq!(last_word, "nothing_to_find");
        assert_eq!(
            coached("check", &log, &marks)["summary"]["parts"],
            json!({"wrong": 0, "unproved": 0, "missed": 0})
        );
    }
}
