//! What outside programs and released strategies are told, and what `simulate` takes and gives.

mod common;

use std::cell::RefCell;
use std::rc::Rc;

use common::program::{command, run};
use serde_json::{Value, json};
use whodunit::simulate::{Forfeit, Played, Strategy, Table, built_in};
use whodunit::unstable::{Course, course_of};
use whodunit::{Card, CardSet, Event, Game, Player, Question, Rules};

/// Knows only the released moves, and notes each call.
struct Diarist {
    calls: Rc<RefCell<Vec<&'static str>>>,
    gives_up_after: usize,
}

impl Diarist {
    fn note(&self, game: &Game, call: &'static str) -> Result<(), Forfeit> {
        assert!(game.events().all(|(_, event)| !matches!(event, Event::Other(_))), "{game}");
        self.calls.borrow_mut().push(call);
        if self.calls.borrow().len() > self.gives_up_after { Err(Forfeit::new("tired")) } else { Ok(()) }
    }
}

impl Strategy for Diarist {
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit> {
        self.note(game, "ask").map(|()| questions[0])
    }

    fn show(&mut self, game: &Game, cards: CardSet) -> Result<Card, Forfeit> {
        assert!(cards.len() > 1);
        self.note(game, "show").map(|()| cards.first().unwrap())
    }

    fn accuse(&mut self, game: &Game, _: bool) -> Result<Option<CardSet>, Forfeit> {
        self.note(game, "accuse").map(|()| None)
    }

    fn game_over(&mut self, _: &Played, _: Player) {
        self.calls.borrow_mut().push("over");
    }
}

fn diary(game: &str, gives_up_after: usize) -> (Vec<&'static str>, Played) {
    let calls = Rc::new(RefCell::new(Vec::new()));
    let played =
        Table::new(Rules::built_in(game).unwrap(), 3).unwrap().play(3, |seat, seed| match seat.index() {
            1 => Box::new(Diarist { calls: calls.clone(), gives_up_after }),
            _ => built_in("notepad").unwrap()(seed),
        });
    (calls.take(), played)
}

#[test]
fn a_released_strategy_plays_every_game_and_meets_no_new_line() {
    for name in Rules::built_in_names() {
        let (mut calls, played) = diary(name, usize::MAX);
        assert!(played.forfeits.is_empty() && calls.pop() == Some("over"), "{name}");
        calls.retain(|&call| call != "show");
        match name {
            "clue" => assert_eq!(calls[..4], ["ask", "accuse", "ask", "accuse"]),
            "sherlock-13" => assert_eq!(calls[..4], ["accuse", "ask", "accuse", "ask"]),
            _ => assert!(calls.contains(&"accuse"), "{name}"),
        }
    }
}

#[test]
fn a_forfeit_is_in_the_log_so_that_its_course_reads_back() {
    for (name, calls) in ["clue", "master-detective", "black-vienna", "sleuth"].into_iter().zip(1..) {
        let (_, played) = diary(name, calls);
        let text = played.record.to_string();
        assert!(played.forfeits.len() == 1 && text.contains("\nBob resigns\n"), "{text}");
        assert_eq!(&Course::of(&common::game(&text)), course_of(&played));
    }
}

/// Every request that a program gets in one game, if it replies to each with `more` besides its move.
#[cfg(unix)]
fn requests_to(more: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"while read -r line; do
             printf '%s\n' "$line" >> heard
             echo '{{"question": {{"ask": null, "cards": ["Plum", "Rope", "Hall"]}}, "cards": null, "card": "Plum"{more}}}'
           done"#
    );
    std::fs::write(folder.path().join(r"C:\bots\bot.sh"), script).unwrap();
    let mut simulate = command("simulate clue --games 1 notepad notepad");
    assert!(simulate.arg(r"exec:sh C:\bots\bot.sh").current_dir(&folder).output().unwrap().status.success());
    std::fs::read_to_string(folder.path().join("heard"))
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[cfg(unix)]
#[test]
fn a_program_is_told_the_result_only_if_it_asks() {
    assert!(requests_to("").iter().all(|request| request["move"] != "result"));
    let requests = requests_to(r#", "want_result": true"#);
    let result = requests.last().unwrap();
    assert_eq!(
        (&result["move"], &result["me"], &result["won"]),
        (&json!("result"), &json!("Cy"), &json!(false))
    );
    let cards: Vec<&str> =
        result["envelope"].as_array().unwrap().iter().map(|card| card.as_str().unwrap()).collect();
    let ending = format!("{} accuses {}: right\n", result["winner"].as_str().unwrap(), cards.join(", "));
    assert!(result["log"].as_str().unwrap().ends_with(&ending));
    assert!(requests.iter().all(|request| request["seed"] == result["seed"]));
}

/// If the limit did not end the wait, this would hang for an hour.
#[cfg(unix)]
#[test]
fn the_time_limit_ends_the_wait_for_a_program() {
    let ran = command("simulate clue random --games 1 --timeout 3600 --time-limit 0.1")
        .arg("exec:sleep 3600")
        .output()
        .unwrap();
    assert!(
        ran.status.code() == Some(3) && String::from_utf8_lossy(&ran.stderr).contains("time limit of 0.1 s")
    );
}

#[test]
fn an_own_deck_is_simulated_from_a_file_or_a_message() {
    let from_file =
        run("simulate examples/own-deck.txt exact notepad random --games 8 --json --each", "").json();
    let header: String = common::example("own-deck").split("players:").next().unwrap().into();
    let request = json!({"command": "simulate", "game": header, "strategies": ["exact", "notepad", "random"], "games": 8, "each": true});
    assert_eq!(run("api", request.to_string()).json(), from_file);
    assert_eq!(from_file["rows"][0]["envelope"].as_array().unwrap().len(), 4);
    assert_eq!(run("simulate - random random --games 1", header).code, 0);
    let bad = run("simulate - random random", "cards X: a, b, c\nhiden: 1");
    assert!(bad.code == 2 && bad.err.contains("did you mean `hidden`"), "{}", bad.err);
}

#[test]
fn the_rows_come_in_order_and_add_up_to_the_totals() {
    let results = run("simulate clue gambler notepad random --games 30 --seed 5 --json --each", "").json();
    let rows = results["rows"].as_array().unwrap();
    assert!(rows.iter().map(|row| row["seed"].as_u64().unwrap()).eq(5..35));
    for entrant in 0..3 {
        let wins = rows.iter().filter(|row| row["winner"] == entrant).count();
        let wrong =
            rows.iter().filter(|row| row["wrong"].as_array().unwrap().contains(&json!(entrant))).count();
        assert_eq!(
            (&results["entrants"][entrant]["wins"], &results["entrants"][entrant]["wrong"]),
            (&json!(wins), &json!(wrong))
        );
    }
    let csv =
        run("simulate - random random --games 2 --csv --each", "cards X: =1+1, =2+2, =3+3\nhidden: 1").out;
    assert!(csv.lines().count() == 3 && csv.lines().skip(1).all(|row| row.contains(",\"'=")), "{csv}");
}

#[test]
fn a_row_counts_turns_as_the_log_does() {
    for seed in 0..6 {
        let played = common::simulated("sleuth", 4, seed);
        let request = json!({"command": "table", "log": played.record.to_string()});
        let turns = whodunit::simulate::GameRow::new(seed, &played).turns;
        assert_eq!(run("api", request.to_string()).json()["course"]["turns"], turns);
    }
}

#[test]
fn a_definition_says_that_it_passes_over_the_undealt_cards_of_one_table() {
    let deck = "cards X: a, b, c, d, e, f\nhidden: 1\n";
    let with_pile = format!("{deck}face down: 3");
    for command in ["simulate - random random --games 1", "new - Ann Bob"] {
        assert_eq!(run(command, deck).err, "");
        let noted = run(command, with_pile.as_str());
        assert!(
            noted.code == 0 && noted.err.contains("<stdin>:3: this line is about one table"),
            "{}",
            noted.err
        );
    }
    for request in [
        json!({"command": "simulate", "game": with_pile, "strategies": ["random", "random"], "games": 1}),
        json!({"command": "new", "game": with_pile, "players": ["Ann", "Bob"]}),
        json!({"command": "start", "setup": {"game": with_pile, "players": [{"name": "Ann"}, {"name": "Bob"}]}}),
    ] {
        assert_eq!(run("api", request.to_string()).json()["notes"][0]["code"], "undealt_cards_passed_over");
    }
}
