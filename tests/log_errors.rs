//! A bad log is refused with the line, the cause and the likely fix.

mod common;

use common::{CLUE, VIENNA, problem};
use whodunit::api::ErrorReport;
use whodunit::{Log, MAX_FILE_BYTES, Problem};

#[test]
fn a_bad_event_is_marked_with_its_cause_and_fix() {
    let cases = [
        ("Bob has Musterd", "Musterd", "unknown card", "did you mean Mustard?"),
        ("Bob has Orchid", "Orchid", "unknown card", "Orchid is in clue-modern and clue-orchid"),
        ("Bob has Ro", "Ro", "unknown card", "three letters"),
        ("Bob has not Mustard", "not", "unknown card", "`has none of`"),
        ("Bob has Plum or Rope", "or", "unknown card", "`has some of`"),
        ("Bob has Rope in Hall", "in", "unknown card", "leave this word out"),
        ("Bob has Mrs. Rope", "Mrs.", "unknown card", "a title goes straight before"),
        ("Bob has Gun, Pistol", "Pistol", "Revolver is named twice", "slip"),
        ("Bbo has Rope", "Bbo", "unknown player", "did you mean Bob?"),
        ("Bob sugests Plum, Rope, Hall", "sugests", "unknown verb", "did you mean suggests?"),
        ("Bob suggests Plum, Green, Hall", "Plum, Green, Hall", "more than one suspect and no weapon", ""),
        ("Bob suggests Plum, Rope, Hall Cy shows", "Plum, Rope, Hall Cy shows", "runs into", "colon"),
        ("Bob suggests Plum, Rope, Hall: Bob shows", "Bob shows", "their own question", "who answered"),
        ("Bob suggests Plum, Rope, Hall: Ann shows Knife", "Ann shows Knife", "not suggested", "name one"),
        ("Bob suggests Plum, Rope, Hall: Cy shows, Ann shows", "Ann shows", "only the first", "everyone"),
        ("Bob accuses Plum, Rope, Hall", "", "the answer is missing", "`: wrong`"),
        ("Bob asks Cy about Plum, Rope: 3", "3", "more than the 2 cards", ""),
        ("Bob asks Cy about Plum: 99999999999999999999", "99999999999999999999", "more than", ""),
        ("pile has Rope", "pile", "no cards face down", "`face down:`"),
        ("Cy shows", "Cy shows", "no suggestion", "straight below it"),
        ("Cy skipped", "Cy skipped", "no suggestion", "straight below it"),
        ("Cy passes Plum, Rope, Hall", "Plum, Rope, Hall", "does not repeat", "`has none of`"),
        ("Cy shows Plum, Rope, Hall", "Plum, Rope, Hall", "does not repeat", "`has some of`"),
        ("Bob suggests Plum, Rope, Hall: Cy, Ann", "Ann", "only the first", "`answering: both sides`"),
        ("Bob suggests Plum, Rope, Hall: Cyy", "Cyy", "unknown player", "did you mean Cy?"),
        ("Bob suggests Plum, Rope, Hall: Cyy (Rope)", "Cyy", "unknown player", "did you mean Cy?"),
        ("Bob suggests Plum, Rope, Hall: Cy maybe", "Cy maybe", "no answer to a suggestion", "`Cy skipped`"),
        ("Bob suggests ?, ?, Rope, Hall", "?, ?, Rope, Hall", "names 4 cards", ""),
        ("Bob suggests ?, Rope, Hall: Cy shows Knife", "Cy shows Knife", "not suggested", ""),
        ("Bbo guesses Plum, Rope, Hall: Cy shows", "Bbo", "unknown player", "did you mean Bob?"),
        ("Bbo doesn't have Rope", "Bbo", "unknown player", "did you mean Bob?"),
        ("Bob has one of Plum, Rope", "one", "unknown card", "`1 of` for exactly one"),
        ("Bob has the Kitchen room", "room", "every card of its kind", "leave it out"),
        ("Bob has Rope and a room", "a", "unknown card", ""),
        ("Bob has at least 3 of Plum, Rope", "at least 3 of Plum, Rope", "more than the 2 cards", ""),
        ("Bob asks Cy about rooms: Rope", "Rope", "not asked about", ""),
        ("Bob asks everyone about rooms: Cy", "Cy", "no answer to a question", "`: Bob some"),
        ("Bob asks everyone about rooms: Cy 1, Cy 2", "Cy 1, Cy 2", "answers twice", ""),
        ("Bob suggests Plum, Hall: Cy", "Plum, Hall", "no weapon", "`?`"),
        ("Bob accuses Plum, ?, Hall: wrong", "Plum, ?, Hall", "only in part", "`Dee accuses: wrong`"),
        ("Bob guesses Plum, Rope, Hall: wrong", "wrong", "no answer to a suggestion", "`accuses`"),
        ("Bob asked Plum, Rope, Hall", "Plum, Rope, Hall", "`about`", "did you mean suggests?"),
        ("Bob shows the Rope", "Bob shows the Rope", "no suggestion", "`Bob reveals Rope`"),
        ("Bob leaves the Hall", "the Hall", "out of the game", "`walks`"),
        ("Bob walks toward Rope", "toward Rope", "not a room", ""),
        ("Bob has Ro\x1b[2Jpe", "Ro\u{FFFD}[2Jpe", "control character", "delete"),
    ];
    for (line, marked, cause, fix) in cases {
        let problem = problem(&format!("{CLUE}\n# a remark\n{line}"));
        let (quote, place) = problem.quote().unwrap();
        assert_eq!((problem.line(), &quote[place]), (Some(7), marked), "{problem}");
        assert!(problem.message().contains(cause) && problem.fix().unwrap_or("").contains(fix), "{problem}");
    }
    assert!(problem(&format!("{VIENNA}Bob has A, CL")).fix().unwrap().contains("put commas"));
}

#[test]
fn a_bad_header_is_refused_at_its_line() {
    let cases = [
        ("game: cleu\nplayers: A, B", 1, "did you mean clue?"),
        ("game: decks/mine.txt\nplayers: A, B", 1, "never names another file"),
        ("format: 2\ncolour: red", 1, "format `2`"),
        ("game: clue\nplayers: A, B\nanswring: first", 3, "did you mean `answering`?"),
        ("game: clue\nplayers: A, B\nplayers: A, B", 3, "already on line 2"),
        ("game: clue\nplayers: A, B\nA has Rope\nme: A", 4, "move it above line 3"),
        ("game: clue\nplayers: A, B\ncards Rooms: X, Y", 3, "write `cards Room:`"),
        (
            "game: clue\nplayers: A, B\ncards Places: X, Y\nA suggests Plum, Rope, X",
            4,
            "`cards Room:` replaces the rooms",
        ),
        ("game: clue\nplayers: A, B\ncards Places: X, Hall", 3, "`cards Room:` replaces the rooms"),
        ("game: clue\nplayers: A, B\npawns: Plum", 3, "2 different pawns"),
        ("game: clue\nplayers: A, B\npawns: Plum, Rope", 3, "no suspect"),
        ("game: clue\nplayers: A, B\ndice: 0", 3, "from 1 to 3"),
        ("game: clue\nplayers: A, B\nsuggestions: any 22 cards", 3, "21 cards"),
        ("game: clue\nplayers: A (?), B (?), C (?), D (?)\nhand A: Rope", 3, "dealt 4 or 5"),
        ("game: clue\nplayers: Ann, ANN", 2, "used twice"),
        ("game: clue\nplayers: Ann, No One", 2, "its own meaning"),
        ("game: clue\nplayers: Ann, Bob Shows", 2, "say what happened"),
        ("game: clue\nplayers: A (9), B (8)", 2, "add up to 17"),
        ("game: clue\nplayers: A, B\nme: C", 3, "unknown player"),
        ("game: clue\nplayers: A, B\nhand: Rope", 3, "add a `me:` line"),
        ("game: clue\nplayers: Ann, B, C, D\nhand Ann: Plum, Rope, Hall, Study", 3, "write `Ann (4)`"),
        ("game: clue\nplayers: A (1), B\nface up: Rope\nhand A: Rope", 4, "also face up"),
        ("game: sleuth\nplayers: A, B, C", 2, "`face up:`"),
        ("cards X: a, b / A\nplayers: P, Q", 1, "used twice"),
        ("cards X: a, b, c\ngroup g: h\ngroup i: a\nplayers: P, Q", 2, "unknown card `h`"),
        ("cards X: a, b\nhidden: 2\nplayers: P, Q", 2, "leave some to deal"),
    ];
    for (text, line, words) in cases {
        let problem = problem(text);
        assert!(problem.line() == Some(line) && problem.to_string().contains(words), "{problem}");
    }
}

#[test]
fn all_of_a_files_errors_come_in_one_run_and_as_json() {
    let text = "game: clue\nplayers: Ann, Bob\nhand Ann: Rope\nAnn has Rpe\nAnn has Rope\nZed has Hall";
    let error = Log::parse(text).unwrap_err();
    assert_eq!(error.problems().iter().map(Problem::line).collect::<Vec<_>>(), [Some(3), Some(4), Some(6)]);
    let json = serde_json::to_value(ErrorReport::from(&error)).unwrap();
    let second = serde_json::json!({
        "line": 4, "column": 9,
        "message": "unknown card `Rpe`", "code": "unknown_card", "parts": {"typed": "Rpe"},
        "fix": "did you mean Rope?", "fix_code": "did_you_mean", "fix_parts": {"name": "Rope"},
    });
    assert_eq!((&json["problems"][1], &json["limit"]), (&second, &false.into()));
}

#[test]
fn a_file_of_errors_or_a_huge_line_gets_a_short_report() {
    let many = Log::parse(&format!("{CLUE}{}", "what\n".repeat(5000))).unwrap_err();
    assert_eq!(many.problems().last().unwrap().message(), "stopped looking after 100 errors");
    let long = problem(&format!("{CLUE}Bob has {}", "x".repeat(100_000)));
    assert!(long.to_string().len() + long.quote().unwrap().0.len() < 1000);
}

#[test]
fn each_limit_is_named_and_one_less_is_read() {
    fn list(count: usize, gap: &str) -> String {
        (0..count).map(|n| format!("n{n}")).collect::<Vec<_>>().join(gap)
    }
    type Text = fn(usize) -> String;
    let cases: [(usize, &str, Text); 6] = [
        (64, "64 cards", |n| format!("cards X: {}\nplayers: A, B", list(n, ", "))),
        (12, "12 players", |n| format!("cards X: a, b\nplayers: {}", list(n, ", "))),
        (100, "100 characters", |n| format!("game: clue\nplayers: A, {}", "é".repeat(n))),
        (1000, "1000 names", |n| format!("cards X: a, {}\nplayers: A, B", list(n - 1, " / "))),
        (100, "100 titles", |n| format!("game: clue\ntitles Room: {}\nplayers: A, B", list(n, ", "))),
        (MAX_FILE_BYTES, "2 MB", |n| CLUE.to_owned() + &"#".repeat(n - CLUE.len())),
    ];
    for (most, limit, text) in cases {
        assert!(Log::parse(&text(most)).is_ok(), "{limit}");
        let error = Log::parse(&text(most + 1)).unwrap_err();
        assert!(error.is_past_limit() && error.to_string().contains(limit), "{error}");
    }
}

#[test]
fn a_name_that_is_also_a_verb_or_a_key_is_no_error() {
    for name in ["Draws", "Discards", "Resigns", "Offer", "Accusations", "Ann Silently"] {
        let text = format!(
            "game: clue\nplayers: Ann, {name}, Cy\n\
             {name} suggests Plum, Rope, Hall: Cy shows\n\
             Ann suggests Plum, Rope, Study: {name} shows Rope\n\
             {name} has Rope\n\
             {name} shows Ann: Rope\n\
             {name} accuses Plum, Knife, Hall: wrong\n"
        );
        let (_, events) = text.split_once("Cy\n").unwrap();
        let written = common::game(&text).to_string();
        assert!(written.ends_with(events), "{written}");
    }
}
