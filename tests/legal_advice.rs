//! Advice keeps to the course of play without being told.

mod common;

use common::{log, simulated};
use whodunit::api::{Advice, Asker, Outcome};
use whodunit::{CardSet, Count, Event, Viewpoint};

const CLUE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Knife, Hall, Study\n";
const VIENNA: &str = "game: black-vienna\nplayers: Ann, Bob, Cy\nme: Ann\nhand: ABCDEFGH\n";
const SHERLOCK: &str =
    "game: sherlock-13\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Adler, Baynes, Moran, Watson\n";
/// Ann holds the red diamonds, the red pearls and one opal.
const SLEUTH: &str =
    "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\nme: Ann\nhand: red diamond, red pearl, red-opal-pair\n";

fn advice_among(text: &str, among: &[&str]) -> Advice {
    let log = log(text);
    let among: Vec<CardSet> =
        among.iter().map(|cards| log.game().deck().parse_cards(cards).unwrap()).collect();
    match Asker::new(&log, Viewpoint::Everything).unwrap().advise(5, CardSet::EMPTY, &among).unwrap() {
        Outcome::Answer(advice) => advice,
        other => panic!("{other:?}"),
    }
}

fn advice(header: &str, events: &[&str]) -> Advice {
    advice_among(&format!("{header}{}", events.join("\n")), &[])
}

#[track_caller]
fn assert_verdict(advice: &Advice, code: &str, now: bool) {
    assert_eq!((advice.verdict.message.code.as_str(), advice.accuse.now), (code, now));
}

fn remarks(advice: &Advice) -> Vec<&str> {
    advice.remarks.iter().map(|remark| remark.code.as_str()).collect()
}

#[test]
fn no_spent_card_is_advised_with_or_without_the_draws() {
    for seed in 0..4 {
        let record = simulated("black-vienna", 4, seed).record;
        let mut game = record.seen_by(record.players().next().unwrap());
        while game.events().len() > 30 {
            game.pop();
        }
        let with_draws = game.to_string();
        let without: String =
            with_draws.split_inclusive('\n').filter(|line| !line.contains("draws")).collect();
        for text in [with_draws, without] {
            let advice = advice_among(&text, &[]);
            assert_eq!(advice.questions.len(), 5);
            for question in &advice.questions {
                let advised = game.deck().parse_cards(&question.cards.join(", ")).unwrap();
                let spends = |event: &Event| matches!(*event, Event::Asks { cards, count: Count::Exactly(1..), .. } if cards == advised);
                assert!(!game.events().any(|(_, event)| spends(event)), "{}\n{text}", question.text);
            }
        }
    }
}

#[test]
fn a_question_card_is_named_as_it_is_printed() {
    let advice = advice(VIENNA, &["table draws EÖR"]);
    assert!(advice.questions.iter().all(|question| question.text.ends_with("about EÖR")));
    assert_eq!(remarks(&advice), ["your_turn", "chips_left", "offer_incomplete"]);
}

#[test]
fn what_the_user_says_is_on_offer_is_believed_but_for_what_is_spent() {
    let text = format!("{VIENNA}table draws KMU\nBob asks Cy about JQX: 1");
    let advice = advice_among(&text, &["JQX", "LNV"]);
    assert!(advice.questions.iter().all(|question| question.cards == ["L", "N", "V"]));
    assert!(remarks(&advice).contains(&"spent"));
}

#[test]
fn an_offer_that_may_not_hold_is_pointed_out() {
    let last = |events: &[&str]| advice(VIENNA, events).remarks.pop().unwrap().code;
    assert_eq!(last(&[]), "offer_unknown");
    assert_eq!(last(&["table draws KMU / JQX / LNV"]), "chips_left");
    assert_eq!(last(&["table draws KMU / JQX / LNV / OUW"]), "too_many_offers");
    assert_eq!(last(&["Ann asks Bob about OUW: 1", "table draws KMU / JQX / LNV"]), "table_may_change");
}

#[test]
fn a_card_is_to_be_shown_only_if_the_suggestion_gets_that_far() {
    let first = |event| advice(CLUE, &[event]).remarks.remove(0).code;
    assert_eq!(first("Cy suggests Plum, Rope, Hall"), "show");
    assert_eq!(first("Bob suggests Plum, Rope, Hall"), "show_if_reached");
    assert_eq!(first("Bob suggests Plum, Rope, Hall: Cy passes"), "show");
}

#[test]
fn a_certain_player_accuses_on_their_turn() {
    let known = "envelope shows Ann: White, Wrench, Lounge";
    let turn = |asker| format!("{asker} suggests White, Wrench, Lounge: nobody shows");
    assert_verdict(&advice(CLUE, &[known]), "accuse_now", true);
    assert_verdict(&advice(CLUE, &[known, &turn("Ann")]), "accuse_now", true);
    assert_verdict(&advice(CLUE, &[known, &turn("Ann"), &turn("Bob")]), "accuse_on_your_turn", false);
    assert_verdict(&advice(CLUE, &[known, &turn("Ann"), &turn("Bob"), &turn("Cy")]), "accuse_now", true);
    assert_verdict(
        &advice(VIENNA, &["envelope shows Ann: XYZ", "Bob asks Cy about JQX: 1"]),
        "accuse_now",
        true,
    );
}

#[test]
fn in_sherlock_a_gamble_replaces_the_question() {
    let close = ["envelope has 1 of Hudson, Mycroft", "envelope shows Bob: 1 card"];
    assert_verdict(&advice(SHERLOCK, &close), "gamble", true);
    assert_verdict(&advice(SHERLOCK, &[close[0], close[1], "Ann asks Bob about skull: 0"]), "wait", false);
    assert_verdict(
        &advice(
            SHERLOCK,
            &["Ann asks Bob about skull: 0", "Bob asks Cy about eye: 1", "Cy asks Bob about eye: 1"],
        ),
        "wait",
        false,
    );
}

#[test]
fn a_wrong_accuser_asks_on_only_where_the_rules_say_so() {
    let vienna = advice(VIENNA, &["Ann accuses XYZ: wrong"]);
    assert_verdict(&vienna, "cannot_accuse_again", false);
    assert!(vienna.playing && !vienna.questions.is_empty());
    let clue = advice(CLUE, &["Ann accuses White, Wrench, Lounge: wrong"]);
    assert_verdict(&clue, "out", false);
    assert!(!clue.playing && clue.questions.is_empty());
}

#[test]
fn a_game_that_is_over_gets_its_winner_and_no_questions() {
    let won = advice(CLUE, &["Bob accuses White, Wrench, Lounge: right"]);
    assert_verdict(&won, "rival_won", false);
    assert_eq!((won.winner.as_deref(), won.next, won.questions.len()), (Some("Bob"), None, 0));
    assert_verdict(
        &advice(CLUE, &["Ann accuses: wrong", "Bob accuses: wrong", "Cy accuses: wrong"]),
        "nobody_won",
        false,
    );
}

#[test]
fn when_the_chips_run_out_it_is_time_to_guess() {
    let advice = advice(VIENNA, &["chips: 4", "Ann asks Bob about JQX: 1"]);
    assert_verdict(&advice, "last_chance", true);
    assert!(advice.questions.is_empty());
}

#[test]
fn sleuth_has_its_free_choice_its_swap_and_its_last_question() {
    let free = advice(SLEUTH, &["Ann draws red diamond / red pearl / red diamond / free choice"]);
    assert_eq!(
        (free.questions[0].code.as_str(), free.questions[0].cards.len() >= 9),
        ("ask_by_free_choice", true)
    );

    let useless = "Ann draws red diamond / red pearl / red diamond / red pearl";
    assert_verdict(&advice(SLEUTH, &[useless]), "discard", false);

    let two_left = [
        "envelope has 1 of blue-opal-pair, green-opal-pair",
        "Bob has 1 of blue-opal-pair, green-opal-pair",
        useless,
    ];
    let last = advice(SLEUTH, &two_left);
    assert_verdict(&last, "last_question", false);
    assert_eq!(
        last.last_question.map(|question| (question.ask, question.solves)),
        Some((Some("Bob".into()), 1.0))
    );
    assert_verdict(&advice(SLEUTH, &[useless, "Ann asks Bob about pair: 1"]), "must_accuse", true);
}

#[test]
fn only_a_look_tells_the_pile_from_the_envelope() {
    let header =
        "game: sherlock-13\nplayers: Ann, Bob\nme: Ann\nhand: Adler, Baynes, Moran, Watson, Hudson\n";
    assert!(!remarks(&advice(header, &[])).contains(&"look_at_pile"));
    let seen = advice(header, &["Bob has Bradstreet, Gregson, Hopkins, Lestrade, Moriarty"]);
    assert!(remarks(&seen).contains(&"look_at_pile"));
}

#[test]
fn a_wrong_accuser_is_not_told_to_ask_once_the_chips_have_run_out() {
    let after = |answer| advice(VIENNA, &["chips: 5", "Ann accuses XYZ: wrong", answer]);
    assert_verdict(&after("Ann asks Bob about ENQ: 1"), "cannot_accuse_again", false);
    assert_verdict(&after("Ann asks Bob about ENQ: 2"), "nothing_left", false);
}
