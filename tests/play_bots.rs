//! `play --bots` and `puzzle --play`, with what is typed coming from a pipe.
#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::path::Path;

use common::program::{Ran, run};
use common::{CLUE, game, send};
use serde_json::{Value, json};

fn play(file: &Path, flags: &str, typed: &str) -> Ran {
    run(&format!("play {} {flags}", file.display()), typed)
}

fn scene_beside(file: &Path) -> Option<Value> {
    let stored: Value =
        serde_json::from_slice(&fs::read(file.with_file_name(".game.txt.bots")).ok()?).unwrap();
    Some(send(json!({"command": "practice_move", "sealed": stored["sealed"]})))
}

fn line_for(scene: &Value) -> String {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    match scene["awaits"].as_str().unwrap() {
        "watch" => String::new(),
        "show" => text(&scene["show"]["choices"][0]),
        _ if scene["may_roll"] == true => "roll".into(),
        _ if scene["rooms"][0].is_string() => {
            format!("I suggest Plum with the rope in the {}", text(&scene["rooms"][0]))
        }
        _ if scene["roll"].is_u64() => format!("walk to {}", text(&scene["toward"][0])),
        _ => format!(
            "ask bob about {}",
            scene["asking"][0]["subjects"].as_object().unwrap().keys().next().unwrap()
        ),
    }
}

#[test]
fn a_game_goes_on_from_its_file_after_every_move_and_ends_with_the_hands_and_the_review() {
    for name in ["clue", "sherlock-13"] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.txt");
        let mut ran = play(&file, &format!("--bots clever --game {name} --seed 5 --notes none"), "");
        while let Some(scene) = scene_beside(&file) {
            let saved = game(&fs::read_to_string(&file).unwrap());
            assert_eq!(saved.players().filter(|&player| saved.hand(player).is_some()).count(), 1);
            ran = play(&file, "", &format!("{}\n", line_for(&scene)));
            assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        }
        assert!(
            ran.out.contains(" wins. The envelope had ") && ran.out.contains("turn by turn"),
            "{}",
            ran.out
        );
        let whole = game(&fs::read_to_string(&file).unwrap());
        assert!(whole.players().all(|player| whole.hand(player).is_some()));
    }
}

#[test]
fn own_marks_are_kept_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let dealt = play(&file, "--bots careful --seed 1 --notes own", "advise\n");
    assert!(!dealt.out.contains('%') && dealt.err.contains("notes auto"));
    let saved = game(&fs::read_to_string(&file).unwrap());
    let other = (saved.deck().cards() - saved.hand(saved.me().unwrap()).unwrap()).first().unwrap();
    let other = saved.deck().name(other);
    play(&file, "", &format!("cross bob, cy {other}\ntick bob {other}\n"));
    let checked = play(&file, "", "check\n").out;
    assert!(checked.contains(&format!("tick Bob {other}")) && checked.contains("Not proved"), "{checked}");
    assert!(play(&file, "--notes auto", "").out.contains('%'));
}

#[test]
fn a_mark_against_the_players_own_hand_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    play(&file, "--bots careful --seed 1 --notes own", "");
    let saved = game(&fs::read_to_string(&file).unwrap());
    let hand = saved.hand(saved.me().unwrap()).unwrap();
    let [own, other] =
        [hand, saved.deck().cards() - hand].map(|cards| saved.deck().name(cards.first().unwrap()));
    for (typed, refusal) in [
        (format!("tick Bob {other}, {own}"), format!("{own} is in your hand")),
        (format!("cross Ann {own}"), format!("{own} is in your hand")),
        (format!("tick Ann {other}"), format!("{other} is not in your hand")),
        (format!("tick Zed {other}"), "Ann".into()),
    ] {
        let refused = play(&file, "", &format!("{typed}\n")).err;
        assert!(refused.contains(&refusal), "{typed}: {refused}");
    }
    let ran = play(&file, "", &format!("cross Bob {own}\ncheck\n"));
    assert!(ran.err.is_empty() && !ran.out.contains("tick Bob"), "{}{}", ran.err, ran.out);
}

#[test]
fn a_tick_for_a_card_that_lies_face_up_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    play(&file, "--bots careful --seed 1 --notes own --game sleuth --players 4", "");
    let saved = game(&fs::read_to_string(&file).unwrap());
    let open = saved.deck().name(saved.face_up().first().unwrap());
    assert!(play(&file, "", &format!("tick Bob {open}\n")).err.contains("lies face up"));
    assert_eq!(play(&file, "", &format!("cross Bob {open}\n")).err, "");
}

#[test]
fn a_game_that_was_given_up_opens_again_with_no_move_to_make() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    play(&file, "--bots careful --seed 5", "\ngive up\n");
    assert!(fs::read_to_string(&file).unwrap().ends_with("Ann resigns\n"));
    assert!(play(&file, "", "").out.contains("You are out"));
}

#[test]
fn no_file_is_written_over_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, CLUE).unwrap();
    assert_eq!(play(&file, "--bots careful", "").code, 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), CLUE);

    fs::remove_file(&file).unwrap();
    play(&file, "--bots careful --seed 1", "");
    let dealt = fs::read_to_string(&file).unwrap();
    let edited = format!("{dealt}# my own remark\n");
    fs::write(&file, &edited).unwrap();
    assert!(play(&file, "", "no\n").err.contains("is not as its game against bots left it"));
    assert_eq!(fs::read_to_string(&file).unwrap(), edited);
    play(&file, "", "yes\n");
    assert_eq!(fs::read_to_string(&file).unwrap(), dealt);
}

#[test]
fn a_puzzle_is_solved_with_hints_that_grow() {
    let answer =
        run("puzzle --json --level 2 --seed 1", "").json()["answer"].to_string().replace(['[', ']', '"'], "");
    let solving = |typed: &str| run("puzzle --play --level 2 --seed 1", typed).out;
    let hints = ["check\n", "hint\n", "hint\nhint\n", "hint\nhint\nhint\n"].map(solving);
    assert!(hints[0].contains("You have missed") && !hints[0].contains("tick envelope"));
    assert_eq!(hints.each_ref().map(|out| out.contains(" matter")), [false, false, true, true]);
    assert_eq!(hints.each_ref().map(|out| out.contains("So you can mark")), [false, false, false, true]);
    let hidden = answer.split(',').next().unwrap();
    let corrected = solving(&format!("tick Bob {hidden}\ncheck\nhint\n"));
    assert!(
        corrected.contains(&format!("Wrong:\n  tick Bob {hidden}")) && corrected.contains("Look again"),
        "{corrected}"
    );
    let solved = solving(&format!("answer Plum, Rope, Hall\nanswer {answer}\n"));
    assert!(solved.contains("Wrong:") && solved.contains("Right:") && solved.contains("So the envelope has"));
}
