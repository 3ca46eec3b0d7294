//! The log as people type it: each loose form gives the same game as the clean one, and what could mean two
//! things is refused with both.

mod common;

use common::{CLUE, SLEUTH, VIENNA, edition, example, game, log, problem, same, utf16};
use whodunit::Log;

#[test]
fn cards_go_by_any_name_in_any_order() {
    let lists = [
        "SCARLET, lead pipe, DiNiNg RoOm",
        "Scarlett, Pipe, Dining Room",
        "Miss Scarlet, Lead Piping, Dining",
        "sca, lea, din",
        "Dining Room; Scarlet; Lead Pipe",
        "Lead Pipe and Scarlet and Dining Room",
        "Scarlet, Lead Pipe, and Dining Room",
        "miss scar lead pipe dining room",
        "Scarlet,Lead\u{A0}Pipe,\tDining   Room",
    ];
    let lines = lists.map(|cards| format!("Ann suggests {cards}"));
    same(CLUE, "Ann suggests Scarlet, Lead Pipe, Dining Room", &lines.each_ref().map(String::as_str));
}

#[test]
fn lines_may_be_numbered_bulleted_and_in_any_tense() {
    let clean = "Ann suggests Plum, Rope, Hall: nobody shows";
    for marker in ["3. ", "3) ", "12.", "- ", "* ", "• ", "•", "-", "*", "\t "] {
        same(CLUE, clean, &[&format!("{marker}{clean}")]);
    }
    let typed = [
        "I suggest Plum, Rope, Hall: no one shows.",
        "me suggested Plum, Rope, Hall : No-one showed # at last",
        "I have suggested Plum, Rope, Hall:nobody has shown",
    ];
    same(CLUE, clean, &typed);
    same(CLUE, "Bob accuses Plum, Rope, Hall: wrong", &["bob accused plum rope hall: WRONG."]);
    same(CLUE, "Bob shows Ann: Plum", &["Bob showed me: Prof. Plum"]);
    same(CLUE, "Bob has none of Plum", &["Bob had 0 of Plum"]);
    let passes = [
        "Bob suggests Plum, Rope, Hall: Cy passed; I showed Rope",
        "Bob suggests Plum Rope Hall: Cy passes and I show Rope",
    ];
    same(CLUE, "Bob suggests Plum, Rope, Hall: Cy passes, Ann shows Rope", &passes);
}

#[test]
fn accents_may_be_left_off_or_spelt_out_in_cards_titles_and_players() {
    let german = [
        "Bob has Weiss, Kueche, Fraeulein Gloria",
        "Bob has WEISS, Kuche, Fraulein Gloria",
        "Bob has Weiß, Ku\u{308}che, Gloria",
    ];
    same(&edition("cluedo-de"), "Bob has Weiß, Küche, Gloria", &german);
    same(&edition("cluedo-es"), "Bob has Amapola, Puñal", &["Bob has Senorita Amapola, punal"]);
    same(&edition("cluedo-fr"), "Bob has Olive, Salle à manger", &["Bob has Reverend Olive, salle a manger"]);
    same("game: clue\nplayers: José, Bob\n", "José has Rope", &["JOSE has Rope"]);
    assert_ne!(game(&format!("{VIENNA}Bob has O")), game(&format!("{VIENNA}Bob has Ö")));
}

#[test]
fn the_longest_match_wins_and_a_name_beats_a_prefix() {
    let deck = "cards Thing: Rope, Ladder, Rope Ladder / RL, Hall, Hallway / HW\nplayers: Ann, Bob\n";
    same(deck, "Ann has RL", &["Ann has Rope Ladder", "Ann has rope lad"]);
    same(deck, "Ann has HW", &["Ann has hallw"]);
    let deck = game(deck).deck().clone();
    assert_eq!(deck.name(deck.parse_card("hall").unwrap()), "Hall");
}

#[test]
fn a_word_that_is_a_title_and_a_prefix_takes_the_legal_reading() {
    same(
        CLUE,
        "Ann suggests Green, Revolver, Hall",
        &["Ann suggests rev green hall", "Ann suggests rev rev green hall"],
    );
    same(CLUE, "Ann suggests Green, Rope, Hall", &["Ann suggests rev green rope hall"]);
    same(CLUE, "Bob has Green", &["Bob has Rev. Green"]);
}

#[test]
fn one_letter_cards_run_together() {
    same(
        VIENNA,
        "Ann asks Bob about A, C, L: 1",
        &["Ann asks Bob about ACL: 1", "Ann asked Bob about lca: 1."],
    );
    same(VIENNA, "Bob has E, Ö, R", &["Bob has EÖR", "Bob has E OE R", "Bob has EO\u{308}R"]);
    for word in ["or", "no", "not", "one", "any", "all", "some", "none", "of", "A, CL"] {
        assert_eq!(problem(&format!("{VIENNA}Bob has 1 of {word}")).line(), Some(3), "{word}");
    }
    let digits = problem("cards N: 1, 2, 3, 4, 5\nplayers: Ann, Bob\nAnn has 12");
    assert!(digits.message().contains("unknown card `12`"));
}

#[test]
fn groups_side_by_side_meet_and_groups_in_a_list_add_up() {
    let clean = "Bob has 1 of red-diamond-pair, red-pearl-pair, red-opal-pair";
    same(SLEUTH, clean, &["Bob has 1 of red pair", "Bob has 1 of PAIRS red", "Bob has 1 of red pairs"]);
    same(SLEUTH, "Bob has 2 of red, blue", &["Bob has 2 of reds and blues"]);
    assert!(problem(&format!("{SLEUTH}Bob has 1 of red blue")).message().contains("no card is in each"));
}

#[test]
fn header_lines_come_in_any_order() {
    let text = example("own-deck") + "Jo has 1 of far";
    let text = text.replace("answering:", "group far: outdoors, Attic\nanswering:");
    let (header, events) = text.split_once("\n\n").unwrap();
    let (kinds, others): (Vec<_>, Vec<_>) = header.lines().partition(|line| line.starts_with("cards"));
    let turned = others.into_iter().rev().chain(kinds).chain([events]).collect::<Vec<_>>().join("\n");
    assert_eq!(game(&turned), game(&text));
}

#[test]
fn players_may_be_named_like_suspects_and_keys() {
    let text = "game: clue\nplayers: Plum; Mary Ann; Odd; Hand Luke\nodd cards: face down\n\
                hand Plum: Rope, Hall, Study, White\nHand Luke suggests Plum, Rope, Hall: Plum shows Rope\n\
                Odd asks Mary Ann about Plum: 0";
    let game = game(text);
    let plum = game.player("Plum").unwrap();
    assert_eq!((game.hand(plum).map(|hand| hand.len()), game.events().len()), (Some(4), 2));
}

#[test]
fn any_editor_may_save_the_file() {
    let text = example("black-vienna") + "Max has 1 of EÖR\n";
    let files = [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', "\n \n").replace(", ", ",\u{A0}").into_bytes(),
        format!("\u{FEFF}{text}").into_bytes(),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(Log::from_bytes(file).unwrap().game(), &game(&text), "file {index}");
    }
}

#[test]
fn a_title_is_skipped_unless_it_is_a_header_line_without_its_colon() {
    for title in ["Friday at Gran's", "Game night, 3 May", "Me and my cousins", "Hand of fate"] {
        let log = log(&format!("{title}\n{CLUE}"));
        assert_eq!((log.game(), log.notes()), (&game(CLUE), &[][..]), "{title}");
    }
    let lines = [
        "answering everyone",
        "face down 3",
        "me Ann",
        "hand Bob Plum, Rpe",
        "face up Rope, Hal, Zed",
        "group posh Plum, Green",
        "Game Cluedo",
    ];
    for line in lines {
        let problem = problem(&format!("{line}\n{}", edition("clue")));
        assert!(problem.line() == Some(1) && problem.message().contains("without its colon"), "{line}");
    }
}

#[test]
fn whatever_is_assumed_gets_a_note() {
    let cases = [
        ("game: clue\nplayers: Ann, Bob, Cy, Dee", 2, "5, 5, 4 and 4"),
        ("game: clue\nplayers: Ann, Bob and Cy", 2, "`Bob and Cy` is taken as the name of one player"),
        ("game: clue\nplayers: Ann, Bob\nme: Ann", 3, "your hand is not in the log"),
        ("Ann has Rope\ngame: clue\nplayers: Ann, Bob", 1, "title"),
        ("cards Time Dawn Dusk\ngame: clue\nplayers: Ann, Bob", 1, "title"),
        (
            "game: clue\nplayers: A, B, C, D, E, F\nA suggests Plum, Rope, Hall: B passes, E shows",
            3,
            "C and D",
        ),
    ];
    for (text, line, words) in cases {
        let log = log(text);
        assert!(
            matches!(log.notes(), [note] if note.line() == Some(line) && note.message().contains(words)),
            "{log:?}"
        );
    }
}

#[test]
fn what_could_mean_two_things_is_refused_with_both() {
    let two_of = "cards C: 2 of Hearts, Hearts, Ace, King\nplayers: Ann, Bob\n";
    let cases = [
        (CLUE, "Bob has rev green", ["`Green`", "`Green, Revolver`"]),
        (&edition("master-detective"), "Bob has pea", ["Peach", "Peacock"]),
        (&edition("cluedo-es"), "Bob has Salon de", ["Salón de Baile", "Salón del Billar"]),
        (CLUE, "Bob has the rev green", ["`Green`", "`Green, Revolver`"]),
        (VIENNA, "Bob has no A", ["`none of A`", "`N, O, A`"]),
        (VIENNA, "Ann asks Bob about O, T, W: two", ["`2`", "`shows O, T, W`"]),
        (
            CLUE,
            "Ann suggests Plum, Rope, Hall: Bob, Cy passes",
            ["`Bob shows, Cy passes`", "`Bob passes, Cy passes`"],
        ),
        (&edition("sherlock-13"), "Bob has Holmes", ["Mycroft", "Sherlock"]),
        (
            "cards C: Sun, Flower, Sunflower, d\nplayers: A, B\n",
            "A has the sun flower",
            ["`Sunflower`", "`Sun, Flower`"],
        ),
        (VIENNA, "Bob has EOER", ["`Ö`", "`O, E`"]),
        (SLEUTH, "Bob has 1 of red and pair", ["`red pair`", "`red, pair`"]),
        ("game: clue\nplayers: Ann, I\nme: Ann\n", "I have Rope", ["`I`", "`Ann`"]),
        ("game: clue\nplayers: Zoë, Zoé\n", "Zoe has Rope", ["Zoë", "Zoé"]),
        ("cards C: 1 card, b, c\nplayers: A, B\n", "A shows B: 1 card", ["name a card", "count unseen"]),
        (two_of, "Ann has 2 of Hearts, Ace", ["name 2 of Hearts, Ace", "among Hearts, Ace"]),
    ];
    for (header, line, readings) in cases {
        let problem = problem(&format!("{header}{line}"));
        assert!(readings.iter().all(|reading| problem.message().contains(reading)), "{problem}");
    }
}

#[test]
fn a_line_may_have_both_a_number_and_a_bullet() {
    same(CLUE, "Bob has Rope", &["3) - Bob has Rope", "3. * Bob has Rope"]);
}
