//! The simulator, outside programs, and the JSON messages.

mod common;

use common::program::{command, run};
use serde_json::{Value, json};
use whodunit::simulate::{Forfeit, Strategy, Table, built_in, built_in_names};
use whodunit::{Card, CardSet, Event, Game, Holder, Question, Reply, Rules};

#[test]
fn every_strategy_plays_every_game_truthfully_and_repeatably() {
    for (name, strategy) in Rules::built_in_names()
        .zip(built_in_names().cycle())
        .chain([("sleuth", "best"), ("black-vienna", "best")])
    {
        let rules = Rules::built_in(name).unwrap();
        let table = Table::new(rules.clone(), 4.min(*rules.seats().end())).unwrap().rooms_in_reach(3);
        let play = || {
            table.play(5, |player, seed| {
                built_in(if player.index() == 0 { strategy } else { "notepad" }).unwrap()(seed)
            })
        };
        let played = play();
        assert!(played.forfeits.is_empty() && played.turns < 500, "{name}");
        assert_eq!(
            played.record.odds().unwrap().unwrap().envelopes().unwrap(),
            [(played.deal.hand(Holder::Envelope), 1)]
        );
        assert_eq!(
            (&played.record, &common::game(&played.record.to_string())),
            (&play().record, &played.record)
        );
    }
}

/// Checks what it is shown, and cheats when it has to show a card.
struct Snoop;

impl Strategy for Snoop {
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit> {
        assert!(game.players().all(|player| game.hand(player).is_some() == (game.me() == Some(player))));
        for (_, event) in game.events() {
            if let Event::Suggests { asker, replies, .. } = event
                && let [Reply::Shows(shower, Some(_))] = replies[..]
            {
                assert!([Some(*asker), Some(shower)].contains(&game.me()));
            }
        }
        Ok(questions[0])
    }

    fn show(&mut self, game: &Game, cards: CardSet) -> Result<Card, Forfeit> {
        Ok((game.deck().cards() - cards).first().unwrap())
    }

    fn accuse(&mut self, _: &Game, _: bool) -> Result<Option<CardSet>, Forfeit> {
        Ok(None)
    }
}

#[test]
fn a_strategy_sees_only_its_own_seat_and_forfeits_by_cheating() {
    let table = Table::new(Rules::built_in("clue").unwrap(), 3).unwrap();
    let games = (0..20).map(|seed| {
        table.play(seed, |player, seed| {
            if player.index() == 0 { Box::new(Snoop) } else { built_in("notepad").unwrap()(seed) }
        })
    });
    let forfeits: Vec<_> = games
        .inspect(|played| assert!(played.record.odds().unwrap().is_some()))
        .flat_map(|played| played.forfeits)
        .collect();
    assert!(
        !forfeits.is_empty()
            && forfeits
                .iter()
                .all(|(player, why)| player.index() == 0 && why.to_string().contains("could not show"))
    );
}

#[test]
fn ranges_of_seeds_add_up() {
    let wins = |range: &str| {
        run(&format!("simulate clue exact notepad random --json {range}"), "").json()["entrants"][0]["wins"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(wins("--games 40"), wins("--games 17") + wins("--seed 17 --games 23"));
}

/// The first entrant's results and what was said on standard error.
fn against(program: &str) -> (Value, String) {
    let ran = command("simulate clue --games 2 --timeout 2 --json")
        .args([&format!("exec:{program}"), "random", "random"])
        .output()
        .unwrap();
    (
        serde_json::from_slice::<Value>(&ran.stdout).unwrap()["entrants"][0].clone(),
        String::from_utf8(ran.stderr).unwrap(),
    )
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_crashes_or_cheats_forfeits_with_the_reason() {
    let cheat = r#"sh -c 'while read line; do echo {\"question\": {\"cards\": [\"Plum\"]}, \"card\": \"Plum\"}; done'"#;
    let cases = [
        ("sleep 60", "no reply within 2 s"),
        ("false", "stopped"),
        ("yes", "not a JSON object"),
        (cheat, "not on offer"),
    ];
    for (program, reason) in cases {
        let (entrant, said) = against(program);
        assert!(entrant["forfeits"] == 2 && said.contains(reason), "{program}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_must_start_and_gets_to_see_the_end_of_its_input() {
    let run = |program: &str| {
        common::program::command("simulate clue --games 1 random")
            .arg(format!("exec:{program}"))
            .output()
            .unwrap()
    };
    let missing = run("no-such-program");
    assert_eq!((missing.status.code(), missing.stdout.len()), (Some(2), 0));
    let tidy = run("sh -c 'while read line; do echo; done; echo saved >&2'");
    assert!(String::from_utf8_lossy(&tidy.stderr).contains("saved"));
}

#[test]
fn each_message_answers_as_its_command_does() {
    let text = common::example("clue");
    let pairs = [
        (json!({"command": "solve", "log": text, "top": 2}), "solve --json --top 2 -"),
        (
            json!({"command": "why", "log": text, "card": "Rope", "as": "public"}),
            "why --json --as public - Rope",
        ),
        (json!({"command": "review", "log": text}), "review --json -"),
        (json!({"command": "advise", "log": text, "rooms": ["Hall"]}), "advise --json --room Hall -"),
        (
            json!({"command": "simulate", "game": "clue", "strategies": ["exact", "random"], "games": 9}),
            "simulate clue exact random --games 9 --json",
        ),
    ];
    for (request, command) in pairs {
        assert_eq!(run("api", request.to_string()).json(), run(command, &text).json());
    }
}

#[test]
fn a_bad_message_gets_an_error_and_the_next_is_answered() {
    let requests = [
        "not json",
        r#"{"id": 2, "command": "solve", "log": "game: cleu"}"#,
        r#"{"id": 3, "command": "games", "typo": 1}"#,
        r#"{"id": 4, "command": "games"}"#,
    ];
    let replies: Vec<Value> =
        run("api", requests.join("\n")).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        replies.iter().map(|reply| (reply["id"].as_u64(), reply["error"].is_string())).collect::<Vec<_>>(),
        [(None, true), (Some(2), true), (Some(3), true), (Some(4), false)]
    );
    assert_eq!(replies[1]["problems"][0]["fix"], "did you mean clue?");
}
