//! No message causes a panic, and nor does any question about, or edit of, a log that is accepted.
#![no_main]

use serde_json::{Value, json};
use whodunit::{Budget, Log, api};

fn ask(request: &str) {
    let reply = api::respond(request, &Budget::default().memory(2 << 20));
    assert!(serde_json::from_str::<Value>(&reply).is_ok_and(|reply| reply.is_object()), "{reply}");
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Whole games and puzzles take too long to be worth fuzzing.
    if !text.contains("simulate") && !text.contains("puzzle") {
        ask(text);
    }
    let Ok(log) = Log::parse(text) else { return };
    let cards = log.game().deck().names(log.game().deck().cards());
    for command in ["table", "solve", "review", "advise"] {
        ask(&json!({"command": command, "log": text}).to_string());
    }
    let card = cards[text.len() % cards.len()];
    ask(&json!({"command": "why", "log": text, "card": card, "holder": "envelope"}).to_string());
    ask(&json!({"command": "grade", "log": text, "reply": text}).to_string());
    let marks = json!([{"card": card, "holder": "envelope", "has": text.len() % 2 == 0}]);
    for command in ["check", "hint"] {
        ask(&json!({"command": command, "log": text, "marks": marks}).to_string());
    }
    let mut players: Vec<&str> = log.game().players().map(|player| log.game().name(player)).collect();
    players.reverse();
    let edits = [
        json!({"do": "rename", "names": {players[0]: card}}),
        json!({"do": "set_me", "player": players[0]}),
        json!({"do": "reseat", "order": players}),
        json!({"do": "move", "from": {"turn": 1}}),
        json!({"do": "delete", "at": {"turn": 1}}),
        json!({"do": "set_line", "line": text.len() % 8, "text": card}),
    ];
    for edit in edits {
        ask(&json!({"command": "edit", "log": text, "edits": [edit]}).to_string());
    }
});
