//! The board: its steps, its pawns, the moves that are advised on it, and games that are played on it.

mod common;

use common::program::run;
use common::{game, problem, send};
use serde_json::{Value, json};
use whodunit::simulate::{Table, built_in, built_in_names};
use whodunit::{Game, Rules};

const CLUE: &str = "game: clue\nplayers: Ann, Bob, Cy\npawns: Scarlet, Green, Plum
me: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study\n";
const COTTAGE: &str = "cards Guest: Fox, Owl, Hen\ncards Place: Barn, Loft, Yard\nrooms: Place
map 1: aa1..2bb\nmap 2: aa<..>bb\nmap 3: --.v3---\nmap 4: --ccc---\npassages: a to b\ndice: 1
players: Ann, Bob\npawns: Fox, Owl\nme: Ann\nhand: Hen, Barn\n";

fn advise(log: &str, more: Value) -> Value {
    let mut request = json!({"command": "advise", "log": log, "top": 3});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    send(request)
}

fn pawns(events: &str) -> Vec<(Value, Value)> {
    let table = send(json!({"command": "table", "log": format!("{CLUE}{events}")}));
    let seats = table["players"].as_array().unwrap().iter();
    seats.map(|seat| (seat["pawn"]["at"].clone(), seat["pawn"]["may_stay"].clone())).collect()
}

#[test]
fn the_classic_board_has_the_known_steps() {
    let steps = |from: &str, to: &str| advise(CLUE, json!({"at": from}))["route"]["steps"][to].clone();
    let known = [
        ("Kitchen", "Ballroom", 7),
        ("Kitchen", "Study", 28),
        ("Lounge", "Dining Room", 4),
        ("Library", "Hall", 7),
    ];
    for (from, to, expected) in known {
        assert_eq!([steps(from, to), steps(to, from)], [expected; 2], "{from} and {to}");
    }
    let from_start = &advise(CLUE, json!({}))["route"]["steps"];
    assert_eq!([&from_start["Lounge"], &from_start["Conservatory"]], [8, 31]);
}

#[test]
fn a_suggestion_takes_the_asker_and_the_suspect_into_the_room() {
    let lounge = |may_stay: bool| (json!("Lounge"), json!(may_stay));
    let dragged = "Bob suggests Scarlet, Wrench, Lounge: Cy shows\n";
    assert_eq!(pawns(dragged)[..2], [lounge(true), lounge(false)]);
    let was_there = format!("Ann suggests White, Wrench, Lounge: Bob shows White\n{dragged}");
    assert_eq!(pawns(&was_there)[0], lounge(false));
}

#[test]
fn a_walk_ends_where_the_log_says_or_nowhere_known() {
    assert_eq!(pawns("Ann walks 3 toward Lounge")[0].0, "Q4");
    assert_eq!(pawns("Ann walks to h8")[0].0, "H8");
    assert_eq!(pawns("Ann walks")[0].0, Value::Null);
    assert!(problem(&format!("{CLUE}Ann walks to A1")).to_string().contains("A1"));
}

#[test]
fn a_pawn_stays_only_where_it_was_dragged() {
    let moves = |events: &str, more: Value| advise(&format!("{CLUE}{events}"), more)["move"].clone();
    let dragged = "Cy suggests Scarlet, Wrench, Library: nobody shows\n";
    assert_eq!(moves(dragged, json!({})), json!({"do": "stay", "room": "Library"}));
    assert_eq!(moves("", json!({"at": "Library"})), json!({"do": "roll"}));
    assert_eq!(moves("", json!({"at": "Study"})), json!({"do": "passage", "room": "Kitchen"}));
}

#[test]
fn every_roll_gets_a_legal_move_and_the_questions_of_its_room() {
    for at in ["Q1", "Kitchen", "Hall", "H8"] {
        for roll in 2..=12 {
            let advice = advise(CLUE, json!({"at": at, "roll": roll}));
            let room = advice["move"]["room"].as_str().unwrap();
            let steps = advice["route"]["steps"][room].as_u64().unwrap();
            assert_eq!(
                advice["move"]["do"],
                if steps <= roll { "enter" } else { "walk" },
                "{roll} from {at}"
            );
            let mut questions = advice["questions"].as_array().unwrap().iter();
            assert!(steps > roll || questions.all(|question| question["cards"][2] == room));
        }
    }
}

#[test]
fn the_pawn_heads_for_the_rooms_that_are_in_doubt() {
    let log = format!("{CLUE}envelope has White, Wrench\nenvelope has 1 of Kitchen, Ballroom\n");
    let goal = advise(&log, json!({"at": "Billiard Room", "roll": 3}))["move"].clone();
    assert_eq!(goal, json!({"do": "walk", "room": "Ballroom"}));
}

#[test]
fn a_move_that_cannot_be_is_refused_with_its_cause() {
    let code = |log: &str, more: Value| advise(log, more)["code"].clone();
    assert_eq!(code(&CLUE.replace("pawns: Scarlet, Green, Plum", ""), json!({"roll": 7})), "no_board");
    assert_eq!(code(CLUE, json!({"roll": 13})), "no_such_roll");
    assert_eq!(code(CLUE, json!({"at": "Rope"})), "no_such_spot");
    assert_eq!(code(CLUE, json!({"at": "A1"})), "no_such_spot");
    assert_eq!(code(CLUE, json!({"roll": 2, "at": "Hall", "rooms": ["Hall"]})), "has_to_leave");
    assert_eq!(code(&format!("{CLUE}Ann walks"), json!({"roll": 7})), "pawn_lost");
}

#[test]
fn an_own_board_is_read_written_and_played_on() {
    let cottage = game(COTTAGE);
    assert_eq!(game(&cottage.to_string()), cottage);
    assert_eq!(advise(COTTAGE, json!({}))["route"]["steps"], json!({"Barn": 2, "Loft": 5, "Yard": 4}));
    assert_eq!(advise(COTTAGE, json!({"at": "Barn"}))["route"]["in_reach"], json!(["Loft"]));
    assert_eq!(advise(COTTAGE, json!({"roll": 7}))["code"], "no_such_roll");
    let played = Table::new(cottage.rules().clone(), 2).unwrap().on_board().unwrap();
    assert!(played.play(1, |_, seed| built_in("best").unwrap()(seed)).forfeits.is_empty());
}

#[test]
fn a_map_that_is_no_board_is_refused_at_its_square() {
    for (right, wrong, named) in
        [("aa<..>bb", "aa<.?>bb", "E2"), ("aa<..>bb", "aa<.<>bb", "E2"), ("--.v3---", "--..3---", "Yard")]
    {
        let problem = problem(&COTTAGE.replace(right, wrong)).to_string();
        assert!(problem.contains(named), "{problem}");
    }
}

#[test]
fn pawns_are_switched_on_and_off_by_an_edit() {
    let set = |log: &str, pawns: Value| {
        send(json!({"command": "edit", "log": log, "edits": [{"do": "set_pawns", "pawns": pawns}]}))
    };
    let without = set(CLUE, json!([]))["log"].as_str().unwrap().to_owned();
    assert!(advise(&without, json!({})).get("move").is_none());
    assert_eq!(game(set(&without, json!(["Scarlet", "Green", "Plum"]))["log"].as_str().unwrap()), game(CLUE));
    for bad in [json!(["Scarlet"]), json!(["Plum", "Plum", "Green"]), json!(["Rope", "Plum", "Green"])] {
        assert!(set(&without, bad).get("error").is_some());
    }
}

/// The rooms of `record`'s suggestions are checked against the steps that the advice reports.
fn assert_moves_are_possible(record: &Game) {
    let text = record.to_string();
    let lines: Vec<&str> = text.lines().collect();
    for (place, line) in lines.iter().enumerate() {
        let Some((asker, rest)) = line.split_once(" suggests ") else { continue };
        let room = rest.split(':').next().unwrap().rsplit(", ").next().unwrap();
        let route =
            &advise(&lines[..place].join("\n"), json!({"as": asker, "top": 0, "cards_alone": true}))["route"];
        let is_free = route["in_reach"].as_array().unwrap().contains(&room.into());
        assert!(
            is_free || route["steps"][room].as_u64().is_some_and(|steps| steps <= 12),
            "{line} in:\n{text}"
        );
    }
}

#[test]
fn every_strategy_keeps_to_the_board() {
    let table = Table::new(Rules::built_in("clue").unwrap(), 3).unwrap().on_board().unwrap();
    for (seed, name) in (0..).zip(built_in_names()) {
        let played = table
            .play(seed, |seat, seed| built_in(if seat.index() == 0 { name } else { "best" }).unwrap()(seed));
        assert!(played.forfeits.is_empty() && played.winner.is_some(), "{name}");
        assert_eq!(game(&played.record.to_string()), played.record);
        assert_moves_are_possible(&played.record);
    }
    assert!(Table::new(Rules::built_in("sleuth").unwrap(), 3).unwrap().on_board().is_none());
}

#[test]
fn the_program_says_where_to_go() {
    assert!(run("advise --roll 8 -", CLUE).out.contains("From Q1: Go into the Lounge."));
    assert_eq!(run("advise --json --at study -", CLUE).json()["move"]["room"], "Kitchen");
    assert_eq!(run("simulate clue best notepad forgetful --board --games 2 --json", "").json()["games"], 2);
    assert!(run("simulate sleuth best best best --board", "").err.contains("no board"));
}

#[test]
fn a_room_that_is_named_and_out_of_reach_is_walked_toward() {
    let advice = advise(CLUE, json!({"roll": 2, "rooms": ["Hall"]}));
    assert_eq!(advice["move"], json!({"do": "walk", "room": "Hall"}));
}

#[test]
fn a_roll_means_that_the_rivals_have_walked() {
    let log = format!("{CLUE}Ann suggests White, Wrench, Lounge: Cy shows Wrench\n");
    let entered = advise(&format!("{log}Bob walks\nCy walks\n"), json!({"roll": 7}));
    let implied = advise(&log, json!({"roll": 7}));
    for field in ["remarks", "verdict", "move"] {
        assert_eq!(implied[field], entered[field]);
    }
    assert_eq!(implied["next"], "Ann");
}
