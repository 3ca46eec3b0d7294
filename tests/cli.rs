//! The program from outside: exit codes, streams, and what reaches the screen.
#![cfg(feature = "cli")]

mod common;

use std::process::Stdio;

use common::program::{command, run};
use common::{CLUE, example};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

fn numbered(prefix: &str, count: usize) -> String {
    (0..count).map(|n| format!("{prefix}{n}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn solve_prints_exact_counts_as_one_line_of_json() {
    let log = "cards X: a, b, c, d\nplayers: P (2), Q (1)\nP has some of a, b\nQ has none of d";
    let ran = run("solve --json --top 2 -", log);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    let json = ran.json();
    assert_eq!((&json["deals"], &json["solution_count"]), (&json!("7"), &json!(4)));
    assert_eq!(json["cards"]["d"], json!({"P": "4", "Q": "0", "envelope": "3"}));
    assert_eq!(json["solutions"], json!([{"cards": ["d"], "deals": "3"}, {"cards": ["c"], "deals": "2"}]));
    let bare = run("solve --json --top 0 -", log).json();
    assert!(bare.get("solutions").is_none() && bare.get("solution_count").is_none());
}

#[test]
fn solve_leads_with_the_verdict() {
    assert!(run("solve examples/finished.txt", "").out.starts_with("Solved: Peacock, Wrench, Library\n"));
    assert!(run("solve examples/clue.txt", "").out.starts_with("Not solved yet."));
}

#[test]
fn a_log_that_no_deal_fits_exits_1_and_names_the_first_impossible_line() {
    let ran = run("solve --json -", format!("{CLUE}Bob has Plum\nCy has Hall\nCy has Plum\nBob has Green"));
    assert_eq!((ran.code, &ran.json()["deals"]), (1, &json!("0")));
    assert!(ran.err.contains("<stdin>:7") || ran.err.contains("line 7"), "{}", ran.err);
}

#[test]
fn bad_input_exits_2_with_the_line_quoted_and_marked() {
    let ran = run("solve -", format!("{CLUE}Bob has Musterd"));
    assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    for part in ["<stdin>:5", "Bob has Musterd", "^^^^^^^", "did you mean Mustard?"] {
        assert!(ran.err.contains(part), "{}", ran.err);
    }
    let usage = [
        "",
        "solve",
        "solve no-such-file",
        "solve examples",
        "solve --as Zed examples/clue.txt",
        "solve --as Tom examples/clue.txt",
        "new chess",
        "import vienna examples/contest-vienna.txt --case 3",
        "judge clue examples/trick.txt",
        "trick design --cards 5 --rows 1",
    ];
    for args in usage {
        let ran = run(args, "");
        assert!(ran.code == 2 && ran.out.is_empty() && !ran.err.is_empty(), "{args}: {}", ran.err);
    }
}

#[test]
fn several_logs_get_an_object_each_and_the_highest_code() {
    let ran = run("solve --json examples/clue.txt - examples/finished.txt", "game: chess");
    let objects: Vec<serde_json::Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        objects.iter().map(|object| object["error"].is_string()).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert_eq!((ran.code, &objects[2]["deals"]), (2, &json!("1")));
}

#[test]
fn input_past_a_limit_exits_3_and_names_it() {
    let deck =
        |cards, players| format!("cards X: {}\nplayers: {}", numbered("c", cards), numbered("p", players));
    let cases = [
        ("solve -", deck(1000, 3), "64 cards"),
        ("solve -", deck(20, 13), "12 players"),
        ("solve -", deck(64, 12), "2^128"),
        ("solve -", "#".repeat(3 << 20), "2 MB"),
        ("judge magic", " ".repeat(3 << 20), "2 MB"),
        ("trick check -", numbered("c", 10_001), "10000 cards"),
        ("trick design --cards 10001 --rows 3", String::new(), "10000 cards"),
    ];
    for (args, input, limit) in cases {
        let ran = run(args, input);
        assert!(ran.code == 3 && ran.err.contains(limit), "{limit}: {}", ran.err);
    }
}

#[test]
fn past_the_memory_budget_the_proved_marks_are_still_shown() {
    let mut dice = common::Dice::new(1);
    let mut log = format!("cards X: {}\nplayers: {}\np0 has c0\n", numbered("c", 37), numbered("p", 6));
    for fact in 0..60 {
        let cards: Vec<String> = dice.shuffled(1..37)[..6].iter().map(|card| format!("c{card}")).collect();
        log += &format!("p{} has some of {}\n", fact % 6, cards.join(", "));
    }
    let ran = run("solve --memory 1M -", log);
    assert!(ran.code == 3 && ran.err.contains("memory limit of 1 MB"), "{}", ran.err);
    assert!(ran.out.contains('✓') && !ran.out.contains('%'), "{}", ran.out);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for args in ["solve examples/clue.txt", "solve --json examples/clue.txt", "games", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(args).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}

#[test]
fn the_notepad_fits_80_columns_and_lines_up_in_any_script() {
    let log = "game: clue\ncards Weapon: 短剣, ろうそく立て, Re\u{301}volver, 🔧, Верёвка, A very long weapon with a longer name\n\
               players: 山田太郎さんの友達, Александра Петровна, Zoe\u{308}, Bartholomew the Third, 김민준, Bo\n\
               Bo suggests Plum, 短剣, Hall: 김민준 shows";
    let ran = run("solve -", log);
    assert!(ran.code == 0 && ran.out.lines().all(|line| line.width() <= 80), "{}{}", ran.out, ran.err);
    let grid = ran.out.lines().skip_while(|line| !line.starts_with("Suspect")).take(3 + 21);
    let widths: Vec<usize> = grid.map(UnicodeWidthStr::width).collect();
    assert_eq!(widths, [widths[0]; 24], "{}", ran.out);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let cases = [
        ("solve -", "game: clue\nplayers: Ann, B\x1b[31mob"),
        ("solve -", "game: clue\nplayers: Ann, Bob\nAnn has Rpe # \x07\u{9B}\u{202E}"),
        ("solve -", "game: clue\nplayers: Ann, Bob\nAnn has Rope\nBob has Rope # \x1b]0;x\x07"),
        ("solve --json -", "ga\x7fme: clue"),
        ("solve no\x07such\u{9B}file", ""),
        ("sol\x07ve", ""),
        ("new clue A\x07 B", ""),
        ("judge clue", "1\x07\n"),
        ("trick check -", "a\x07 b\n\na b"),
    ];
    for (args, input) in cases {
        let ran = run(args, input);
        let shown = ran.out + &ran.err;
        assert!(
            !shown.is_empty() && !shown.contains(|c: char| c != '\n' && (c.is_control() || c == '\u{202E}')),
            "{shown:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn colour_is_only_for_a_terminal_that_wants_it() {
    let on_terminal = |no_color: &str| {
        let mut solve = command("solve examples/clue.txt");
        solve.env("NO_COLOR", no_color);
        rexpect::session::spawn_command(solve, Some(60_000)).unwrap().exp_eof().unwrap()
    };
    assert!(on_terminal("").contains('\x1b'));
    assert!(!on_terminal("1").contains('\x1b'));
    assert!(!run("solve examples/clue.txt", "").out.contains('\x1b'));
}

#[test]
fn what_new_games_import_and_design_print_is_read_by_the_other_commands() {
    let logs = [
        run("new clue Ann Bob Cy Dee", "").out,
        run("games sherlock-13", "").out + "players: Ann, Bob, Cy",
        run("import clue examples/contest-clue.txt", "").out,
        run("import vienna examples/contest-vienna.txt --case 2", "").out,
    ];
    for log in logs {
        let ran = run("solve -", &log);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{log}");
    }
    let design = run("trick design --cards 21 --rows 3", "").out;
    assert_eq!(run("trick check --json -", design).json()["confused"], json!([]));
}

#[test]
fn judge_reads_a_file_or_standard_input() {
    assert_eq!(run("judge clue examples/contest-clue.txt", "").out, "EL?\n");
    let magic = "Case #1: 10\nCase #2: Bad magician!\nCase #3: Volunteer cheated!\n";
    assert_eq!(run("judge magic", example("contest-magic")).out, magic);
    let untrue = run("judge vienna", "1\nABCDE FGHIJ KLMNO PQR\n1 ABC 0\n");
    assert!(untrue.code == 1 && untrue.err.contains("<stdin>:3"), "{}", untrue.err);
}

#[test]
fn why_takes_the_holder_first_and_a_name_without_its_quotes() {
    let why = |words: &str| run(&format!("why examples/clue.txt {words}"), "").out;
    assert!(why("Knife Omar").starts_with("Omar does not have Knife."));
    assert_eq!(why("Omar Knife"), why("Knife Omar"));
    assert!(why("Lead Pipe").contains("Lead Pipe"));
}
