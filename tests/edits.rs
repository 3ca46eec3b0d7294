//! Turns, set-ups and edits as data, through the JSON messages.

mod common;

use common::{Dice, game, send, simulated};
use serde_json::{Value, json};
use whodunit::Rules;

const TYPED: &str = "Friday at Gran's\r\n\
    game: clue\r\n\
    Players:  Ann, Plum, Cy   # clockwise\r\n\
    me: ann\r\n\
    hand: Mustard, White, Knife, Rope, Kitchen, Study\r\n\
    \r\n\
    1. I suggested prof. plum, rope, hall: plum showed plum  # at once\r\n\
    # tea\r\n\
    2. Plum suggests Green; Wrench; Lounge: Cy shows\r\n\
    Cy has Library\r\n\
    3. Cy suggests Plum, Knife, Hall: me shows";

#[track_caller]
fn edited(log: &str, edit: Value) -> String {
    let reply = send(json!({"command": "edit", "log": log, "edits": [edit]}));
    reply["log"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
}

fn error_code(log: &str, edit: Value) -> String {
    let reply = send(json!({"command": "edit", "log": log, "edits": [edit]}));
    assert!(reply["log"].is_null(), "{reply}");
    reply["code"].as_str().unwrap().to_owned()
}

fn table(log: &str) -> Value {
    send(json!({"command": "table", "log": log}))
}

fn suggestion() -> Value {
    json!({"kind": "suggestion", "player": "Cy", "cards": ["Green", "Pipe", "Hall"], "replies": [{"reply": "nobody"}]})
}

const WRITTEN: &str = "Cy suggests Green, Lead Pipe, Hall: nobody shows";

#[test]
fn an_edit_of_a_turn_leaves_every_other_byte_as_typed() {
    let second = "2. Plum suggests Green; Wrench; Lounge: Cy shows\r\n";
    assert_eq!(
        edited(TYPED, json!({"do": "add", "entry": suggestion()})),
        format!("{TYPED}\r\n{WRITTEN}\r\n")
    );
    assert_eq!(
        edited(TYPED, json!({"do": "insert", "before": {"turn": 2}, "entry": suggestion()})),
        TYPED.replace(second, &format!("{WRITTEN}\r\n{second}"))
    );
    assert_eq!(
        edited(TYPED, json!({"do": "replace", "at": {"turn": 1}, "entry": suggestion()})),
        TYPED.replace("I suggested prof. plum, rope, hall: plum showed plum", WRITTEN)
    );
    assert_eq!(
        edited(TYPED, json!({"do": "delete", "at": {"turn": 1}})),
        TYPED.replace("1. I suggested prof. plum, rope, hall: plum showed plum  ", "")
    );
    assert_eq!(
        edited(TYPED, json!({"do": "delete", "at": {"line": 10}})),
        TYPED.replace("Cy has Library\r\n", "")
    );
    assert_eq!(
        edited(TYPED, json!({"do": "move", "from": {"turn": 2}, "before": {"turn": 1}})),
        TYPED.replace(second, "").replace("1. I", &format!("{second}1. I"))
    );
    assert_eq!(
        edited(TYPED, json!({"do": "move", "from": {"turn": 2}})),
        format!("{}\r\n{second}", TYPED.replace(second, ""))
    );
    assert_eq!(edited(TYPED, json!({"do": "move", "from": {"turn": 2}, "before": {"turn": 2}})), TYPED);
    assert_eq!(
        edited(TYPED, json!({"do": "set_line", "line": 10, "text": "Cy has Hall"})),
        TYPED.replace("Library", "Hall")
    );
}

#[test]
fn a_turn_of_several_lines_is_edited_whole() {
    let header = "game: sherlock-13\nplayers: Ann, Bob, Cy\n";
    let poll = "Ann asks Bob about pipes: some # sure\nann asks cy about pipes: none\n";
    let count = "Bob asks Cy about eye: 1\n";
    let log = format!("{header}{poll}{count}");
    assert_eq!(edited(&log, json!({"do": "move", "from": {"line": 4}})), format!("{header}{count}{poll}"));
    assert_eq!(edited(&log, json!({"do": "delete", "at": {"turn": 1}})), format!("{header}# sure\n{count}"));
    let answers = json!([{"player": "Bob", "has_any": true}, {"player": "Cy", "has_any": true}]);
    let entry = json!({"kind": "poll", "player": "Ann", "cards": ["pipe"], "answers": answers});
    assert_eq!(
        edited(&log, json!({"do": "replace", "at": {"turn": 1}, "entry": entry})),
        log.replace("ann asks cy about pipes: none", "Ann asks Cy about pipe: some")
    );
}

#[test]
fn renaming_changes_names_and_never_a_card() {
    let renamed = edited(TYPED, json!({"do": "rename", "names": {"Plum": "Mary Jo"}}));
    let expected = TYPED
        .replace("Ann, Plum,", "Ann, Mary Jo,")
        .replace("plum showed", "Mary Jo showed")
        .replace("2. Plum", "2. Mary Jo");
    assert_eq!(renamed, expected);
    let swapped = edited(TYPED, json!({"do": "rename", "names": {"Ann": "Cy", "Cy": "Ann"}}));
    assert!(
        swapped.contains("Cy, Plum, Ann   # clockwise\r\nme: Cy\r\n")
            && swapped.contains("3. Ann suggests Plum, Knife, Hall: me shows")
    );
    let dotted = edited(TYPED, json!({"do": "rename", "names": {"Cy": "Cy Jr."}}));
    assert!(game(&dotted).player("Cy Jr.").is_some());
}

#[test]
fn a_new_owner_leaves_every_hand_and_turn_with_its_player() {
    for owner in [json!("Cy"), Value::Null] {
        let log = edited(TYPED, json!({"do": "set_me", "player": owner}));
        let (old, new) = (table(TYPED), table(&log));
        assert_eq!((&new["me"], &new["setup"]["players"]), (&owner, &old["setup"]["players"]));
        let entries = |table: &Value| {
            table["history"].as_array().unwrap().iter().map(|item| item["entry"].clone()).collect::<Vec<_>>()
        };
        assert_eq!(entries(&new), entries(&old));
        assert!(
            log.contains("1. Ann suggested prof. plum, rope, hall: plum showed plum  # at once"),
            "{log}"
        );
    }
}

#[test]
fn seats_sizes_and_hands_change_in_the_header_alone() {
    assert_eq!(
        edited(TYPED, json!({"do": "reseat", "order": ["cy", "me", "Plum"]})),
        TYPED.replace("Players:  Ann, Plum, Cy", "players: Cy, Ann, Plum")
    );
    assert_eq!(
        edited(
            TYPED,
            json!({"do": "resize", "sizes": {"Plum": 4, "Cy": 5}, "face_up": ["Ballroom"], "face_down": 2})
        ),
        TYPED
            .replace("Players:  Ann, Plum, Cy", "players: Ann (6), Plum (4), Cy (5)")
            .replace("Study\r\n", "Study\r\nface down: 2\r\nface up: Ballroom\r\n")
    );
    let hand = json!(["Plum", "Green", "Revolver", "Hall", "Lounge", "Ballroom"]);
    let with_hand = edited(TYPED, json!({"do": "set_hand", "player": "Plum", "cards": hand}));
    assert_eq!(
        with_hand,
        TYPED.replace("Study\r\n", "Study\r\nhand Plum: Green, Plum, Revolver, Ballroom, Lounge, Hall\r\n")
    );
    assert_eq!(edited(&with_hand, json!({"do": "set_hand", "player": "Plum", "cards": null})), TYPED);

    // Sizes that were only implied stay with their players.
    let uneven = edited(
        "game: clue\nplayers: Ann, Bob, Cy, Dee\n",
        json!({"do": "reseat", "order": ["Dee", "Cy", "Bob", "Ann"]}),
    );
    assert_eq!(uneven, "game: clue\nplayers: Dee (4), Cy (4), Bob (5), Ann (5)\n");
}

#[test]
fn an_edit_that_makes_no_sense_is_refused_with_a_code() {
    let mut own_answer = suggestion();
    own_answer["replies"] = json!([{"reply": "shows", "player": "Cy"}]);
    let cases = [
        (json!({"do": "delete", "at": {"turn": 4}}), "no_such_turn"),
        (json!({"do": "delete", "at": {"turn": 0}}), "no_such_turn"),
        (json!({"do": "delete", "at": {"line": 2}}), "no_event_on_line"),
        (json!({"do": "set_line", "line": 0, "text": ""}), "no_such_line"),
        (json!({"do": "set_line", "line": 10, "text": "Cy has Hall\nCy has Rope"}), "not_one_line"),
        (json!({"do": "reseat", "order": ["Ann", "Ann", "Cy"]}), "not_every_player"),
        (json!({"do": "add", "entry": {"kind": "glimpse", "holder": "Cy", "viewer": "Ann"}}), "bad_glimpse"),
        (json!({"do": "add", "entry": own_answer}), "unreadable"),
        (json!({"do": "rename", "names": {"Cy": "Ann"}}), "unreadable"),
        (json!({"do": "rename", "names": {"Cy": "Cy #2\nhand: none"}}), "unreadable"),
        (json!({"do": "resize", "sizes": {"Ann": 5, "Cy": 7}}), "unreadable"),
        (json!({"do": "shuffle"}), "bad_request"),
    ];
    for (edit, code) in cases {
        assert_eq!(error_code(TYPED, edit.clone()), code, "{edit}");
    }
}

#[test]
fn a_turn_replaced_by_its_own_data_stays_as_typed() {
    let log = format!("{TYPED}\nAnn shows Cy: 1 card # she saw it");
    for item in table(&log)["history"].as_array().unwrap() {
        assert_eq!(
            edited(&log, json!({"do": "replace", "at": {"line": item["lines"][0]}, "entry": item["entry"]})),
            log
        );
    }
}

#[test]
fn lines_that_cannot_be_read_are_mended_together_and_an_error_names_its_edit() {
    let broken = TYPED.replace("Library", "Librery").replace("Wrench", "Wench");
    let mend = |line: usize| json!({"do": "set_line", "line": line, "text": "Cy has Library"});
    let reply = |edits: Value| send(json!({"command": "edit", "log": broken, "edits": edits}));
    assert_eq!(game(reply(json!([mend(9), mend(10)]))["log"].as_str().unwrap()).events().len(), 4);
    assert_eq!(reply(json!([mend(9)]))["problems"][0]["line"], 10);
    assert_eq!(reply(json!([mend(9), mend(10), {"do": "delete", "at": {"turn": 3}}]))["edit"], 2);
    assert_eq!(reply(json!([mend(9), {"do": "delete", "at": 3}]))["edit"], 1);
    assert!(reply(json!([{"do": "delete", "at": 3}]))["error"].as_str().unwrap().contains(r#"{"turn": 8}"#));
}

#[test]
fn the_repair_of_one_answer_to_a_poll_leaves_it_one_turn() {
    let log = "game: sherlock-13\nplayers: Ann, Bob, Cy\nBob has Adler\nAnn asks Bob about skull: none\nAnn asks Cy about skull: some";
    let report = send(json!({"command": "solve", "log": log}));
    let repairs = report["repairs"].as_array().unwrap().iter().filter(|repair| repair["line"] == 4);
    assert_eq!(repairs.map(|repair| &repair["text"]).collect::<Vec<_>>(), ["Ann asks Bob about skull: some"]);
}

#[test]
fn the_notepad_says_when_the_game_is_over() {
    let ending =
        |last: &str| send(json!({"command": "solve", "log": format!("{TYPED}\n{last}")}))["ending"].take();
    assert_eq!(ending("Cy accuses: right")["text"], "The game is over. Cy won.");
    assert!(ending("Cy accuses: wrong").is_null());
}

#[test]
fn any_game_is_rebuilt_from_its_data() {
    for (seed, name) in (0..).zip(Rules::built_in_names()) {
        let record = simulated(name, (*Rules::built_in(name).unwrap().seats().end()).min(4), seed).record;
        let described = table(&record.to_string());
        let start = send(json!({"command": "start", "setup": described["setup"]}));
        let history = described["history"].as_array().unwrap();
        let edits: Vec<Value> =
            history.iter().map(|item| json!({"do": "add", "entry": item["entry"]})).collect();
        let rebuilt = send(json!({"command": "edit", "log": start["log"], "edits": edits}));
        assert_eq!(rebuilt["log"], record.to_string(), "{name}");
    }
}

#[test]
fn random_edits_do_to_the_history_what_they_would_to_a_list() {
    for (seed, name) in (0..).zip(["clue", "master-detective", "black-vienna", "sleuth"]) {
        let mut log = simulated(name, 4, seed).record.to_string();
        let mut dice = Dice::new(seed);
        let history = |log: &str| table(log)["history"].as_array().unwrap().clone();
        let entries =
            |history: &[Value]| history.iter().map(|item| item["entry"].clone()).collect::<Vec<_>>();
        for _ in 0..12 {
            let before = history(&log);
            let mut expected = entries(&before);
            let [one, other] = [(); 2].map(|()| dice.below(before.len()));
            let place = |index: usize| json!({"line": before[index]["lines"][0]});
            let entry = expected[other].clone();
            let edit = match dice.below(4) {
                0 => {
                    expected.insert(one, entry.clone());
                    json!({"do": "insert", "before": place(one), "entry": entry})
                }
                1 => {
                    expected[one] = entry.clone();
                    json!({"do": "replace", "at": place(one), "entry": entry})
                }
                2 => {
                    expected.remove(one);
                    json!({"do": "delete", "at": place(one)})
                }
                _ => {
                    expected.remove(other);
                    expected.insert(if other < one { one - 1 } else { one }, entry);
                    json!({"do": "move", "from": place(other), "before": place(one)})
                }
            };
            log = edited(&log, edit.clone());
            assert_eq!(entries(&history(&log)), expected, "{edit}");
        }
    }
}

#[test]
fn reports_give_a_turn_beside_each_line() {
    let solved = send(json!({"command": "solve", "log": TYPED}));
    assert_eq!((&solved["open"][0]["line"], &solved["open"][0]["turn"]), (&json!(9), &json!(2)));

    let why = send(json!({"command": "why", "log": TYPED, "card": "Plum"}));
    assert_eq!((&why["lines"], &why["turns"]), (&json!([7]), &json!([1])));
    let step = &why["steps"][0];
    assert_eq!((&step["text"], &step["code"]), (&json!("Plum showed Plum on turn 1."), &json!("stated")));
    assert_eq!(
        step["parts"]["conclusion"],
        json!({"holder": "Plum", "cards": ["Plum"], "at_least": 1, "at_most": 1})
    );
    assert_eq!(step["parts"]["marks"][0]["when"], json!({"on": 1}));

    let wrong = send(json!({"command": "solve", "log": format!("{TYPED}\nPlum has Library")}));
    assert_eq!((&wrong["conflict"], &wrong["conflict_turns"]), (&json!([10, 12]), &json!([2, 3])));
    assert_eq!(wrong["summary"][0]["text"], "The trouble first shows after turn 3.");
    assert!(!wrong["steps"].to_string().contains("line 1"));
}

#[test]
fn a_review_counts_a_question_to_everyone_as_one_turn() {
    let log = "game: sherlock-13\nplayers: Ann, Bob, Cy\nhand Ann: Adler, Baynes, Moran, Watson\n\
               Ann asks Bob about pipe: none\nAnn asks Cy about pipe: some\n\
               envelope shows Ann: Hudson\n\
               Ann asks Bob about eye: some\nAnn asks Cy about eye: some\n";
    let review = send(json!({"command": "review", "log": log}));
    assert_eq!(
        (&review["first_certain"]["Ann"], &review["first_certain_turn"]["Ann"]),
        (&json!(6), &json!(1))
    );
    let ann = &review["players"]["Ann"];
    assert_eq!(ann["turns_after"], 1);
    let lines: Vec<&Value> =
        ann["by_turn"].as_array().unwrap().iter().map(|moment| &moment["line"]).collect();
    assert_eq!(lines, [0, 5, 6, 8]);
}

#[test]
fn a_start_says_where_it_assumed_the_sizes() {
    let start = |dee: Value| {
        let players = json!([{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}, dee]);
        send(json!({"command": "start", "setup": {"game": "clue", "players": players}}))
    };
    assert_eq!(start(json!({"name": "Dee"}))["notes"][0]["parts"], json!({"sizes": [5, 5, 4, 4]}));
    assert!(start(json!({"name": "Dee", "size": 3}))["notes"].is_null());
    let refused = start(json!({"name": "Dee", "hand": ["Plum", "Green", "Rope", "Knife", "Hall"]}));
    assert_eq!(refused["problems"][0]["fix_code"], "give_sizes");
}
