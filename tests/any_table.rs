//! Whatever can happen at a table, against plain enumeration and the argument checker.

mod checker;
mod common;
mod narrator;

use common::{game, log, seeded, send};
use narrator::{Lesson, Narrator, Told};
use proptest::prelude::*;
use serde_json::json;
use whodunit::explain::Why;
use whodunit::{CardSet, Game, Holder, Viewpoint};

/// The hands by seat, and then the envelope.
type Hands = Vec<CardSet>;

/// A log with the first `given` hands, and its events.
fn narrated(seed: u64, given: usize, events: usize) -> (Narrator, String, Vec<Told>) {
    let mut narrator = Narrator::new(seed);
    let mut text = narrator.header.clone();
    for player in narrator.table.players().take(given) {
        text += &format!(
            "hand {}: {}\n",
            narrator.table.name(player),
            narrator.list(narrator.hands[player.index()])
        );
    }
    let told: Vec<Told> = (0..events).map(|_| narrator.next_event()).collect();
    text.extend(told.iter().map(|told| told.text.clone() + "\n"));
    (narrator, text, told)
}

/// Every way to give each card to somebody, within the sizes that the header allows.
fn every_deal(narrator: &Narrator) -> Vec<Hands> {
    let deck = narrator.table.deck();
    let sizes: Vec<(u32, u32)> = narrator.sizes.iter().copied().chain([(2, 2)]).collect();
    let mut deals = vec![vec![CardSet::EMPTY; sizes.len()]];
    for card in deck.cards() {
        let given = |deal: &Hands, seat: usize| {
            let mut deal = deal.clone();
            deal[seat] |= card;
            (deal[seat].len() <= sizes[seat].1).then_some(deal)
        };
        deals = deals.iter().flat_map(|deal| (0..sizes.len()).filter_map(|seat| given(deal, seat))).collect();
    }
    deals.retain(|deal| deal.iter().zip(&sizes).all(|(hand, size)| hand.len() >= size.0));
    deals.retain(|deal| deck.kinds().iter().all(|kind| (kind.cards() & deal[sizes.len() - 1]).len() == 1));
    deals
}

fn hand(deal: &Hands, holder: Holder) -> CardSet {
    if let Holder::Player(player) = holder { deal[player.index()] } else { deal[deal.len() - 1] }
}

fn fits(deal: &Hands, lesson: &Lesson) -> bool {
    let (holder, cards, low, high) = lesson.bound;
    (low..=high).contains(&(hand(deal, holder) & cards).len())
}

fn assert_counts(game: &Game, viewpoint: Viewpoint, deals: &[&Hands]) {
    let odds = game.view(viewpoint).unwrap().odds().unwrap().unwrap();
    assert_eq!(odds.deals(), deals.len() as u128, "{viewpoint:?}\n{game}");
    let count = |holds: &dyn Fn(CardSet) -> bool, holder| {
        deals.iter().filter(|deal| holds(hand(deal, holder))).count() as u128
    };
    for holder in game.holders() {
        for card in game.deck().cards() {
            assert_eq!(
                odds.count(card, holder),
                count(&|hand| hand.contains(card), holder),
                "{viewpoint:?}\n{game}"
            );
        }
        for size in 0..5 {
            assert_eq!(
                odds.count_with_size(holder, size),
                count(&|hand| hand.len() == size, holder),
                "{viewpoint:?}\n{game}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_odds_are_those_of_plain_enumeration_from_every_viewpoint(seed: u64, given in 0..=4_usize, events in 0..9_usize) {
        let (narrator, text, told) = narrated(seed, given, events);
        let game = game(&text);
        let all = every_deal(&narrator);
        let known = || game.players().take(given);
        for viewpoint in [Viewpoint::Everything, Viewpoint::Public].into_iter().chain(known().map(Viewpoint::Player)) {
            let seen = known().filter(|&player| [Viewpoint::Everything, Viewpoint::Player(player)].contains(&viewpoint));
            let seen: Vec<usize> = seen.map(|player| player.index()).collect();
            let lessons: Vec<&Lesson> = told.iter().flat_map(|told| &told.lessons).filter(|lesson| lesson.reaches(viewpoint)).collect();
            let has_hands = |deal: &&Hands| seen.iter().all(|&seat| deal[seat] == narrator.hands[seat]);
            let deals: Vec<&Hands> = all.iter().filter(has_hands).filter(|deal| lessons.iter().all(|lesson| fits(deal, lesson))).collect();
            assert_counts(&game, viewpoint, &deals);
            // A player's own copy of the log says just what they know.
            if let Viewpoint::Player(player) = viewpoint {
                assert_counts(&common::game(&game.seen_by(player).to_string()), Viewpoint::Everything, &deals);
            }
        }
    }

    #[test]
    fn every_certain_cell_has_an_argument_that_the_checker_accepts(seed: u64, given in 0..=1_usize, events in 1..10_usize) {
        let (_, text, told) = narrated(seed, given, events);
        let game = game(&text);
        let said = |event| {
            let place = game.events().position(|(id, _)| id == event).unwrap();
            told[place].lessons.iter().map(|lesson| lesson.bound).collect()
        };
        let view = game.view(Viewpoint::Everything).unwrap();
        for holder in game.holders() {
            for card in game.deck().cards() {
                // The checker has no rule for the last resort, which counts every case.
                if let Some(Why::Certain(argument)) = view.why(card, Some(holder)).unwrap()
                    && argument.steps.iter().all(|step| step.rule != whodunit::explain::Rule::Cases)
                {
                    let checked = checker::check_against(&game, &argument, said);
                    prop_assert!(checked.is_ok(), "{checked:?}\n{text}");
                }
            }
        }
    }

    #[test]
    fn a_game_reads_back_from_its_log_and_from_its_data(seed: u64, given in 0..=4_usize) {
        let (_, text, _) = narrated(seed, given, 12);
        let played = game(&text);
        prop_assert!(game(&played.to_string()) == played, "{text}");

        let table = send(json!({"command": "table", "log": text}));
        let start = send(json!({"command": "start", "setup": table["setup"]}));
        let add = |item: &serde_json::Value| json!({"do": "add", "entry": item["entry"]});
        let edits: Vec<_> = table["history"].as_array().unwrap().iter().map(add).collect();
        let rebuilt = send(json!({"command": "edit", "log": start["log"], "edits": edits}));
        let cards_of = |log: &serde_json::Value, viewer| send(json!({"command": "solve", "log": log, "as": viewer}))["cards"].take();
        for viewer in [None, Some("public")] {
            prop_assert_eq!(cards_of(&rebuilt["log"], viewer), cards_of(&json!(text), viewer), "{}", rebuilt);
        }
    }

    #[test]
    fn advice_review_and_every_repair_work_at_such_a_table(seed: u64) {
        let (narrator, text, _) = narrated(seed, 4, 8);
        let advice = send(json!({"command": "advise", "log": text, "as": "Ann"}));
        prop_assert!(advice["verdict"].is_object(), "{advice}\n{text}");
        prop_assert!(send(json!({"command": "review", "log": text}))["players"]["Ann"].is_object(), "{text}");

        let (_, own_notepad, _) = narrated(seed, 1, 8);
        let wrong = log(&format!("{own_notepad}Bob has none of {}\n", narrator.list(narrator.hands[1])));
        let report = send(json!({"command": "solve", "log": wrong.text()}));
        for repair in report["repairs"].as_array().into_iter().flatten() {
            let mended = wrong.text_with_line(repair["line"].as_u64().unwrap() as usize, repair["text"].as_str().unwrap());
            prop_assert!(game(&mended).odds().unwrap().is_some(), "{repair}\n{}", wrong.text());
        }
    }
}

#[test]
fn the_notepad_says_who_has_the_odd_card_once_that_is_known() {
    let solve = |events: &str| {
        let log = format!("game: clue\nplayers: Ann (5), Bob (?), Cy (?), Dee (?)\n{events}");
        send(json!({"command": "solve", "log": log}))
    };
    let open = solve("Bob has Plum, Rope, Hall, Study");
    assert!(open["odd_cards"].is_null() && open["sizes"]["Ann"].is_null() && open["sizes"]["Cy"]["5"] != "0");
    let known = solve("Bob has Plum, Rope, Hall, Study, Knife");
    assert_eq!(known["odd_cards"]["parts"], json!({"with": ["Bob"], "without": ["Cy", "Dee"], "size": 5}));
    assert_eq!(known["sizes"]["Bob"], json!({"4": "0", "5": known["deals"]}));
}

#[test]
fn advice_is_never_to_ask_a_player_who_has_left() {
    let log =
        "game: sherlock-13\nplayers: Ann, Bob, Cy, Dee\nme: Ann\nhand: Adler, Baynes, Moran\nBob leaves";
    let advice = send(json!({"command": "advise", "log": log, "top": 100}));
    let asked: Vec<_> =
        advice["questions"].as_array().unwrap().iter().map(|question| &question["ask"]).collect();
    assert!(asked.contains(&&json!("Cy")) && !asked.contains(&&json!("Bob")), "{asked:?}");
}
