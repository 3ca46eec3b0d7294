//! `play`, through a real pseudo-terminal.
#![cfg(all(unix, feature = "cli"))]

mod common;

use std::fs;
use std::path::PathBuf;

use common::{CLUE, game, program, utf16};
use rexpect::process::Signal;
use rexpect::session::{PtySession, spawn_command};
use tempfile::TempDir;

/// What the line editor prints when it is ready for keys. Those sent sooner can be lost.
const READY: &str = "\x1b[?2004h";
const EVENTS: [&str; 4] = [
    "i suggest plum rope hall: bob shows plum",
    "Bob has Lounge",
    "Cy has none of Green",
    "Cy shows me: lib",
];

struct Table {
    terminal: PtySession,
    file: PathBuf,
    _folder: TempDir,
}

impl Table {
    fn open(content: Option<&[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.txt");
        content.into_iter().for_each(|bytes| fs::write(&file, bytes).unwrap());
        let mut command = program::command("play");
        command.arg(&file).env("NO_COLOR", "1");
        let mut terminal = spawn_command(command, Some(60_000)).unwrap();
        terminal.exp_string(READY).unwrap();
        Self { terminal, file, _folder: folder }
    }

    fn press(&mut self, keys: &str) {
        self.terminal.send(keys).unwrap();
        self.terminal.flush().unwrap();
    }

    /// Types a line, and gives what is shown up to the next prompt.
    fn enter(&mut self, line: &str) -> String {
        self.press(&format!("{line}\r"));
        self.terminal.exp_string(READY).unwrap()
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }
}

#[test]
fn a_new_file_is_set_up_by_questions_and_a_slip_costs_one_answer() {
    let mut table = Table::open(None);
    assert!(table.enter("chess").contains("unknown game"));
    for answer in ["", "Ann, Bob, Cy, Dee", "4 5 5 4", "ann"] {
        table.enter(answer);
    }
    assert!(table.enter("plum rope hall").contains("3 cards, but Ann was dealt 4"));
    assert!(table.enter("plum rope hall study").contains("Not solved yet"));
    let header =
        "game: clue\nplayers: Ann (4), Bob (5), Cy (5), Dee (4)\nme: Ann\nhand: Plum, Rope, Hall, Study";
    assert_eq!(game(&table.text()), game(header));
}

#[test]
fn only_the_owner_can_be_called_me() {
    let mut table = Table::open(None);
    table.enter("clue");
    table.enter("Ann, Me, Cy");
    assert!(table.enter("Ann").contains("only the notepad's owner can be called `Me`"));
    table.enter("Me");
    table.enter("Plum, Green, Rope, Knife, Hall, Study");
    assert!(table.text().contains("me: Me\n"));
}

#[test]
fn the_set_up_can_leave_cards_face_up_or_face_down() {
    let tables = [
        (["Ann, Bob, Cy, Dee", "4 4 4 4", "hall rope"], "players: Ann, Bob, Cy, Dee\nface up: Rope, Hall"),
        (["Ann, Bob", "7 7", ""], "players: Ann, Bob\nface down: 4"),
    ];
    for (answers, header) in tables {
        let mut table = Table::open(None);
        for answer in [""].into_iter().chain(answers).chain([""]) {
            table.enter(answer);
        }
        assert_eq!(game(&table.text()), game(&format!("game: clue\n{header}")));
    }
}

#[test]
fn lines_are_kept_as_typed_and_a_typo_costs_only_its_line() {
    let start = format!("# our game\n{CLUE}bob has hall").replace('\n', "\r\n");
    let mut table = Table::open(Some(start.as_bytes()));
    assert!(table.enter("cy has Plumm").contains("did you mean Plum?"));
    assert_eq!(table.text(), start);
    assert!(table.enter("cy has prof plum # she blushed").contains("envelope"));
    assert_eq!(table.text(), start + "\r\ncy has prof plum # she blushed\r\n");
}

#[test]
fn tab_completes_names_and_the_up_arrow_recalls_a_line() {
    let mut table = Table::open(Some(CLUE.as_bytes()));
    table.enter("Bob sugg\t Pea\t, Lead P\t, Bill\t");
    table.enter("\x1b[A: Cy shows");
    let line = "Bob suggests Peacock, Lead Pipe, Billiard Room";
    assert_eq!(table.text(), format!("{CLUE}{line}\n{line}: Cy shows\n"));
}

#[test]
fn undo_takes_back_new_lines_and_then_those_of_an_earlier_sitting() {
    let start = format!("{CLUE}Bob has Hall\n");
    let mut table = Table::open(Some(start.as_bytes()));
    table.enter("Cy has Plum");
    table.enter("undo");
    assert_eq!(table.text(), start);
    table.enter("undo");
    assert_eq!(game(&table.text()), game(CLUE));
    assert!(table.enter("undo").contains("nothing to undo"));
}

#[test]
fn a_file_that_is_not_utf8_is_converted_only_if_the_user_agrees() {
    let text = format!("{CLUE}# café\n");
    let bytes = utf16(&text, u16::to_le_bytes);
    let mut table = Table::open(Some(&bytes));
    table.press("n\r");
    assert!(table.terminal.exp_eof().unwrap().contains("left as it was"));
    assert_eq!(fs::read(&table.file).unwrap(), bytes);
    let mut table = Table::open(Some(&bytes));
    table.enter("y");
    assert_eq!(table.text(), text);
}

#[test]
fn killed_at_any_point_it_leaves_every_accepted_line() {
    let after = |events: usize| game(&(CLUE.to_owned() + &EVENTS[..events].join("\n")));
    for accepted in 0..EVENTS.len() {
        // At the prompt, in mid-line, and racing an append or a rewrite.
        let last_keys = [
            (String::new(), accepted),
            ("Bob has Lou".into(), accepted),
            (format!("{}\r", EVENTS[accepted]), accepted + 1),
            ("undo\r".into(), accepted.saturating_sub(1)),
        ];
        for (keys, if_done) in last_keys {
            let mut table = Table::open(Some(CLUE.as_bytes()));
            EVENTS[..accepted].iter().for_each(|line| drop(table.enter(line)));
            table.press(&keys);
            table.terminal.process_mut().kill(Signal::SIGKILL).unwrap();
            let left = game(&table.text());
            assert!(left == after(accepted) || left == after(if_done), "after {keys:?}:\n{}", table.text());
        }
    }
}

#[test]
fn a_contradiction_offers_repairs_and_applies_the_one_chosen() {
    let start = format!("{CLUE}Ann suggests Peacock, Wrench, Lounge: Cy shows  # early\n");
    let mut table = Table::open(Some(start.as_bytes()));
    assert!(table.enter("Bob has Wrench").contains("Repairs, likeliest first"));
    assert!(table.enter("99").contains("one of the listed repairs"));
    assert!(table.enter("1").contains("Not solved yet"));
    assert!(table.text().contains("  # early\n") && game(&table.text()).odds().unwrap().is_some());
    assert!(table.enter("undo").contains("No deal fits"));
}

#[test]
fn advice_comes_on_my_turn_and_why_and_advise_are_commands() {
    let start = "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study\n";
    let mut table = Table::open(Some(start.as_bytes()));
    assert!(!table.enter("Bob suggests White, Lead Pipe, Lounge: Cy shows").contains("Suggest "));
    assert!(table.enter("Cy suggests White, Lead Pipe, Kitchen: Bob shows").contains("Worth walking to"));
    assert!(table.enter("why lead pipe Ann").contains("Ann does not have Lead Pipe"));
    assert_eq!(table.enter("advise library").matches(", Library\r\n").count(), 5);
}
