//! `play`, through a real pseudo-terminal.
#![cfg(all(unix, feature = "cli"))]

mod common;

use std::fs;
use std::path::PathBuf;

use common::{CLUE, SLEUTH, game, program, utf16};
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
        // It comes with a character for each byte.
        String::from_utf8(self.terminal.exp_string(READY).unwrap().chars().map(|byte| byte as u8).collect())
            .unwrap()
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
    assert!(table.enter("why lead pipe Ann").contains("You do not have Lead Pipe"));
    assert_eq!(table.enter("advise library").matches(", Library\r\n").count(), 5);
}

const FAMILY: &str =
    "game: clue\nplayers: Dad, Mom, Sam\nme: Sam\nhand: Plum, White, Knife, Wrench, Hall, Study\n";

/// What is on the terminal since it was last cleared, without the prompt's row.
fn screen(shown: &str) -> Vec<&str> {
    shown.rsplit("\x1b[2J").next().unwrap().lines().collect()
}

#[test]
fn the_notepad_the_verdict_and_the_advice_fit_80_by_24() {
    let players = ["Alexandra", "Bartholomew", "Christopher", "Dee", "Eve", "Fay", "Flo"];
    for (name, seats) in
        (2..=6).map(|seats| ("clue", seats)).chain([("sleuth", 3), ("sleuth", 7), ("black-vienna", 4)])
    {
        let record = common::simulated(name, seats, 1).record;
        let mut own = record.seen_by(record.players().next().unwrap());
        while own.events().len() > 14 || !own.awaits(own.me().unwrap()) {
            own.pop();
        }
        let names: serde_json::Map<_, _> =
            own.players().map(|player| (own.name(player).into(), players[player.index()].into())).collect();
        let edit = serde_json::json!({"command": "edit", "log": own.to_string(), "edits": [{"do": "rename", "names": names}]});
        let shown = Table::open(Some(common::send(edit)["log"].as_str().unwrap().as_bytes())).enter("");
        let rows = screen(&shown);
        assert!(
            rows.len() < 24 && rows.iter().all(|row| row.chars().count() <= 80),
            "{name}:\n{}",
            rows.join("\n")
        );
        assert!(rows.iter().any(|row| row.contains("olved")) && shown.contains("ccuse"), "{shown}");
    }
}

#[test]
fn sleuth_is_a_grid() {
    let shown = Table::open(Some(SLEUTH.as_bytes())).enter("Bob has red opal pair");
    let rows = screen(&shown);
    assert_eq!(rows[0].split_whitespace().collect::<Vec<_>>(), ["solitaire", "pair", "cluster"]);
    assert!(rows[3].starts_with("red opal") && rows[3].contains("✓ Bob"), "{shown}");
}

#[test]
fn a_brief_turn_is_echoed_and_saved_in_full() {
    let mut table = Table::open(Some(FAMILY.as_bytes()));
    assert!(
        table.enter("dad green rope library mom").contains("Dad suggests Green, Rope, Library: Mom shows")
    );
    assert!(table.enter("m p rope hall").contains("Peacock, Rope, Hall` or `Mom suggests Plum"));
    assert!(table.enter("mom plum rpoe hall").contains("did you mean Rope?"));
    assert!(table.enter("mom plum rope").contains("not complete"));
    for line in
        ["m pl lead pipe din room", "s pl", "sca ? bil d bil # at last", "d mu can ki -", "m mu can ki", "-"]
    {
        table.enter(line);
    }
    let turns = "Dad suggests Green, Rope, Library: Mom shows\nMom suggests Plum, Lead Pipe, Dining Room\nSam shows Plum\n\
        Sam suggests Scarlet, ?, Billiard Room: Dad shows Billiard Room  # at last\n\
        Dad suggests Mustard, Candlestick, Kitchen: nobody shows\nMom suggests Mustard, Candlestick, Kitchen\nnobody shows\n";
    assert_eq!(table.text(), FAMILY.to_owned() + turns);

    let mut table = Table::open(Some(SLEUTH.as_bytes()));
    table.enter("a b gre pairs 2");
    table.enter("b all opal a yes c no");
    assert!(
        table
            .text()
            .ends_with("Ann asks Bob about green pair: 2\nBob asks everyone about opal: Ann some, Cy none\n")
    );

    let mut table = Table::open(Some(b"game: clue\nanswering: both sides\nplayers: Dad, Mom, Sam\n"));
    assert!(table.enter("d gr ro li m").contains("If another showed too"));
    for line in ["s", "m gr ro ki s skipped d", "sam accuses wrong"] {
        table.enter(line);
    }
    assert!(table.text().ends_with(
        "Sam shows\nMom suggests Green, Rope, Kitchen: Sam skipped, Dad shows\nsam accuses: wrong\n"
    ));
}

#[test]
fn the_prompt_says_whose_turn_it_is_and_a_turn_out_of_order_is_remarked_on() {
    let mut table = Table::open(Some(FAMILY.as_bytes()));
    assert!(!table.enter("dad green rope library mom").contains("skipped"));
    assert!(table.enter("dad green rope library mom").contains("same as the turn before"));
    assert!(table.enter("dad green rope lounge mom").contains("Dad has two turns in a row"));
    let shown = table.enter("sam green rope kitchen mom");
    assert!(shown.contains("turn 4, Mom> ") && shown.contains("Mom's turn was skipped"), "{shown}");
}

#[test]
fn turns_are_listed_changed_and_put_back_without_an_editor() {
    let start = format!("{FAMILY}Dad suggests Green, Rope, Library  # hm\nMom shows\nDad has Lounge\n");
    let mut table = Table::open(Some(start.as_bytes()));
    let listed = table.enter("history");
    assert!(
        listed.contains("1  Dad suggests Green, Rope, Library  # hm; Mom shows")
            && listed.contains("1a  Dad has Lounge")
    );
    table.enter("edit 1 dad green rope kitchen mom");
    table.enter("insert 1 Sam walks");
    table.enter("edit 2a");
    table.enter(", Ballroom");
    let edited = format!(
        "{FAMILY}Sam walks\nDad suggests Green, Rope, Kitchen: Mom shows  # hm\nDad has Lounge, Ballroom\n"
    );
    assert_eq!(table.text(), edited);
    assert!(table.enter("delete 9").contains("there is no turn `9`"));
    assert!(table.enter("delete 1").contains("Sam walks") && !table.text().contains("walks"));
    (0..4).for_each(|_| drop(table.enter("undo")));
    assert_eq!(table.text(), start);
    (0..3).for_each(|_| drop(table.enter("redo")));
    assert_eq!(table.text(), edited);
    table.enter("Mom has Rope");
    assert!(table.enter("redo").contains("nothing to redo"));
}

#[test]
fn a_rivals_hand_is_shown_entered_and_reviewed() {
    let mut table = Table::open(Some(format!("{FAMILY}Dad has Lounge\n").as_bytes()));
    assert!(table.enter("hand dad").contains("has       Lounge\r\n"));
    assert!(table.enter("hand dad: lounge, rope").contains("2 cards, but Dad was dealt 6"));
    table.enter("hand dad lounge rope green peacock kitchen library");
    assert!(table.text().contains("hand Dad: Green, Peacock, Rope, Kitchen, Library, Lounge\nDad has"));
    assert!(table.enter("review").contains("Possible envelopes"));
    table.enter("hand dad:");
    assert!(!table.text().contains("hand Dad"));
}

#[test]
fn the_set_up_takes_sizes_that_nobody_noted() {
    let mut table = Table::open(None);
    table.enter("");
    assert!(table.enter("Ann, Bob, Cy #2, Dee").contains("cannot be a name"));
    for answer in ["Ann, Bob, Cy, Dee", "?", "ann", "plum rope hall study"] {
        table.enter(answer);
    }
    assert!(table.text().contains("players: Ann (?), Bob (?), Cy (?), Dee (?)\n"));
}

#[test]
fn a_line_that_does_not_fit_on_the_disk_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    // The limit is in blocks of 512 bytes, and falls in the middle of the new line.
    let start = format!("{CLUE}#{}\n", " ".repeat(490 - CLUE.len()));
    fs::write(&file, &start).unwrap();
    let script = "ulimit -f 1; echo 'Bob has 1 of Plum, Wrench, Lounge' | \"$0\" play \"$1\"";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_whodunit")]).arg(&file).output().unwrap();
    assert_eq!((output.status.code(), fs::read_to_string(&file).unwrap()), (Some(2), start));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_second_play_on_one_file_is_refused_even_after_a_rewrite() {
    let mut table = Table::open(Some(format!("{CLUE}Bob has Hall\n").as_bytes()));
    table.enter("undo");
    let second = || program::run(&format!("play {}", table.file.display()), "Cy has Plum\n");
    assert_eq!((second().code, table.text()), (2, CLUE.into()));
    table.terminal.process_mut().kill(Signal::SIGKILL).unwrap();
    assert_eq!(program::run(&format!("play {}", table.file.display()), "Cy has Plum\n").code, 0);
}

#[test]
fn a_read_only_file_can_be_looked_at_and_is_never_changed() {
    let start = format!("{CLUE}Bob has Hall\n");
    let mut table = Table::open(Some(start.as_bytes()));
    fs::set_permissions(&table.file, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    for line in ["undo", "Cy has Plum", "delete 0a"] {
        assert!(table.enter(line).contains("read-only"), "{line}");
    }
    assert!(table.enter("why Hall").contains("Bob has Hall"));
    assert_eq!(table.text(), start);
}

#[test]
fn the_likeliest_repair_stays_on_a_small_screen() {
    let turns = "Bob suggests Plum, Pipe, Hall: nobody shows\nCy suggests Green, Pipe, Hall: Bob shows\n";
    let mut table = Table::open(Some(format!("{CLUE}{turns}").as_bytes()));
    let screen = table.enter("Ann suggests Plum, Rope, Study: Cy shows Plum");
    let (_, report) = screen.split_once("No deal fits").unwrap();
    assert!(report.contains("  1. Turn") && report.lines().count() < 24, "{screen}");
    assert!(table.enter("why").contains("These cannot all be true"));
}

#[test]
fn the_board_is_put_to_use_and_a_roll_says_where_to_go() {
    let mut table = Table::open(Some(FAMILY.as_bytes()));
    assert!(table.enter("roll 8").contains("type it as"));
    table.enter("pawns green, mustard, scarlet");
    assert!(table.text().contains("pawns: green, mustard, scarlet"));
    assert!(table.enter("roll 3 5").contains("Go into the Lounge"));
    table.enter("pawns:");
    assert_eq!(table.text(), FAMILY);
}

/// Twelve players and a deck of its own, which take seconds to count. The first screen is of a quick game.
fn slow_table() -> Table {
    let list = |names: &mut dyn Iterator<Item = String>| names.collect::<Vec<_>>().join(", ");
    let cards = list(&mut (0..37).map(|card| format!("g{card}")));
    let players = list(&mut (0..12).map(|seat| format!("P{seat}")));
    let mut log = format!("cards Gem: {cards}\nhidden: 1\nplayers: {players}\nP0 has none of g0\n");
    for seat in 0..12 {
        let named = list(&mut (1..=6).map(|step| format!("g{}", (step * (seat + 1) + seat) % 37)));
        log += &format!("P{seat} has 1 of {named}\n");
    }
    let table = Table::open(Some(SLEUTH.as_bytes()));
    fs::write(&table.file, log).unwrap();
    table
}

#[test]
fn marks_come_before_slow_odds_and_ctrl_c_stops_only_the_work() {
    let mut table = slow_table();
    table.press("P1 has none of g0\r");
    let shown = table.terminal.exp_string("These marks are certain").unwrap();
    assert!(shown.contains("g36") && shown.contains('?'), "{shown}");
    table.terminal.send_control('c').unwrap();
    table.terminal.exp_string("Stopped. `notepad` works out the odds.\r\n").unwrap();
    table.terminal.exp_string(READY).unwrap();
    assert!(table.text().ends_with("P1 has none of g0\n"));
    assert!(table.enter("history").contains("P1 has none of g0"));
}

#[test]
fn a_conflict_comes_before_slow_repairs() {
    let mut table = slow_table();
    table.press("P0 has g0\r");
    let shown = table.terminal.exp_string("These cannot all be true").unwrap();
    assert!(shown.contains("No deal fits"), "{shown}");
    table.terminal.send_control('c').unwrap();
    let shown = table.terminal.exp_string("Stopped. `notepad` looks for the slip. `undo`").unwrap();
    assert!(shown.contains("P0 has none of g0") && !shown.contains("Repairs"), "{shown}");
    table.terminal.exp_string(READY).unwrap();
    assert!(table.enter("1").contains("no repairs are listed"));
    assert!(table.text().ends_with("P0 has g0\n"));
}
