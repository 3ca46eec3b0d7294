//! All work stops when its budget says so, and says which limit it met. Time is counted in reports to the
//! budget here, so nothing depends on the machine.

mod common;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use common::example;
use serde_json::{Value, json};
use whodunit::Budget;

/// The response where each report takes a second and `most` are allowed, and how many were made.
fn within(most: u64, request: &Value) -> (Value, u64) {
    let reports = Arc::new(AtomicU64::new(0));
    let counted = reports.clone();
    let elapsed = move || Duration::from_secs(counted.fetch_add(1, Ordering::Relaxed) + 1);
    let response = whodunit::api::respond(
        &request.to_string(),
        &Budget::default().time(Duration::from_secs(most), elapsed),
    );
    (serde_json::from_str(&response).unwrap(), reports.load(Ordering::Relaxed))
}

#[test]
fn work_that_is_cut_off_at_any_point_stops_there_and_names_the_limit() {
    let clue = example("clue");
    let requests = [
        json!({"command": "solve", "log": clue}),
        json!({"command": "solve", "log": format!("{clue}\nOmar has Hall, Green")}),
        json!({"command": "first_look", "log": format!("{clue}\nOmar has Hall, Green")}),
        json!({"command": "why", "log": clue, "card": "Plum"}),
        json!({"command": "review", "log": example("finished")}),
        json!({"command": "advise", "log": clue, "top": 20}),
        json!({"command": "advise", "log": example("black-vienna")}),
        json!({"command": "table", "log": clue}),
        json!({"command": "edit", "log": clue, "edits": [{"do": "rename", "names": {"Tom": "Tim"}}]}),
        json!({"command": "judge", "contest": "vienna", "input": example("contest-vienna")}),
        json!({"command": "simulate", "game": "clue", "strategies": ["best", "greedy", "exact"], "games": 1}),
        json!({"command": "simulate", "game": "sleuth", "strategies": ["random", "notepad", "bluffer"], "games": 1}),
    ];
    for request in requests {
        let (whole, needed) = within(u64::MAX, &request);
        assert!(whole["error"].is_null() && needed > 0, "{whole}");
        for most in (0..needed).step_by(needed.div_ceil(12) as usize).chain([needed - 1]) {
            let (cut, made) = within(most, &request);
            let expected = (&json!(true), &json!("time_limit"), &json!(most as f64));
            assert_eq!(
                (&cut["limit"], &cut["code"], &cut["parts"]["seconds"]),
                expected,
                "{}",
                request["command"]
            );
            assert_eq!(made, most + 1, "{} went on after it was told to stop", request["command"]);
        }
    }
}

#[test]
fn each_question_of_a_long_list_reports_to_the_budget() {
    let cards = |kind| (0..6).map(|card| format!("{kind}{card}")).collect::<Vec<_>>().join(", ");
    let kinds = ["a", "b", "c", "d", "e"].map(|kind| format!("cards {kind}: {}\n", cards(kind))).concat();
    let log =
        format!("{kinds}answering: everyone\nplayers: A (5), B, C, D, E, F\nme: A\nhand: a0, b0, c0, d0, e0");
    let reports = |top: u64| {
        within(u64::MAX, &json!({"command": "advise", "log": log, "top": top, "among": ["a1 b1 c1 d1 e1", "a2 b2 c2 d2 e2"]})).1
    };
    assert!(reports(2) > reports(1) + 100);
}

#[test]
fn a_strategy_that_is_short_of_memory_plays_by_single_steps() {
    let wins = |strategy: &str, budget: Budget| {
        let request = json!({"command": "simulate", "game": "clue", "strategies": [strategy, "notepad", "notepad"], "games": 6, "each": true});
        serde_json::from_str::<Value>(&whodunit::api::respond(&request.to_string(), &budget)).unwrap()["rows"]
            .take()
    };
    assert_ne!(wins("greedy", Budget::default().memory(1)), wins("greedy", Budget::default()));
    assert_eq!(wins("greedy", Budget::default().memory(1)), wins("exact", Budget::default().memory(1)));
}
