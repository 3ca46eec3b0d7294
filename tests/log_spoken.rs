//! The log in the words that people use, and the notes on words that may have been meant otherwise.

mod common;

use common::{CLUE, SLEUTH, VIENNA, edition, game, log, problem, same, send};
use serde_json::json;
use whodunit::{Log, Rules};

const FOUR: &str = "game: clue\nplayers: Ann (5), Bob (5), Cy (4), Dee (4)\n";

#[test]
fn a_suggestion_may_be_a_sentence() {
    let spoken = [
        "Ann suggests White with the Lead Pipe in the Ballroom",
        "Ann guesses Mrs White, in the ball room, using a leadpipe",
        "I have guessed MrsWhite with lead_pipe inside the Ball-Room",
        "Ann suggests ms. white by the lead-pipe at the BALL_ROOM",
    ];
    same(CLUE, "Ann suggests White, Lead Pipe, Ballroom", &spoken);
    same(
        CLUE,
        "Ann suggests ?, Rope, ?",
        &["Ann suggests ? with the Rope in the ?", "Ann suggests Rope ?? ?"],
    );
    same(
        CLUE,
        "Bob accuses Plum, Rope, Hall: right",
        &["Bob accuses Plum with the Rope in the Hall: correct"],
    );
}

#[test]
fn replies_may_be_short_or_on_lines_of_their_own() {
    let header = format!("{FOUR}Ann suggests Plum, Rope, Hall");
    same(
        &header,
        ": Cy shows",
        &[": Cy", ": Cy shows a card", ": Cy has a card", ": Cy yes", "\nCy has a card", ":\nCy shows Ann"],
    );
    same(
        &header,
        ": Cy shows Rope",
        &[
            ": Cy (Rope)",
            ": Cy shows the rope",
            "\nCy shows Ann the Rope",
            "\nCy showed her the Rope",
            "\n# hm\n- Cy showed Rope.",
        ],
    );
    same(
        &header,
        ": nobody shows",
        &[
            ": nobody",
            ": no one",
            "\nnobody shows",
            "\nNobody has a card",
            ": nobody could answer",
            "\neveryone passes",
        ],
    );
    let passes = [
        ": Bob has nothing to show, Cy no, Dee",
        ": Bob and Cy pass, Dee shows",
        "\nBob: no\nCy: no\nDee: yes",
        ": Bob, Cy pass, Dee shows",
        ": Bob passes\nCy can't show and Dee shows",
    ];
    same(&header, ": Bob passes, Cy passes, Dee shows", &passes);
    same(
        &header,
        ": Bob skipped, Dee shows",
        &[": Bob was skipped and Dee has a card", "\nBob skipped\nDee shows"],
    );
}

#[test]
fn a_line_of_replies_is_part_of_its_turn() {
    let text =
        format!("{FOUR}Ann suggests Plum, Rope, Hall\nBob passes  # slowly\nCy shows\nBob has Knife\n");
    let edited = |edit| {
        send(json!({"command": "edit", "log": text, "edits": [edit]}))["log"].as_str().unwrap().to_owned()
    };
    assert_eq!(log(&text).when(5), log(&text).when(3));
    assert_eq!(edited(json!({"do": "rename", "names": {"Cy": "Zed"}})), text.replace("Cy", "Zed"));
    assert_eq!(
        edited(json!({"do": "delete", "at": {"line": 5}})),
        format!("{FOUR}# slowly\nBob has Knife\n")
    );
    let moved = edited(json!({"do": "move", "from": {"turn": 1}}));
    assert!(
        moved.ends_with("Knife\nAnn suggests Plum, Rope, Hall\nBob passes  # slowly\nCy shows\n"),
        "{moved}"
    );
    let repair = "Ann suggests Plum, Rope, Hall: Dee shows";
    let repaired = edited(json!({"do": "set_line", "line": 3, "text": repair}));
    assert_eq!(repaired, format!("{FOUR}{repair}\n# slowly\nBob has Knife\n"));
}

#[test]
fn the_replies_to_a_suggestion_that_cannot_be_read_get_no_errors_of_their_own() {
    assert_eq!(problem(&format!("{FOUR}Ann suggests Plum, Rpe, Hall\nBob passes\nCy shows")).line(), Some(3));
}

#[test]
fn holdings_denials_and_counts_may_be_said_in_many_ways() {
    same(
        CLUE,
        "Cy has Lounge",
        &[
            "Cy reveals the Lounge",
            "Cy shows everyone: Lounge",
            "Cy has a lounge",
            "Cy dropped the Lounge face up",
        ],
    );
    same(CLUE, "envelope has Plum", &["the case file has Plum"]);
    let denials = [
        "doesn't have Plum or Hall",
        "doesn’t have any of Plum, Hall",
        "does not have Plum, Hall",
        "has no Plum, no Hall",
    ];
    same(&format!("{CLUE}Bob "), "has none of Plum, Hall", &denials);
    same(
        CLUE,
        "Bob has 2 of rooms",
        &["Bob has two rooms", "Bob has exactly 2 of the rooms", "Bob has 2 room cards"],
    );
    same(CLUE, "Bob has some of rooms", &["Bob has a room", "Bob has some rooms"]);
    same(SLEUTH, "Bob has 2 of blue cluster", &["Bob has 2 blue clusters", "Bob has two blue cluster gems"]);
    same(SLEUTH, "Ann asks Bob about red: at most 1", &["Ann asks Bob about the reds: at most one"]);
    same(SLEUTH, "Ann asks Bob about red: some", &["Ann asks Bob about red: yes"]);
    let polls =
        ["Ann asks everybody about pipe: Bob and Cy no", "Ann asks everyone about pipe: Bob has none; Cy 0"];
    same(&edition("sherlock-13"), "Ann asks everyone about pipe: Bob none, Cy none", &polls);
}

#[test]
fn a_card_goes_by_its_full_name_and_by_a_word_that_only_it_has() {
    let own = "cards Place: Crow's Nest, Bed & Breakfast, Top Deck, Low Deck\nplayers: Ann, Bob, Cy\n";
    same(own, "Bob has Crow's Nest", &["Bob has nest", "Bob has crows nest"]);
    same(own, "Bob has Bed & Breakfast", &["Bob has bed and breakfast"]);
    assert_eq!(problem(&format!("{own}Bob has deck")).code(), "ambiguous");
    let names = [
        ("clue-modern", "White, Game Room, Office", "Dr. Orchid, games room, Study"),
        ("discover-the-secrets", "Axe, Theatre", "ax, the theater"),
        ("master-detective", "Brunette, Rose", "M. Brunette, Mme Rose"),
        ("sherlock-13", "Adler, Lestrade, Watson", "Irene Adler, Inspector Lestrade, Dr. John Watson"),
        ("cluedo-de", "Gatow, Porz", "Oberst von Gatow, Baronin von Porz"),
        ("cluedo-es", "Mora, Soga", "Profesora Mora, Cuerda"),
        ("cluedo-fr", "Clef anglaise, Salle de bain", "cle anglaise, Salle de bains"),
    ];
    for (name, printed, spoken) in names {
        same(&edition(name), &format!("Bob has {printed}"), &[&format!("Bob has {spoken}")]);
    }
}

#[test]
fn names_that_are_also_new_words_keep_their_meaning() {
    let header = "cards C: Nothing, ?, Two of Cups, Cups, The, rooms, No Exit\ncards Room: x, y, z\nplayers: Left, Ann Walks, Everyone, Case File\n";
    let line_of =
        |line: &str| game(&format!("{header}{line}")).to_string().lines().last().unwrap().to_owned();
    for line in [
        "Left has Two of Cups",
        "Left has No Exit",
        "Left has rooms",
        "Case File has The",
        "Ann Walks suggests ?, x: Left shows ?",
        "Left shows Everyone: x",
        "Left asks Everyone about x: some",
        "Ann Walks walks",
    ] {
        assert_eq!(line_of(line), line);
    }
    assert_eq!(line_of("Left suggests Cups, x\nEveryone has Nothing"), "Everyone has Nothing");
    // A built-in card's other name gives way.
    let own = game("game: discover-the-secrets\ncards Room: Theater, Ax, Yard\nplayers: Ann, Bob");
    assert_ne!(own.deck().card("Ax"), own.deck().card("Axe"));
}

#[test]
fn marks_that_cannot_be_seen_change_nothing() {
    let marked = [
        "\u{200F}Bob has Ro\u{AD}pe",
        "\u{200E}3. Bob\u{200E} has Rope.\u{200E}",
        "Bob \u{200F} has Rope \u{200F}# hm",
    ];
    same(CLUE, "Bob has Rope", &marked);
    assert!(Log::parse("game: clue\nplayers: \u{200F}שרה, Cy\nשרה has Rope").is_ok());
}

#[test]
fn what_may_have_been_meant_otherwise_gets_a_note() {
    let round = |askers: &str| {
        askers.split(' ').map(|asker| format!("{asker} suggests Plum, Rope, Hall\n")).collect::<String>()
    };
    let round_of_one = |below: &str| format!("{FOUR}{}{below}", round("Ann"));
    let cases = [
        (format!("{VIENNA}Cy has won"), Some("taken_as_letters")),
        (format!("{VIENNA}Cy has WON\nCy has acl\nAnn asks Bob about dhr: 0"), None),
        (format!("{VIENNA}Cy has a Q"), Some("article_taken_as_card")),
        (format!("{VIENNA}Cy has a, q\nCy has a b c\nCy has A Q"), None),
        ("cards C: x, y and z, w\nplayers: A, B".into(), Some("taken_as_one_card")),
        ("cards C: x, y & z, w\nplayers: A, B".into(), None),
        ("game: clue\nplayers: Ann, Cy #2, Dee".into(), Some("taken_as_remark")),
        (format!("{CLUE}#1 Bob has Hall"), Some("taken_as_remark")),
        (format!("Game night #3\n{CLUE}#1 of many\nBob has Hall # 2 to go"), None),
        (format!("faceup Rope, Hall, Plum\n{}", edition("clue")), Some("taken_as_title")),
        (format!("Hard game\n{}", edition("clue")), None),
        (format!("Answering both sides\n{CLUE}"), Some("taken_as_title")),
        (format!("{}cards Places: x, y, z, w", edition("clue")), Some("kind_added")),
        (format!("{}cards Motive: x, y, z, w\nAnn suggests Plum, Rope, Hall, x", edition("clue")), None),
        (round_of_one("Cy shows Ann: Rope"), Some("not_taken_as_reply")),
        (round_of_one("Cy has Rope"), Some("not_taken_as_reply")),
        (round_of_one("Cy shows\nCy shows Ann: Rope"), None),
        (round_of_one("nobody has Plum, Rope, Hall"), Some("nobody_includes")),
        (round_of_one("Dee leaves\nnobody has Knife"), Some("nobody_includes")),
        (round_of_one("nobody has Knife"), None),
        (FOUR.to_owned() + &round("Ann Dee Cy Bob Ann"), Some("askers_out_of_order")),
        (FOUR.to_owned() + &round("Ann Cy Dee Bob Dee Ann Cy Ann Bob"), None),
    ];
    for (text, code) in cases {
        assert_eq!(
            log(&text).notes().iter().map(|note| note.code()).collect::<Vec<_>>(),
            Vec::from_iter(code),
            "{text}"
        );
    }
}

#[test]
fn pawns_and_dice_are_kept_and_pawns_move_with_their_players() {
    let text = "game: clue\nplayers: Ann, Bob, Cy\npawns: Miss Scarlet, Plum, Green\ndice: 1\n";
    assert!(game(text).to_string().contains("dice: 1\nplayers: Ann, Bob, Cy\npawns: Scarlet, Plum, Green\n"));
    let reseated = send(
        json!({"command": "edit", "log": text, "edits": [{"do": "reseat", "order": ["Cy", "Ann", "Bob"]}]}),
    );
    assert_eq!(reseated["log"], "game: clue\nplayers: Cy, Ann, Bob\npawns: Green, Scarlet, Plum\ndice: 1\n");
}

#[test]
fn a_new_log_refuses_a_name_that_would_open_a_remark() {
    let error = Rules::built_in("clue").unwrap().template("Ann, Bob, Cy #2, Dee").unwrap_err();
    assert!(error.to_string().contains("`Cy #2` cannot be a name"), "{error}");
}
