//! The odds by how people play, the one best guess, and gambling by the table.

mod common;

use common::program::run;
use common::{game, send, simulated};
use serde_json::{Value, json};
use whodunit::simulate::{Played, Table, built_in};
use whodunit::{Game, Holder, Rules, Viewpoint};

const KEEPS_ASKING: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Knife, Wrench, Hall, Study
Bob suggests White, Rope, Lounge: Cy shows
Bob suggests Peacock, Rope, Kitchen: Cy shows
Bob suggests Mustard, Rope, Library: Cy shows\n";

/// From the first seat, without the last `turns` turns.
fn before_the_end(played: &Played, turns: usize) -> Game {
    let mut game = played.record.seen_by(played.record.players().next().unwrap());
    for _ in 0..=turns {
        game.pop();
    }
    game
}

fn on_board(rivals: &str, seed: u64) -> Played {
    let table = Table::new(Rules::built_in("clue").unwrap(), 4).unwrap().on_board().unwrap();
    table.play(seed, |_, seed| built_in(rivals).unwrap()(seed))
}

fn solve(log: &str) -> Value {
    send(json!({"command": "solve", "log": log, "likely": true}))
}

#[test]
fn estimates_add_up_and_never_make_or_break_a_mark() {
    for (seed, name) in
        (0..).zip(["clue", "clue", "master-detective", "discover-the-secrets", "black-vienna"])
    {
        let game = before_the_end(&simulated(name, 4, seed), 3);
        let view = game.view(Viewpoint::Everything).unwrap();
        let odds = view.odds().unwrap().unwrap();
        let likely = view.likely(None).unwrap().unwrap();
        for card in game.deck().cards() {
            let mut sum = 0.0;
            for holder in game.holders() {
                let (count, chance) = (odds.count(card, holder), likely.chance(card, holder));
                assert_eq!([count == 0, count == odds.deals()], [chance == 0.0, chance == 1.0]);
                sum += chance;
            }
            assert!((sum - 1.0).abs() < 1e-9);
        }
        assert!((likely.envelopes().iter().map(|&(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
        assert_eq!(likely.envelopes(), view.likely(None).unwrap().unwrap().envelopes());
    }
}

#[test]
fn reading_the_players_gains_on_the_exact_odds() {
    for (table, least) in [("notepad", 0.4), ("forgetful", 0.4), ("black-vienna", 0.1)] {
        let mut bits = 0.0;
        for seed in 0..30 {
            let played =
                if table == "black-vienna" { simulated(table, 4, seed) } else { on_board(table, seed) };
            let game = before_the_end(&played, 5);
            let view = game.view(Viewpoint::Everything).unwrap();
            let (odds, likely) = (view.odds().unwrap().unwrap(), view.likely(None).unwrap().unwrap());
            let gain =
                |card| (likely.chance(card, Holder::Envelope) / odds.chance(card, Holder::Envelope)).log2();
            bits += played.deal.hand(Holder::Envelope).iter().map(gain).sum::<f64>() / 30.0;
        }
        assert!(bits > least, "{bits} bits for {table}");
    }
}

#[test]
fn what_was_read_is_said_in_a_line() {
    let tell = &solve(KEEPS_ASKING)["likely"]["reading"]["tell"];
    assert!(tell["text"].as_str().unwrap().starts_with("Bob keeps asking about Rope"), "{tell}");
    assert_eq!(solve("game: clue\nplayers: Ann, Bob, Cy")["likely"]["reading"], Value::Null);
    assert_eq!(solve("game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve")["likely"]["reading"], Value::Null);
    assert!(run("solve --likely -", KEEPS_ASKING).out.contains("Bob keeps asking about Rope"));
    assert!(run("solve --json -", KEEPS_ASKING).json().get("likely").is_none());
}

#[test]
fn the_notepad_and_the_advice_name_one_best_guess() {
    for seed in 0..4 {
        let log = before_the_end(&on_board("notepad", seed), 4).to_string();
        for rivals in [Value::Null, json!("casual"), json!("sharp")] {
            let solved = send(json!({"command": "solve", "log": log, "likely": true, "rivals": rivals}));
            let accuse =
                &send(json!({"command": "advise", "log": log, "top": 0, "rivals": rivals}))["accuse"];
            assert_eq!(
                solved["likely"]["solutions"][0],
                json!({"cards": accuse["cards"], "chance": accuse["likely"]})
            );
        }
        let accuse = &send(json!({"command": "advise", "log": log, "top": 0, "cards_alone": true}))["accuse"];
        assert_eq!(
            (&accuse["cards"], &accuse["likely"]),
            (&solve(&log)["solutions"][0]["cards"], &accuse["chance"])
        );
    }
}

#[test]
fn the_order_of_the_questions_follows_the_scores_that_are_shown() {
    for name in ["clue", "black-vienna"] {
        let log = before_the_end(&simulated(name, 4, 1), 6).to_string();
        let advice = send(json!({"command": "advise", "log": log}));
        let score = |question: &Value| question["rating"]["score"].as_f64().unwrap();
        let scores: Vec<f64> = advice["questions"].as_array().unwrap().iter().map(score).collect();
        assert!(scores.len() > 1 && scores.is_sorted_by(|one, next| one >= next), "{scores:?}");
    }
}

#[test]
fn the_turns_tell_a_careful_table_from_a_forgetful_one() {
    let sharpness = |rivals: &str| -> f64 {
        let of_game = |seed| {
            let solved = solve(&before_the_end(&on_board(rivals, seed), 1).to_string());
            solved["likely"]["reading"]["sharpness"]["Bob"].as_f64().unwrap()
        };
        (0..10).map(of_game).sum::<f64>() / 10.0
    };
    let (careful, forgetful) = (sharpness("notepad"), sharpness("forgetful"));
    assert!(careful > 0.6 && forgetful < 0.4, "{careful} and {forgetful}");
}

#[test]
fn a_gamble_comes_sooner_at_a_sharp_table_and_shows_what_it_weighed() {
    let mut gambles = [0, 0];
    for seed in 0..25 {
        let mut position = before_the_end(&simulated("clue", 4, seed), 0);
        while position.events().next_back().is_some_and(|(_, event)| event.actor() != position.me()) {
            position.pop();
        }
        for (count, rivals) in gambles.iter_mut().zip(["casual", "sharp"]) {
            let advice =
                send(json!({"command": "advise", "log": position.to_string(), "top": 0, "rivals": rivals}));
            if advice["verdict"]["code"] == "gamble" {
                *count += 1;
                assert!(advice["accuse"]["likely"].as_f64() > advice["accuse"]["waiting"].as_f64());
                let text = advice["verdict"]["text"].as_str().unwrap();
                assert!(text.contains("If you wait") && text.contains("A wrong guess puts you out"));
            }
        }
    }
    assert!(gambles[0] < gambles[1], "{gambles:?}");
}

#[test]
fn where_anyone_may_accuse_a_gamble_need_not_wait_for_the_players_turn() {
    let has_gambled_out_of_turn = |seed| {
        let table = Table::new(Rules::built_in("black-vienna").unwrap(), 3).unwrap();
        let played = table
            .play(seed, |seat, seed| built_in(["best", "notepad", "notepad"][seat.index()]).unwrap()(seed));
        let text = played.record.to_string();
        let Some((before, _)) = text.split_once("Ann accuses") else { return false };
        let advice = send(json!({"command": "advise", "log": before, "as": "Ann", "top": 0}));
        let last_asker = game(before).events().rev().find_map(|(_, event)| event.actor());
        advice["verdict"]["code"] == "gamble" && last_asker.is_some_and(|asker| asker.index() > 0)
    };
    assert!((0..30).any(has_gambled_out_of_turn));
}
