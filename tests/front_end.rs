//! What the JSON messages give a front end, so that it needs neither the rules nor a log's syntax.

mod common;

use common::send;
use serde_json::{Value, json};
use whodunit::Rules;

const CLUE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study\n";

fn table(log: &str) -> Value {
    send(json!({"command": "table", "log": log}))
}

fn last_text(log: &str) -> Value {
    let table = table(log);
    table["history"].as_array().unwrap_or_else(|| panic!("{table}")).last().unwrap()["text"].clone()
}

fn start(game: &Value, names: &[&str], me: &str) -> Value {
    let players: Vec<Value> = names.iter().map(|name| json!({"name": name})).collect();
    send(json!({"command": "start", "setup": {"game": game, "players": players, "me": me}}))
}

fn cause(reply: &Value) -> &Value {
    &reply["problems"][0]["code"]
}

#[test]
fn every_kind_of_entry_is_told_in_words() {
    let sherlock = "game: sherlock-13\nplayers: Ann, Bob, Cy\n";
    let sleuth = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\n";
    let cases = [
        (
            CLUE,
            "Ann suggests White, Pipe, Hall: Cy shows White",
            "Ann suggested White, Lead Pipe and Hall. Cy showed White.",
        ),
        (
            CLUE,
            "Bob suggests White, Pipe, Hall: Cy shows",
            "Bob suggested White, Lead Pipe and Hall. Cy showed a card.",
        ),
        (
            CLUE,
            "Bob accuses White, Pipe, Hall: wrong",
            "Bob accused White, Lead Pipe and Hall, and was wrong.",
        ),
        (CLUE, "Bob has none of White", "Bob does not have White."),
        (CLUE, "Bob shows Cy: 1 card", "Cy saw 1 card that Bob has."),
        (
            sherlock,
            "Ann asks Bob about eye: some\nAnn asks Cy about eye: none",
            "Ann asked everyone about eye. Bob had some. Cy had none.",
        ),
        (
            sleuth,
            "Ann asks Bob about red pair: 1\nBob shows Ann: red-opal-pair",
            "Ann asked Bob about red pair. Bob had 1, and showed red-opal-pair.",
        ),
        (sleuth, "Ann draws red / free choice", "Ann drew red and free choice."),
    ];
    for (header, lines, words) in cases {
        assert_eq!(last_text(&format!("{header}{lines}")), words);
    }
}

#[test]
fn the_first_card_to_show_is_the_one_that_advice_names() {
    let log = format!("{CLUE}Cy suggests White, Rope, Lounge: Ann shows Rope\n");
    let cy = &table(&log)["players"][2];
    assert_eq!(cy["answerers"], json!(["Ann", "Bob"]));
    assert_eq!(cy["show_first"][0], "Rope");
    let order = cy["show_first"].as_array().unwrap();
    for named in [["Plum", "Rope", "Hall"], ["Plum", "Knife", "Study"], ["White", "Knife", "Hall"]] {
        let advice = send(
            json!({"command": "advise", "top": 0, "log": format!("{log}Cy suggests {}", named.join(", "))}),
        );
        let first = order.iter().find(|card| named.contains(&card.as_str().unwrap())).unwrap();
        assert_eq!(&advice["show"], first);
    }
}

#[test]
fn the_deal_that_rules_reports_starts_every_game_at_every_table() {
    for game in Rules::built_in_names() {
        for players in Rules::built_in(game).unwrap().table_sizes() {
            for odd_cards in [Value::Null, json!("dealt"), json!("face up"), json!("face down")] {
                let rules = send(
                    json!({"command": "rules", "game": game, "deal": {"players": players, "odd_cards": odd_cards}}),
                );
                let deal = &rules["deal"];
                let kinds = rules["kinds"].as_array().unwrap();
                let spare = kinds.iter().flat_map(|kind| &kind["cards"].as_array().unwrap()[1..]);
                let face_up: Vec<&Value> = spare.take(deal["face_up"].as_u64().unwrap() as usize).collect();
                let seats: Vec<Value> = (0..players)
                    .map(|seat| json!({"name": format!("P{seat}"), "size": deal["sizes"][seat]}))
                    .collect();
                let setup = json!({"game": game, "players": seats, "face_up": face_up, "face_down": deal["face_down"]});
                let started = send(json!({"command": "start", "setup": setup}));
                assert!(started["log"].is_string(), "{game} for {players}: {started}");
            }
        }
    }
}

#[test]
fn sleuth_for_four_lays_three_gems_face_up() {
    let rules = send(json!({"command": "rules", "game": "sleuth", "deal": {"players": 4}}));
    assert_eq!(rules["title"], "Sleuth");
    assert_eq!(
        rules["deal"],
        json!({"sizes": [8, 8, 8, 8], "face_up": 3, "face_down": 0, "odd": 3, "odd_cards": "face up"})
    );
    for players in [0, 2, 8, 1_000_000_000] {
        assert!(
            send(json!({"command": "rules", "game": "sleuth", "deal": {"players": players}}))["error"]
                .is_string()
        );
    }
}

#[test]
fn a_designed_deck_starts_a_game_and_a_bad_one_is_refused() {
    let design = |cards: Value| {
        let kinds = json!([{"name": "Colleague", "cards": cards}, {"name": "Room", "cards": ["Lift", "Lobby", "Roof"]}]);
        send(json!({"command": "design", "game": "clue", "deck": {"title": "Office party", "kinds": kinds}}))
    };
    let started = start(&design(json!(["Kim", "Lee", "Max"]))["text"], &["Ann", "Bob"], "Ann");
    let table = table(started["log"].as_str().unwrap());
    assert_eq!(table["title"], "Office party");
    assert_eq!(
        table["envelope"][0],
        json!({"name": "Colleague", "cards": ["Kim", "Lee", "Max"], "count": 1})
    );
    assert_eq!(cause(&design(json!(["Kim", "lift"]))), "name_taken");
    assert_eq!(cause(&design(json!(["Kim", "Lee\nhidden: 2"]))), "name_with_punctuation");
    assert!(design(json!([]))["error"].is_string());
}

#[test]
fn question_cards_follow_a_renamed_card_and_go_with_a_removed_one() {
    let mut kinds = send(json!({"command": "rules", "game": "black-vienna"}))["kinds"].clone();
    kinds[0]["cards"][0] = json!("Anna");
    kinds[0]["cards"].as_array_mut().unwrap().retain(|card| card != "B");
    let deck = json!({"title": "Spies", "kinds": kinds, "renamed": {"A": "Anna"}, "hidden": 3});
    let design = send(json!({"command": "design", "game": "black-vienna", "deck": deck}));
    let table = table(start(&design["text"], &["Ann", "Bob", "Cy"], "Ann")["log"].as_str().unwrap());
    let questions = table["turns"]["counted"].as_array().unwrap();
    assert_eq!(questions.len(), 32);
    assert_eq!(questions[0]["cards"], json!(["Anna", "C", "L"]));
}

#[test]
fn no_rival_can_be_called_i_or_me() {
    let clue = json!("clue");
    for name in ["I", "me", "ME"] {
        assert_eq!(cause(&start(&clue, &["Ann", name, "Cy"], "Ann")), "name_means_owner");
        let own = start(&clue, &["Ann", name, "Cy"], name);
        let edit = |log: &Value, edit: Value| send(json!({"command": "edit", "log": log, "edits": [edit]}));
        assert_eq!(cause(&edit(&own["log"], json!({"do": "set_me", "player": "Ann"}))), "name_means_owner");
        assert_eq!(
            cause(&edit(&json!(CLUE), json!({"do": "rename", "names": {"Bob": name}}))),
            "name_means_owner"
        );
    }
}

#[test]
fn two_people_can_share_a_seat_without_a_note() {
    let started = start(&json!("clue"), &["Ann", "Mom & Dad", "Cy"], "Ann");
    let renamed = send(
        json!({"command": "edit", "log": CLUE, "edits": [{"do": "rename", "names": {"Bob": "Mom and Dad"}}]}),
    );
    for reply in [started, renamed] {
        let notes = table(reply["log"].as_str().unwrap())["notes"].to_string();
        assert!(!notes.contains("taken_as_one_player"), "{reply}");
    }
}

#[test]
fn an_open_cell_names_the_turns_that_bear_on_it() {
    let log = format!(
        "{CLUE}Bob suggests White, Pipe, Lounge: Cy shows\nCy suggests Plum, Wrench, Kitchen: Ann shows Plum\n\
         Ann suggests White, Rope, Library: Cy shows Library\n"
    );
    let why = send(json!({"command": "why", "log": log, "card": "White", "holder": "Cy"}));
    assert_eq!(why["has"], Value::Null);
    assert_eq!(why["bearing_turns"], json!([1, 3]));
}

#[test]
fn a_repair_is_told_in_words() {
    let log = format!("{CLUE}Bob has Wrench\nCy suggests White, Wrench, Lounge: nobody shows\n");
    let report = send(json!({"command": "solve", "log": log}));
    let words: Vec<&Value> =
        report["repairs"].as_array().unwrap().iter().map(|repair| &repair["words"]).collect();
    assert!(
        words.contains(&&json!("Cy suggested White, Wrench and Lounge. Bob showed a card.")),
        "{words:?}"
    );
}
