//! Every error and note has a code and its parts, so that no program has to read English.

mod common;

use common::{CLUE, SLEUTH, VIENNA, game, log, problem};
use serde_json::{Value, json};
use whodunit::api::ProblemReport;
use whodunit::contest::{Contest, JudgeError};
use whodunit::trick::Trick;
use whodunit::{Deck, Event, EventError, Log, NameError, Problem, Rules, Setup, SetupError};

/// The cause and the fix as JSON has them: `{code: parts, fix_code: fix_parts}`.
fn coded(problem: &Problem) -> Value {
    let report = serde_json::to_value(ProblemReport::from(problem)).unwrap();
    assert_eq!(report["code"], problem.code());
    assert_eq!(report.get("fix_code").is_some(), problem.fix().is_some());
    assert_eq!(report.get("fix_parts").is_some(), problem.fix().is_some());
    let mut coded = json!({problem.code(): report["parts"]});
    if let Some(fix_code) = report["fix_code"].as_str() {
        coded[fix_code] = report["fix_parts"].clone();
    }
    coded
}

#[track_caller]
fn assert_coded(text: &str, expected: Value) {
    assert_eq!(coded(&problem(text)), expected, "in:\n{text}");
}

#[test]
fn a_bad_event_has_its_cards_and_players_as_parts() {
    let event = |line: &str, expected| assert_coded(&format!("{CLUE}{line}"), expected);
    event(
        "Bob has Musterd",
        json!({"unknown_card": {"typed": "Musterd"}, "did_you_mean": {"name": "Mustard"}}),
    );
    event("Bob has not Rope", json!({"unknown_card": {"typed": "not"}, "write_none_of": {}}));
    event(
        "Bob has Gun, Pistol",
        json!({"card_named_twice": {"card": "Revolver"}, "check_repeated_card": {}}),
    );
    event(
        "Zed has Rope",
        json!({"unknown_player": {"typed": "Zed"}, "choose_a_player": {"players": ["Ann", "Bob", "Cy"]}}),
    );
    event(
        "Bob sugests Plum",
        json!({"unknown_verb": {"typed": "sugests"}, "did_you_mean": {"name": "suggests"}}),
    );
    event(
        "Bob suggests Plum, Green, Hall",
        json!({
            "not_one_of_each": {"kinds": [{"kind": "Suspect", "count": 2}, {"kind": "Weapon", "count": 0}]},
            "check_cards": {},
        }),
    );
    event(
        "Bob suggests Plum, Rope, Hall: Bob shows",
        json!({"answers_own_suggestion": {"player": "Bob"}, "check_who_answered": {}}),
    );
    event("Bob asks Cy about Plum, Rope: 3", json!({"count_too_high": {"most": 2}, "check_count": {}}));
    event("Bob accuses Plum, Rope, Hall: maybe", json!({"expected_wrong_or_right": {}}));
    event("pile has Rope", json!({"no_cards_face_down": {}, "add_undealt_cards": {}}));
    event("Bob resigns now", json!({"words_after_resigns": {}}));
    assert_coded(
        &format!("{VIENNA}Bob accuses A, B: wrong"),
        json!({"not_envelope_size": {"named": 2, "hidden": 3}, "check_cards": {}}),
    );
    assert_coded(
        &format!("{SLEUTH}Bob has red blue"),
        json!({"groups_share_no_card": {"typed": "red blue"}, "separate_groups": {}}),
    );
}

#[test]
fn a_bad_header_has_its_names_and_numbers_as_parts() {
    let header = |lines: &str, expected| assert_coded(&format!("game: clue\n{lines}"), expected);
    header("", json!({"players_missing": {}, "add_players": {}}));
    header("players: A, B\nplayers: A, B", json!({"key_twice": {"line": 2}, "keep_one": {}}));
    header(
        "players: A, B\nanswering: all",
        json!({"unknown_choice": {"typed": "all"}, "write_a_choice": {"choices": ["first", "everyone", "both sides"]}}),
    );
    header("players: Ann, ANN", json!({"name_taken": {"name": "ANN"}, "rename_player": {}}));
    header(
        "players: A (9), B (8)",
        json!({"sizes_do_not_add_up": {"given": 17, "dealt": 18}, "correct_sizes": {}}),
    );
    header(
        "players: A (1), B (1), C\nhand A: Rope\nhand B: Rope",
        json!({"card_in_two_places": {"card": "Rope", "owner": "A"}, "check_hands": {}}),
    );
    header(
        "players: A (1), B\nface up: Rope\nhand A: Rope",
        json!({"card_in_two_places": {"card": "Rope", "owner": null}, "check_hands": {}}),
    );
    assert_coded("format: 2", json!({"newer_format": {"typed": "2", "newest": 1}, "upgrade": {}}));
    assert_coded("\0", json!({"not_text": {}, "save_as_text": {}}));
}

#[test]
fn a_note_has_parts_too() {
    let log = log("game: clue\nplayers: A, B, C, D\nA suggests Plum, Rope, Hall: B passes, D shows");
    let notes: Vec<Value> = log.notes().iter().map(coded).collect();
    let line = "players: A (5), B (5), C (4), D (4)";
    let sizes = json!({"sizes_assumed": {"sizes": [5, 5, 4, 4]}, "confirm_sizes": {"line": line}});
    let skipped = json!({"players_skipped": {"players": ["C"]}, "write_every_pass": {}});
    assert_eq!(notes, [sizes, skipped]);
}

#[test]
fn a_question_to_everyone_names_the_answers_that_it_lacks() {
    let notes = |events: &str| {
        let log = log(&format!("game: sherlock-13\nplayers: A, B, C, D\n{events}"));
        log.notes().iter().map(|note| (note.line(), coded(note))).collect::<Vec<_>>()
    };
    let parts = json!({"asker": "B", "subject": "eye", "players": ["A"]});
    assert_eq!(
        notes("A asks B about pipe: 2\nB asks C about eye: none\nB asks D about eye: none"),
        [(Some(4), json!({"answers_missing": parts, "keep_answers_together": {}}))]
    );
    assert_eq!(notes("A asks B about pipe: some").len(), 1);
    // This may be one player's count.
    assert_eq!(notes("A asks B about pipe: none"), []);
}

#[test]
fn typed_text_is_short_and_safe_to_print() {
    let error = game(CLUE).parse_player(&format!("\x1b{}", "x".repeat(1000))).unwrap_err();
    let expected = format!("\u{FFFD}{}…", "x".repeat(59));
    assert_eq!(coded(&error.problems()[0])["unknown_player"]["typed"], expected);
}

#[test]
fn contests_and_tricks_have_codes() {
    let judged = |contest: Contest, input: &str| match contest.judge(input.as_bytes()) {
        Err(JudgeError::Read(error)) => coded(&error.problems()[0]),
        Err(JudgeError::Untrue(problem)) => coded(&problem),
        other => panic!("{other:?}"),
    };
    assert_eq!(judged(Contest::Magic, ""), json!({"empty_file": {"item": "case_count"}}));
    assert_eq!(
        judged(Contest::Clue, "1\nB C H M N\nA U U - - -"),
        json!({"expected_letter_in_range": {"item": "weapon", "first": "G", "last": "L"}})
    );
    assert_eq!(
        judged(Contest::Vienna, "1\nABCDE FGHIJ KLMNO PQR\n2 AFG 0\n0"),
        json!({"untrue_count": {"player": 2, "held": 2}})
    );
    let error = Trick::read(b"a b\nc d\n\na c\nb").unwrap_err();
    assert_eq!(
        coded(&error.problems()[0]),
        json!({"layout_lacks_cards": {"cards": ["d"]}, "match_layouts": {}})
    );
    assert_eq!(Trick::design(0, 3).unwrap_err().code(), "trick_too_small");
}

#[test]
fn an_error_has_the_same_code_with_or_without_a_log() {
    assert_eq!(NameError::Empty.code(), "empty_name");
    assert_eq!(Deck::default().add_kind("X", ["a", "A"]).unwrap_err().code(), "name_taken");
    let error = Setup::new(Rules::built_in("clue").unwrap()).players(["Ann"]).start().unwrap_err();
    let in_log = problem("game: clue\nplayers: Ann");
    assert_eq!(error.code(), "wrong_player_count");
    assert_eq!(error.code(), in_log.code());
    assert_eq!(error.to_string(), in_log.message());
}

#[test]
fn the_english_fields_of_errors_stay_filled() {
    let mut game = game(CLUE);
    let bob = game.player("Bob").unwrap();
    let cards = game.deck().parse_cards("Plum, Green, Hall").unwrap();
    let error = game.push(Event::Suggests { asker: bob, cards, replies: Vec::new() }).unwrap_err();
    assert_eq!(error.code(), "not_one_of_each");
    let EventError::NotAnEnvelope { found, expected, .. } = error else { panic!("{error}") };
    assert_eq!(found, "more than one suspect and no weapon");
    assert_eq!(expected, "one of each kind");

    let hand = game.deck().parse_cards("Plum, Green, Rope, Hall, Lounge, Library").unwrap();
    let error = game.set_hand(bob, hand).unwrap_err();
    let SetupError::CardTwice { place, .. } = error else { panic!("{error}") };
    assert_eq!(place, "in Ann's hand");
}

#[test]
fn problems_are_equal_whether_or_not_they_have_been_worded() {
    let text = format!("{CLUE}Bob has Musterd");
    let worded = Log::parse(&text).unwrap_err();
    assert_eq!(worded.problems()[0].message(), "unknown card `Musterd`");
    assert_eq!(worded, Log::parse(&text).unwrap_err());
    assert_ne!(worded, Log::parse(&format!("{CLUE}Bob has Mustart")).unwrap_err());
}
